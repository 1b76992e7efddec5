/** A sealed garage is base64 of a format byte, a nonce, and gzipped JSON under XChaCha20-Poly1305. */
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { concatBytes, managedNonce } from '@noble/ciphers/utils.js';
import { base64 } from '@scure/base';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { itemsOf, type Copy } from './copy';
import { LONGEST_SEALED, TOO_LARGE } from './limits';

const FORMAT = 1;
const HEADER = Uint8Array.of(FORMAT);

const clock = z.record(z.string(), z.number());
const copySchema = z.object({
  lineage: z.string(),
  items: z.array(
    z.object({
      shelf: z.string(),
      id: z.string(),
      record: z.unknown(),
      made: clock,
      seen: clock,
      deletedAt: z.optional(z.number()),
      note: z.optional(z.enum(['beside', 'spared'])),
    }),
  ),
});

export class DamagedCopy extends Error {}

const cipher = (key: Uint8Array): ReturnType<typeof xchacha20poly1305> => managedNonce(xchacha20poly1305)(key, HEADER);

export function seal({ lineage, items }: Copy, key: Uint8Array): string {
  const packed = gzipSync(strToU8(JSON.stringify({ lineage, items: [...items.values()] })), { mtime: 0 });
  const sealed = base64.encode(concatBytes(HEADER, cipher(key).encrypt(packed)));
  if (sealed.length > LONGEST_SEALED) throw new Error(`${TOO_LARGE} Export it, then delete what you can spare.`);
  return sealed;
}

export function unseal(sealed: string, key: Uint8Array): Copy {
  let format = FORMAT;
  try {
    const bytes = base64.decode(sealed);
    format = bytes[0] ?? FORMAT;
    if (format === FORMAT) {
      const json = strFromU8(gunzipSync(cipher(key).decrypt(bytes.subarray(1))));
      const { lineage, items } = copySchema.parse(JSON.parse(json));
      return { lineage, items: itemsOf(items) };
    }
  } catch (cause) {
    throw new DamagedCopy(
      'The server’s copy is damaged. To make a new one, change the secret on a device that is up to date.',
      {
        cause,
      },
    );
  }
  throw new Error(`The server’s copy was saved by a newer Scrutineer (format ${format}). Reload this page.`);
}
