/** A caller who missed an answer repeats the request under the same `Idempotency-Key`, and gets the same thing. */
import { Refusal } from './refusal';
import { hashKey, newId, newKey } from './secrets';

const LEAST_LENGTH = 16;

export function idempotencyKey(headers: Pick<Headers, 'get'>): string | null {
  const token = headers.get('Idempotency-Key');
  if (token === null || token.length >= LEAST_LENGTH) return token;
  throw new Refusal('invalid-request', `An Idempotency-Key is ${LEAST_LENGTH} random characters or more.`);
}

/** The id and the key of something shared. Under an `Idempotency-Key` both follow from it, so nothing more is stored. */
export function shareKeys(headers: Pick<Headers, 'get'>, content: object): { id: string; deleteKey: string } {
  const token = headers.get('Idempotency-Key') ?? '';
  // A short one could be guessed. It is passed over, not refused, as programs have always been free to send any.
  if (token.length < LEAST_LENGTH) return { id: newId(), deleteKey: newKey() };
  const derived = (purpose: string, length: number): string =>
    Buffer.from(hashKey(JSON.stringify([purpose, token, content])), 'hex')
      .toString('base64url')
      .slice(0, length);
  return { id: derived('id', 16), deleteKey: derived('key', 32) };
}
