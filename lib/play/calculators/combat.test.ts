import { expect, test } from 'vitest';
import { DEFAULT_TABLE_RAM, ramAnswer, UNROLLED } from './ram';
import { AIMED_WEAPONS, DEFAULT_TABLE_SHOT, toHitOf } from './to-hit';

const shot = (fields = {}, aim = {}) =>
  toHitOf({ ...DEFAULT_TABLE_SHOT, ...fields, aim: { ...DEFAULT_TABLE_SHOT.aim, side: 'left', ...aim } });
const ram = (fields, rolls = {}) => ramAnswer({ ...DEFAULT_TABLE_RAM, ...fields, rolls: { ...UNROLLED, ...rolls } });

test('p. 27: a machine gun with a computer, point blank at a cycle’s tire at night, needs 10', () => {
  const aim = { target: 'cycle', part: 'tire', range: 0.5, visibility: 'dark' };
  expect(shot({ computer: 'targeting-computer' }, aim)).toMatchObject({ note: '1d damage', odds: { needs: 10 } });
});

test('p. 11: after a D3 maneuver, a machine gun needs 10', () => {
  expect(shot({ maneuver: 3 }).odds.needs).toBe(10);
});

test('every weapon on offer has odds from every side, and no dropped one is offered', () => {
  for (const arc of ['front', 'left', 'right', 'back'])
    expect(AIMED_WEAPONS.filter(({ id }) => !shot({ weapon: id }, { arc }).odds)).toEqual([]);
  expect(AIMED_WEAPONS.map(({ id }) => id)).not.toContain('minedropper');
});

test('a shot that cannot be made says why', () => {
  expect(shot({ weapon: 'laser' }, { smoke: 1 })).toEqual({ name: 'Laser', note: expect.stringContaining('smoke') });
  expect(shot({ weapon: 'flamethrower' }, { range: 11 }).note).toBe('It reaches 10".');
});

test('p. 19: at 40 mph and a roll of 14, the Kart gives 9 and takes 14', () => {
  const kart = { rammer: { speed: 20, modifier: 2 / 3 } };
  expect(ram(kart, { ram: 14 })).toMatchObject({ speed: 40, isMean: false, given: 9, taken: 14 });
  expect(ram(kart)).toMatchObject({ isMean: true, taken: expect.closeTo(10.5) });
});

test('p. 57: the damage is a mean until the spikes too are rolled', () => {
  const spiked = { rammer: { speed: 20, modifier: 1, extraDice: 1 } };
  expect(ram(spiked, { ram: 14 })).toMatchObject({ isMean: true, given: expect.closeTo(17.5) });
  expect(ram(spiked, { ram: 14, ours: 4 })).toMatchObject({ isMean: false, given: 18, taken: 14 });
});

test('p. 22: a 20-point tree takes 12 and gives 12; at 80 mph it breaks, and gives only 20', () => {
  const tree = (speed, points = 20) => ({ into: 'wall', breakable: true, points, rammer: { speed, modifier: 1 } });
  const stopped = [{ speedAfter: 0, hazard: 4 }];
  expect(ram(tree(40), { ram: 12 })).toMatchObject({ given: 12, taken: 12, breaks: 0, aftermaths: stopped });
  expect(ram(tree(80), { ram: 41 })).toMatchObject({ given: 20, taken: 20, breaks: 1 });
  expect(ram(tree(40, 11))).toMatchObject({
    breaks: expect.closeTo(0.5),
    aftermaths: [{ label: 'If it holds' }, { label: 'If it breaks' }],
  });
});

test('a collision that cannot happen says why', () => {
  expect(ram({ kind: 'rear-end' })).toMatch(/faster/);
});
