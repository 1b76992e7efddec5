import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { readBackup, writeBackup } from './backup';
import { readable, type StoredRecord } from './reading';
import { changedSince, describeRestore, planRestore } from './restore';
import { marked, readSavedDesign } from './saved-design';
import { eachShelf, type Holdings } from './shelves';

function saved(id: string, name: string, updatedAt = 1000): StoredRecord {
  return {
    id,
    record: { id, design: { ...defaultDesign(), name }, rules: 'classic', division: 10, updatedAt, revision: 1 },
  };
}

const link = {
  id: 's',
  url: 'https://cars.example/v/s',
  deleteKey: 'key',
  designId: 'a',
  name: 'Mule',
  createdAt: 2000,
};
const fromTheFuture: StoredRecord = { id: 'z', record: { design: { format: 99, name: 'Hover' } } };
const garage: Holdings = {
  ...eachShelf(() => []),
  designs: [saved('a', 'Mule'), saved('b', 'Škoda Ж'), fromTheFuture],
  links: [{ id: 's', record: link }],
  events: [{ id: 'e/referee', record: { id: 'e', name: 'Duel', refereeKey: 'secret', createdAt: 2000 } }],
};
const file = writeBackup(garage, new Date(0));
const read = (text: string): ReturnType<typeof readBackup> => readBackup(Buffer.from(text));
const only = (...designs: StoredRecord[]): Holdings => ({ ...eachShelf(() => []), designs });

describe('a backup', () => {
  it.each([
    ['as written', Buffer.from(file)],
    ['with a byte order mark', Buffer.from(`\ufeff${file}`)],
    ['saved as UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le')],
    ['indented, with CRLF', Buffer.from(JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n'))],
  ])('gives back designs, keys and unreadable records, %s', (_, bytes) => {
    expect(readBackup(bytes)).toEqual({ ok: true, value: garage });
  });

  it.each([
    ['empty', ' \n', 'This file is empty.'],
    ['prose', 'Mule -- Compact', 'not a garage backup'],
    ['null', 'null', 'not a garage backup'],
    ['one design', JSON.stringify(defaultDesign()), 'It is a single design'],
    ['cut off', file.slice(0, 300), 'cut off'],
    ['newer', file.replace('"version":1', '"version":2'), 'newer Scrutineer (format 2)'],
    ['with a shelf we lack', file.replace('"shelves":{', '"shelves":{"boats":[],'), '“boats”'],
    ['with a newer design', file.replace('"format":1', '"format":7'), 'newer Scrutineer (format 7)'],
    ['with a broken design', file.replace('"body":"', '"body":"x'), 'Design 1 (Mule)'],
    ['with unknown rules', file.replace('"classic"', '"calvinball"'), 'no rule pack "calvinball"'],
    ['with an impossible date', file.replace('"updatedAt":1000', '"updatedAt":1e99'), 'when it was saved'],
    ['with one id twice', file.replace('{"id":"b"', '{"id":"a"'), 'same id'],
    ['with a link to no web page', file.replace('https://cars.example', 'cars'), 'not a web address'],
    ['without a key', file.replace('"deleteKey":"key",', ''), 'Its key is missing'],
    ['with a damaged event key', file.replace('"secret"', '7'), 'Event key 1 (Duel)'],
  ])('is refused with the cause when %s', (_, text, cause) => {
    expect(read(text)).toEqual({ ok: false, problem: expect.stringContaining(cause) });
  });

  it('is refused wherever it is cut', () => {
    const cuts = fc.nat(file.trim().length - 1);
    fc.assert(
      fc.property(cuts, (length) => !read(file.slice(0, length)).ok),
      { seed: 1 },
    );
  });

  it('is refused, or else restores and exports again, whatever is put in place of any value', () => {
    const pathsIn = (value, path = []) =>
      Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) => [
        [...path, key],
        ...(path.length < 7 ? pathsIn(inner, [...path, key]) : []),
      ]);
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, '__proto__', 1e308, -1, []));
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(JSON.parse(file))), junk, (path, value) => {
        const damaged = JSON.parse(file);
        path.slice(0, -1).reduce((inner, key) => inner[key], damaged)[path.at(-1)] = value;
        const backup = read(JSON.stringify(damaged));
        if (!backup.ok) return void expect(backup.problem).toMatch(/\w+ \w+/);
        const { additions } = planRestore(garage, backup.value);
        expect(read(writeBackup(additions, new Date(0))).ok).toBe(true);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it('is refused when it is any bytes at all', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => !readBackup(bytes).ok),
      { seed: 1 },
    );
  });
});

describe('restoring', () => {
  it('adds what is missing, and leaves what is here', () => {
    const plan = planRestore(only(saved('a', 'Mule', 5000)), garage);
    expect(plan.additions.designs.map(({ id }) => id)).toEqual(['b', 'z']);
    expect(describeRestore(plan)).toBe('Added 2 designs, 1 link and 1 event key. 1 was already here.');
  });

  it.each([500, 5000])('keeps both versions of a design, the stored one being from time %i', (time) => {
    const stored = saved('a', 'Edited', time);
    const { additions } = planRestore(only(stored), only(saved('a', 'Mule')));
    const [copy] = readable(additions.designs, readSavedDesign);
    expect(copy?.design.name).toBe('Mule (restored)');
    expect(copy?.id).not.toBe('a');

    const again = planRestore(only(stored, ...additions.designs), only(saved('a', 'Mule')));
    expect(describeRestore(again)).toBe('Everything in that backup is already here.');
  });

  it('never replaces a record that only a later version can read', () => {
    const { additions } = planRestore(only(fromTheFuture), only(saved('z', 'Old hover')));
    expect(additions.designs.map(({ id }) => id)).toEqual(['z-1000']);
  });
});

it('tells what a backup made at some time lacks', () => {
  expect(changedSince(garage, 1500)).toEqual({ ...garage, designs: [] });
});

it('shortens the longest name to make room for a mark', () => {
  expect(marked({ ...defaultDesign(), name: 'x'.repeat(120) }, 'copy').name).toBe(`${'x'.repeat(113)} (copy)`);
});
