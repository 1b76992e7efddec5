import { FOUND_HEADER } from '@/lib/server/page-cache';
import type { IncomingMessage } from 'node:http';

/** Corrects a request before Next sees it. */
export function prepareRequest(request: IncomingMessage, { trustProxy }: { trustProxy: boolean }): void {
  if (!trustProxy) dropForwardedHeaders(request);
  delete request.headers[FOUND_HEADER];
  request.url &&= withDecodablePath(request.url);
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
