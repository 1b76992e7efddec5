import { readFileSync } from 'node:fs';
import { hkdfSync, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { itemsOf } from './copy';
import { seal, unseal } from './seal';
import { keysOf, linkWith, newSecret, secretIn } from './secret';

const frozen = (name) => JSON.parse(readFileSync(new URL(`../../testing/frozen/${name}`, import.meta.url), 'utf8'));
const copyOf = (record) => ({
  lineage: 'one',
  items: itemsOf([{ shelf: 'designs', id: 'm', record, made: { a: 1 }, seen: { a: 1 } }]),
});
const { cipherKey } = keysOf(newSecret());

test('a link and a sealed garage of format 1 open', () => {
  const { link, id, accessKey, sealed } = frozen('sealed-garage-1.json');
  const keys = keysOf(secretIn(link));
  expect(keys).toMatchObject({ id, accessKey });
  const { items } = unseal(sealed, keys.cipherKey);
  const { designs, links } = frozen('garage-1.json').shelves;
  expect(items.get(`designs/${designs[0].id}`)).toMatchObject({ record: designs[0].record, seen: { laptop: 1 } });
  expect(items.get(`links/${links[0].id}`).record).toEqual(links[0].record);
  expect(items.get('designs/gone')).toMatchObject({ record: null, deletedAt: 1000 });
});

test('the keys are HKDF-SHA-256 of the secret', () => {
  const secret = newSecret();
  expect(keysOf(secret).cipherKey).toEqual(
    new Uint8Array(hkdfSync('sha256', secret, '', 'scrutineer garage cipher', 32)),
  );
});

test('only a whole link gives its secret', () => {
  const secret = newSecret();
  const link = linkWith('http://club.test/garage', secret);
  expect([` ${link}. `, link.slice(0, -1), `${link}x`].map(secretIn)).toEqual([secret, null, null]);
});

test('no two sealings are alike, and another key, a changed byte or a newer format is refused', () => {
  const copy = copyOf({ name: 'Émile 🚗 \ud800' });
  const sealed = seal(copy, cipherKey);
  const changed = (at) => Buffer.from(Buffer.from(sealed, 'base64').map((byte, index) => byte + +(index === at)));
  expect(unseal(sealed, cipherKey)).toEqual(copy);
  expect(seal(copy, cipherKey)).not.toBe(sealed);
  expect(() => unseal(sealed, keysOf(newSecret()).cipherKey)).toThrow('damaged');
  expect(() => unseal(changed(40).toString('base64'), cipherKey)).toThrow('damaged');
  expect(() => unseal(changed(0).toString('base64'), cipherKey)).toThrow('newer Scrutineer (format 2)');
});

test('a garage past the limit is refused', () => {
  expect(() => seal(copyOf(randomBytes(1_500_000).toString('base64')), cipherKey)).toThrow('limit of 1.5 MB');
});
