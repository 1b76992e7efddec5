// Later versions of this depend on a package that needs Node 22.
import { inject } from 'light-my-request';
import { LRUCache } from 'lru-cache';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { findRow, withRow } from './sheets';

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Answer {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  readonly body: Buffer;
}

/** Tells proxy.ts that it need not look the sheet up. */
export const FOUND_HEADER = 'x-sheet-found';

const MOST_BYTES = 8_000_000;
const KEPT_PATH = /^\/v\/([\w-]+)(\/record\.svg)?$/;
/** A page gives its own address, which these decide. */
const ADDRESS_HEADERS = ['host', 'x-forwarded-host', 'x-forwarded-proto'];
const GZIP_ACCEPTED = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

const compress = promisify(gzip);

/** The row of the sheet that is asked for, if the answer follows from that row alone. */
async function decidingRow({ method, url = '', headers }: IncomingMessage): ReturnType<typeof findRow> {
  const [, id, record] = KEPT_PATH.exec(url) ?? [];
  // With an `rsc` header, Next's router is asking for data and not for the page.
  if (!id || method !== 'GET' || headers.rsc !== undefined) return null;
  const row = await findRow(id).catch(() => null);
  if (!row || row.deletedAt) return null;
  // A page tells of the sheets that it is tied to, and those can change.
  return record || !(row.newerId || row.earlierId || row.source) ? row : null;
}

/** Asks afresh, so that nothing else in one reader's request can shape what the next is given. */
async function draw(handle: Handler, { url, headers, socket }: IncomingMessage, zipped: boolean): Promise<Answer> {
  const passed = [...ADDRESS_HEADERS, 'x-forwarded-for'].filter((name) => name in headers);
  const drawn = await inject(
    (request, response) => handle(request, response).catch((error) => response.destroy(error)),
    {
      url,
      remoteAddress: socket.remoteAddress,
      headers: { ...Object.fromEntries(passed.map((name) => [name, headers[name]])), [FOUND_HEADER]: 'true' },
    },
  );
  const body = zipped ? await compress(drawn.rawPayload) : drawn.rawPayload;
  const own = { ...drawn.headers, 'content-length': body.length, ...(zipped && { 'content-encoding': 'gzip' }) };
  for (const name of ['connection', 'date', 'transfer-encoding'] as const) delete own[name];
  return { status: drawn.statusCode, headers: own, body };
}

/**
 * Serves a shared sheet's page and record sheet again without drawing them again. Every request still asks the
 * database, so that a sheet deleted through another process is gone from this one at once. Next's own route cache
 * cannot do that, nor keep a page that depends on the Host header.
 */
export function withSheetPageCache(handle: Handler): Handler {
  const answers = new LRUCache<string, Answer>({ maxSize: MOST_BYTES, sizeCalculation: ({ body }) => body.length });
  return async (request, response) => {
    const row = await decidingRow(request);
    if (!row) return handle(request, response);
    const zipped = GZIP_ACCEPTED.test(request.headers['accept-encoding'] ?? '');
    const key = JSON.stringify([request.url, zipped, ...ADDRESS_HEADERS.map((name) => request.headers[name])]);
    let answer = answers.get(key);
    if (!answer) {
      answer = await withRow(row, () => draw(handle, request, zipped));
      if (answer.status === 200) answers.set(key, answer);
    }
    response.writeHead(answer.status, answer.headers).end(answer.body);
  };
}
