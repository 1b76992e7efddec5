import { expect, test } from 'vitest';
import {
  checkAcceleration,
  DEFAULT_DRIVE,
  driveSchema,
  frees,
  getsStuck,
  HELP_IDS,
  safeSpeed,
  safeSpeedFormula,
  sharpestTurn,
  SURFACE_IDS,
  SURFACES,
  type Ground,
  type SurfaceId,
} from './off-road';

const on = (surface: SurfaceId, more: Partial<Ground> = {}): Ground => ({ ...DEFAULT_DRIVE, surface, ...more });

test.each<[SurfaceId, number, number, number]>([
  ['dry', 55, 65, 0],
  ['rain', 36, 43, -2],
  ['heavy-rain', 27, 32, -2],
  ['snow', 27, 32, -4],
  ['mud', 27, 32, 0],
  ['ice', 22, 26, 0],
])('%s: 45 degrees is safe at %i, or %i on pavement, and shots are at %i', (surface, rough, paved, toHit) => {
  expect(safeSpeed(45, on(surface))).toBe(rough);
  expect(safeSpeed(45, on(surface, { pavement: true }))).toBe(paved);
  expect(SURFACES[surface].toHit).toBe(toHit);
});

test('the arithmetic adds pavement before it divides', () => {
  expect(safeSpeedFormula(45, on('rain', { pavement: true }))).toBe('(100 - 45 + 10) / 1.5');
  expect(safeSpeedFormula(90, on('dry'))).toBe('100 - 90');
});

test('sand has no figure until it is given a divisor', () => {
  expect([safeSpeed(30, on('sand')), sharpestTurn(30, on('sand'))]).toEqual([null, null]);
  expect(safeSpeed(0, on('sand', { sandDivisor: 1.1, pavement: true }))).toBe(100);
});

test.each<[number, Ground, number]>([
  [60, on('dry'), 40],
  [60, on('dry', { pavement: true }), 50],
  [5, on('dry'), 90],
  [45, on('rain'), 32],
  [30, on('ice'), 25],
  [60, on('snow'), 0],
])('at %i mph on %o the sharpest safe turn is %i', (speed, ground, angle) => {
  expect(sharpestTurn(speed, ground)).toBe(angle);
});

test('a turn sharper than 90 degrees is refused', () => {
  const { error } = driveSchema.safeParse({ ...DEFAULT_DRIVE, angle: 91 });
  expect(error?.issues).toMatchObject([{ path: ['angle'], message: 'Enter a whole number from 0 to 90.' }]);
});

test.each<[SurfaceId, number, string, number]>([
  ['rain', 5, 'free', 5],
  ['rain', 6, 'roll', 5],
  ['snow', 20, 'roll', 5],
  ['dry', 20, 'free', 20],
  ['dry', 21, 'impossible', 20],
])('with 20 to give, %s at %i is %s', (surface, acceleration, kind, limit) => {
  expect(checkAcceleration({ surface, acceleration, maxAcceleration: 20 })).toEqual({ kind, limit });
});

test('only a stop off the road in mud or snow is stuck', () => {
  expect(SURFACE_IDS.filter((surface) => getsStuck({ surface, pavement: false, speed: 0 }))).toEqual(['snow', 'mud']);
  expect(getsStuck({ surface: 'mud', pavement: false, speed: 1 })).toBe(false);
  expect(getsStuck({ surface: 'snow', pavement: true, speed: 0 })).toBe(false);
});

test('pedestrians, a push end to end, or boosters free it', () => {
  expect(HELP_IDS.filter(frees)).toEqual(['pedestrians', 'front-front', 'front-back', 'back-back', 'boosters']);
});
