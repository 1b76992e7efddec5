import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';

/** All come from the secret, and none gives it away. The server is sent the first two. */
export interface GarageKeys {
  readonly id: string;
  readonly accessKey: string;
  readonly cipherKey: Uint8Array;
}

export function randomToken(bytes: number): string {
  return base64urlnopad.encode(randomBytes(bytes));
}

export const newSecret = (): string => randomToken(24);

export function keysOf(secret: string): GarageKeys {
  const derive = (purpose: string, bytes: number): Uint8Array =>
    hkdf(sha256, utf8ToBytes(secret), undefined, utf8ToBytes(`scrutineer garage ${purpose}`), bytes);
  return {
    id: base64urlnopad.encode(derive('id', 12)),
    accessKey: base64urlnopad.encode(derive('access', 24)),
    cipherKey: derive('cipher', 32),
  };
}

/** A browser sends no fragment to a server. */
export const linkWith = (page: string, secret: string): string => `${page}#secret=${secret}`;

export function secretIn(link: string): string | null {
  return /#secret=([\w-]{32})(?![\w-])/.exec(link)?.[1] ?? null;
}
