import { expect, test } from 'vitest';
import { newWarband } from '@/lib/games/furious-geoff/warband';
import { readBackup, writeBackup } from './backup';
import { describeRestore, planRestore } from './restore';
import { eachShelf, type Holdings } from './shelves';

function garageWith(name: string, vehicles = newWarband().vehicles): Holdings {
  const record = { id: 'w', warband: { ...newWarband(), name, vehicles }, updatedAt: 1000, revision: 1 };
  return { ...eachShelf(() => []), warbands: [{ id: 'w', record }] };
}

test('a backup gives back a warband, even one that is not legal yet', () => {
  const garage = garageWith('Rust Rats', []);
  expect(readBackup(Buffer.from(writeBackup(garage, new Date(0))))).toEqual({ ok: true, value: garage });
});

test('a damaged warband is named, with its fault', () => {
  const file = writeBackup(garageWith('Rust Rats'), new Date(0)).replace('"arc":45', '"arc":90');
  expect(readBackup(Buffer.from(file))).toEqual({
    ok: false,
    problem: expect.stringMatching(/Warband 1 \(Rust Rats\).*45 or 360/),
  });
});

test('a warband that differs from the stored one is restored beside it', () => {
  expect(describeRestore(planRestore(garageWith('Rats'), garageWith('Rats')))).toContain('already here');
  expect(planRestore(garageWith('Rats'), garageWith('Mice')).additions.warbands).toMatchObject([
    { id: 'w-1000', record: { warband: { name: 'Mice (restored)' } } },
  ]);
});
