import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage } from 'node:http';

/** Corrects each request before Next sees it. Its server.js has no hook for that, but Node has. */
export function prepareIncomingRequests({ trustProxy }: { trustProxy: boolean }): void {
  subscribe('http.server.request.start', (message) => {
    const { request } = message as { request: IncomingMessage };
    if (!trustProxy) dropForwardedHeaders(request);
    request.url &&= withDecodablePath(request.url);
  });
}

/** Next keeps a client's own X-Forwarded headers, and fills them in from the socket only if they are absent. */
function dropForwardedHeaders({ headers }: IncomingMessage): void {
  for (const name of Object.keys(headers)) {
    if (name.startsWith('x-forwarded-')) delete headers[name];
  }
}

/** Next answers a broken escape such as `/v/abc%` with a 500. Without its percent signs it is merely not found. */
function withDecodablePath(url: string): string {
  const [path = ''] = url.split('?', 1);
  try {
    decodeURIComponent(path);
    return url;
  } catch {
    return path.replaceAll('%', '~');
  }
}
