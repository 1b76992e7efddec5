import { expect, test } from 'vitest';
import { newVehicle, newWarband } from '@/lib/games/furious-geoff/warband';
import { warbandChanges } from './warband-changes';

const [boss, flea] = [
  { ...newVehicle(3, true), name: 'Boss' },
  { ...newVehicle(1), name: 'Flea' },
];
const band = (name, ...vehicles) => ({ ...newWarband(), name, vehicles });

test('names what differs between two rosters, and nothing between two alike', () => {
  expect(warbandChanges(band('Rats', boss, flea), band('Rats', boss, flea))).toEqual([]);
  expect(warbandChanges(band('Rats', boss, flea), band('Rats', flea, boss))).toEqual(['The order of the vehicles']);
  expect(warbandChanges(band('Rats', boss, flea, flea), band('Mice', boss, flea))).toEqual([
    'Name: Rats → Mice',
    expect.stringMatching(/^Removed Flea \(type 1, /),
  ]);
});
