import { expect, test } from 'vitest';
import { ARMAMENT_IDS, cupDie, deployment, gunOf, GUNS, TYPE_IDS, TYPES } from './tables';
import { checkWarband, newVehicle, newWarband, warbandSchema, type Warband, type WarbandVehicle } from './warband';

const band = (...vehicles: WarbandVehicle[]): Warband => ({ ...newWarband(), vehicles });
const FIXED = ['machine-guns', 'heavy-machine-guns', 'rocket-launcher'];

test('the five types have 2 to 10 structure points', () => {
  expect(TYPE_IDS.map((type) => TYPES[type].structure)).toEqual([2, 4, 6, 8, 10]);
});

test('the gun table gives range, shots and damage', () => {
  expect(Object.values(GUNS).map(({ range, shots, damage }) => [range, shots, damage])).toEqual([
    [1, 1, 1],
    [2, 2, 1],
    [3, 3, 1],
    [3, 1, 2],
  ]);
  expect(gunOf({ armament: 'crew', crew: 4 })).toMatchObject({ range: 1, shots: 4, damage: 1 });
});

test.each([
  [1, ['handguns']],
  [2, ['handguns']],
  [3, FIXED],
  [4, [...FIXED, 'crew']],
  [5, FIXED],
] as const)('type %i may carry %o', (type, allowed) => {
  const legal = ARMAMENT_IDS.filter(
    (armament) => warbandSchema.safeParse(band({ ...newVehicle(type, true), armament })).success,
  );
  expect(legal).toEqual(allowed);
});

test.each([
  ['no vehicles', band(), ['vehicles'], 'has none'],
  ['no chief', band(newVehicle(2)), ['vehicles'], 'has none'],
  ['two chiefs', band(newVehicle(2, true), newVehicle(3, true)), ['vehicles'], 'has 2'],
  [
    'a bike with rockets',
    band({ ...newVehicle(1, true), armament: 'rocket-launcher' }),
    ['vehicles', 0, 'armament'],
    'handguns only',
  ],
])('%s is refused at its field, and its fix clears it', (_, warband, path, words) => {
  expect(warbandSchema.safeParse(warband).error?.issues).toMatchObject([
    { path, message: expect.stringContaining(words) },
  ]);
  expect(checkWarband(warband).map(({ fix }) => checkWarband(fix.warband))).toEqual([[]]);
});

test.each([
  [{ type: 6 }, '1, 2, 3, 4 or 5'],
  [{ arc: 90 }, '45 or 360'],
  [{ crew: 0 }, 'from 1 to 10'],
])('%o is out of range', (change, words) => {
  const { error } = warbandSchema.safeParse({ vehicles: [{ ...newVehicle(4, true), ...change }] });
  expect(error?.issues.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

test('six vehicles take D6s, and seven take D8s', () => {
  expect([6, 7, 9, 13].map(cupDie)).toEqual([6, 8, 10, 20]);
});

test('all deploy within 2 of the edge, and all but bikes within 3 of the chief', () => {
  expect(deployment(newVehicle(1))).toEqual({ fromEdge: 2, fromChief: null });
  expect(deployment(newVehicle(2))).toEqual({ fromEdge: 2, fromChief: 3 });
});
