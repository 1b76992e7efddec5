import { expect, test } from 'vitest';
import { bodies } from '@/lib/catalog';
import { newDesign, newUnit } from '@/lib/design/create';
import { addUnit, addWeapon, edit } from '@/lib/design/edits';
import type { Design } from '@/lib/design/schema';
import { sheetOf } from '@/lib/testing/sheets';
import { drawDesign, flaggedUnits } from './diagram';
import { counterSize } from './exterior/counters';
import { exteriorOf } from './exterior/exterior';
import { sheetPages } from './pages';
import type { Piece } from './primitives';

function find(design: Design, key: string): Piece {
  const piece = drawDesign(design).pieces.find(({ part }) => part?.key === key);
  if (!piece) throw new Error(`${key} is not drawn.`);
  return piece;
}

const rig = edit(newDesign([newUnit('standard-cabover-tractor')]), (draft) => {
  const trailer = addUnit(draft, '40-van-semi-trailer');
  addWeapon(draft, trailer, 'laser', 'left').half = 'back';
  addWeapon(draft, trailer, 'machine-gun', 'left');
});

test('a rig is drawn nose to tail, with each half’s weapons in their half', () => {
  const down = ['0/fifth-wheel', '1/w2', '1/w1', '1/armor/back'].map((key) => find(rig, key).y);
  expect(down).toEqual(down.toSorted((a, b) => a - b));
  expect(find(rig, '0/fifth-wheel').part?.dp).toBe(8);
  expect(find(rig, '1/armor/left').y).toBeLessThan(find(rig, '1/armor/left-back').y);
});

test.each([
  ['light', 1],
  ['heavy', 1],
  ['extra-heavy', 2],
])('on a %s chassis, a 1-DP tongue has %i', (chassis, dp) => {
  expect(bodies.get('mini-van-trailer').tongueDp).toBe(1);
  expect(find(newDesign([{ ...newUnit('mini-van-trailer'), chassis }]), '0/tongue').part?.dp).toBe(dp);
});

test('a fault that no part shows marks its unit', () => {
  const faults = [['units', 0, 'chassis'], ['units', 1, 'weapons', 0], ['division']];
  expect(flaggedUnits(drawDesign(rig), faults)).toEqual([0]);
});

test('each unit’s page lists its own weapons', () => {
  const lists = sheetPages(sheetOf(rig)).map((page) => JSON.stringify(page).includes('"text":"Laser, left back"'));
  expect(lists).toEqual([false, true]);
});

test('a counter is an inch for each 15 feet', () => {
  expect(exteriorOf(rig).units.map((unit, _, units) => counterSize(unit, units).height)).toEqual([72, 192]);
});
