import type { IncomingMessage, OutgoingHttpHeaders, RequestListener, ServerResponse } from 'node:http';
import { findRow } from './sheets';

interface KeptPage {
  readonly headers: OutgoingHttpHeaders;
  readonly body: Buffer;
}

const MOST_BYTES = 16_000_000;

/** The headers that a sheet's page depends on: its own address, and the compression. */
const VARYING = ['host', 'x-forwarded-host', 'x-forwarded-proto', 'accept-encoding'];

function sheetIdOf({ method, url = '', headers }: IncomingMessage): string | undefined {
  // With an `rsc` header, Next's router is asking for data and not for the page.
  return method === 'GET' && headers.rsc === undefined ? /^\/v\/([\w-]+)$/.exec(url)?.[1] : undefined;
}

/** A sheet never changes, so its page changes only when it is deleted or tied to another sheet. */
async function standsAlone(id: string): Promise<boolean> {
  const row = await findRow(id).catch(() => null);
  return !!row && !row.deletedAt && !row.newerId && !row.earlierId && !row.source;
}

/** Copies what is written to a response, and hands it over once a page has been sent whole. */
function record(response: ServerResponse, keep: (page: KeptPage) => void): void {
  const chunks: Buffer[] = [];
  for (const method of ['write', 'end'] as const) {
    const original = response[method];
    Object.assign(response, {
      [method](...args: unknown[]): unknown {
        const [chunk] = args;
        if (typeof chunk === 'string' || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk));
        return Reflect.apply(original, response, args);
      },
    });
  }
  response.once('finish', () => {
    if (response.statusCode === 200) keep({ headers: response.getHeaders(), body: Buffer.concat(chunks) });
  });
}

/**
 * Serves a shared sheet's page again without drawing it again, which takes twenty times as long. Every request still
 * asks the database, so that a sheet deleted through another process is gone from this one at once.
 */
export function withSheetPageCache(draw: RequestListener): RequestListener {
  const pages = new Map<string, KeptPage>();
  let bytes = 0;
  const forget = (key: string): void => {
    bytes -= pages.get(key)?.body.length ?? 0;
    pages.delete(key);
  };
  const keep = (key: string, page: KeptPage): void => {
    forget(key);
    pages.set(key, page);
    bytes += page.body.length;
    for (const oldest of pages.keys()) {
      if (bytes <= MOST_BYTES) break;
      forget(oldest);
    }
  };

  return async (request, response) => {
    const id = sheetIdOf(request);
    if (!id) return draw(request, response);
    const key = JSON.stringify([id, ...VARYING.map((name) => request.headers[name])]);
    if (!(await standsAlone(id))) {
      forget(key);
      return draw(request, response);
    }
    const kept = pages.get(key);
    if (kept) {
      keep(key, kept);
      return void response.writeHead(200, kept.headers).end(kept.body);
    }
    // The sheet, or the database, may have changed while the page was being drawn.
    record(response, async (page) => (await standsAlone(id)) && keep(key, page));
    draw(request, response);
  };
}
