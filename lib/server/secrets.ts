import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 16 characters that are safe in a link. Knowing an id is what lets somebody see a sheet. */
export function newId(): string {
  return randomBytes(96 / 8).toString('base64url');
}

export function isId(text: string): boolean {
  return /^[\w-]{16}$/.test(text);
}

export function newKey(): string {
  return randomBytes(192 / 8).toString('base64url');
}

/** Keys are random and long, so unlike passwords they need no salt or slow hash. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

export function keyMatches(key: string, hash: string): boolean {
  return timingSafeEqual(Buffer.from(hashKey(key)), Buffer.from(hash));
}
