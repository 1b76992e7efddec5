import { decodeText, isCharset } from '@/lib/notation/decode';
import { Refusal } from '@/lib/server/refusal';
import { inWorker } from '@/lib/server/workers/pool';
import { parseJson } from './json';

const MEGABYTE = 1024 * 1024;
const MAX_DISCARDED_BYTES = 64 * MEGABYTE;
/** Telling the charset of more than this takes too long for the server's own thread. */
const QUICKLY_DECODED_BYTES = 64 * 1024;

type BodyReader = ReadableStreamDefaultReader<Uint8Array>;

/** Counts while reading, since Content-Length may be missing. */
export async function readBody(request: Request, megabytes = 1): Promise<Uint8Array> {
  const limit = megabytes * MEGABYTE;
  const tooLarge = (): Refusal =>
    new Refusal('body-too-large', `The request body is over the limit of ${megabytes} MB.`);
  if (Number(request.headers.get('Content-Length')) > limit) throw tooLarge();
  const reader = request.body?.getReader();
  if (!reader) return new Uint8Array();

  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await nextChunk(reader); chunk; chunk = await nextChunk(reader)) {
    size += chunk.byteLength;
    if (size > limit) {
      discardRest(reader).catch(() => {});
      throw tooLarge();
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A half-read body would block the caller's next request on the same connection. */
async function discardRest(reader: BodyReader): Promise<void> {
  for (let size = 0; size < MAX_DISCARDED_BYTES;) {
    const chunk = await nextChunk(reader);
    if (!chunk) return;
    size += chunk.byteLength;
  }
  await reader.cancel();
}

async function nextChunk(reader: BodyReader): Promise<Uint8Array | undefined> {
  try {
    return (await reader.read()).value;
  } catch {
    throw new Refusal('invalid-request', 'The request body was cut off.');
  }
}

/** Ignores Content-Type, which `curl -d` and `fetch` get wrong unless told. */
export async function readJson(request: Request): Promise<unknown> {
  return parseJson(await readText(request));
}

/** The charset that a request declares, if it is one. */
export function charsetOf({ headers }: Request): string | undefined {
  const charset = /;\s*charset="?([\w.:-]+)/i.exec(headers.get('Content-Type') ?? '')?.[1];
  if (charset === undefined || isCharset(charset)) return charset;
  throw new Refusal('invalid-request', `There is no charset "${charset.slice(0, 40)}". Send UTF-8.`);
}

export async function readText(request: Request): Promise<string> {
  const [bytes, charset] = [await readBody(request), charsetOf(request)];
  return bytes.length > QUICKLY_DECODED_BYTES
    ? inWorker(request, 'decode', { bytes, charset })
    : decodeText(bytes, charset);
}
