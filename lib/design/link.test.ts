import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryDesign } from '@/lib/testing/arbitrary-design';
import { defaultDesign } from './default';
import { decodeLink, encodeLink, seal, type LinkContents } from './link';
import { pack } from './link-packing';

const SEEDED = { seed: 5, numRuns: 200 };
const contents: LinkContents = { design: defaultDesign(), rules: 'avro-duel', division: 12.5, unread: [] };
const link = encodeLink(contents);

function outcome(fragment: string): string {
  const decoded = decodeLink(fragment);
  return decoded.ok ? 'opened' : decoded.cause;
}

test('any design comes back as it went in, from characters that are safe in a link', () => {
  const words = fc.string({ unit: 'binary', maxLength: 50 });
  const roundTrip = fc.property(arbitraryDesign, words, (design, name) => {
    const sent = { ...contents, design: { ...design, name }, unread: [name] };
    const fragment = encodeLink(sent);
    expect(fragment).toMatch(/^[\w.-]+[\da-f]$/);
    expect(decodeLink(fragment)).toEqual({ ok: true, contents: sent });
  });
  fc.assert(roundTrip, SEEDED);
});

test('a link that is already out there still opens', () => {
  const sent =
    '1.156.Q2R5eNGAkrUNjfRMic_avkCzaJS9gaWRbnFmVWoKSj4HFcApoJxFZCbPAZWiukhFO7VzPaKmICP_QwyGpE_qmgwuWWjgYqQSi1KDqVfgkVa2IVXNQ7yYMyZUzhkRKOjQ5DFKOiNgUYCnqEOVxV7UGQ5gWQcA.1c3762d3';
  expect(decodeLink(sent)).toMatchObject({
    contents: { rules: 'avro-duel', division: 12.5, design: { name: 'Mule', units: [{ body: 'mid-sized' }] } },
  });
});

test('a plain car fits in a short chat message', () => {
  expect(link.length).toBeLessThan(400);
});

test('a link cut anywhere is called cut off', () => {
  const outcomes = Array.from(link.slice(1), (_, index) => outcome(link.slice(0, index + 1)));
  expect(new Set(outcomes)).toEqual(new Set(['cut-off']));
  expect(outcome('#')).toBe('empty');
});

test('a link with any one character changed or lost never opens', () => {
  const edits = fc.property(fc.nat(link.length - 1), fc.constantFrom('', ...'Aa09_-.%é'), (at, character) => {
    fc.pre(character !== link[at]);
    expect(outcome(link.slice(0, at) + character + link.slice(at + 1))).not.toBe('opened');
  });
  fc.assert(edits, { ...SEEDED, numRuns: 2000 });
  expect(outcome(link.slice(0, 40) + link.slice(41))).toBe('damaged');
});

test('line breaks and the end of a sentence do no harm', () => {
  expect(outcome(`#${link.slice(0, 60)}\r\n${link.slice(60, 90)}%20${link.slice(90)}).`)).toBe('opened');
});

test('a newer link or design is called newer', () => {
  expect(outcome('2.anything')).toBe('newer');
  const newer = seal(pack(JSON.stringify({ ...contents, design: { format: 2 } })));
  expect(decodeLink(newer)).toMatchObject({ cause: 'newer', message: expect.stringContaining('format 2') });
});

test('unpacking stops at the limit', () => {
  expect(outcome(seal(pack(' '.repeat(5_000_000))))).toBe('too-large');
});

test('rubbish is refused, even under a true checksum', () => {
  const rubbish = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^[\w-]{1,200}$/).map(seal),
    fc.json().map((json) => seal(pack(json))),
    fc.jsonValue().map((units) => seal(pack(JSON.stringify({ ...contents, design: { format: 1, units } })))),
  );
  const refused = fc.property(rubbish, (text) => !decodeLink(text).ok);
  fc.assert(refused, { ...SEEDED, numRuns: 1000 });
});
