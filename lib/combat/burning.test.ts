import { expect, test } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { NEW_GAME, reducerFor } from '@/lib/play/game';
import { replay } from '@/lib/play/log';
import { vehicleOf } from './vehicle';

const roll = (value) => ({ type: 'roll', value });
const hit = (damage, kind = 'plain') => ({ type: 'hit', hit: { unit: 0, target: 'front', damage, kind } });
const [END, ALIGHT] = [{ type: 'end-turn' }, { type: 'burn', unit: 0, burning: true }];

/** A parked compact with no front weapon, so that 6 points from the front reach its plant. */
function play(parts, ...actions) {
  const text = `Compact, medium power plant, ${parts}${/armor:/i.test(parts) ? '' : '. Armor: F5, R5, L5, B5, T5, U5'}.`;
  const [{ design, unread }] = checkText(text, resolveRuleset());
  const vehicle = vehicleOf(design, resolveRuleset());
  const { log, refusal } = replay(NEW_GAME, reducerFor(vehicle), [{ type: 'start', speed: 0 }, roll(1), ...actions]);
  expect([unread, refusal]).toEqual([[], null]);
  const { sheet, waiting } = log.state;
  const lost = Object.entries(sheet.damage).map(([key, points]) => [vehicle.components.get(key).name, points]);
  return { burning: 0 in sheet.turnsBurnt, asks: waiting?.question.detail, lost: Object.fromEntries(lost) };
}

const PLAIN = '4 HD tires, driver';

test('p. 30: a hit on the plant starts a fire on 2 in 6, or 4 in 6 from a laser or a flame', () => {
  expect(play(PLAIN, hit(5), END).asks).toBeUndefined();
  expect(play(PLAIN, hit(6, 'collision'), END).asks).toBeUndefined();
  expect([2, 3].map((value) => play(PLAIN, hit(6), END, roll(value)).burning)).toEqual([true, false]);
  for (const kind of ['laser', 'flame']) {
    expect([4, 5].map((value) => play(PLAIN, hit(6, kind), END, roll(value)).burning)).toEqual([true, false]);
  }
  expect(play(PLAIN, hit(6), END, roll(3), END).asks).toBeUndefined();
});

test('p. 30: a turn of fire takes a point from each side, tire and component, and body armor before its wearer', () => {
  const { lost, asks } = play('4 HD tires, driver w/body armor, MG back', ALIGHT, END);
  // Six sides, four tires, the plant, the gun and the body armor.
  expect(Object.values(lost)).toEqual(Array(13).fill(1));
  expect([lost.Driver, asks]).toEqual([undefined, undefined]);
});

test('what is fireproof does not burn', () => {
  const parts = '4 fireproof HD tires, driver w/fireproof suit. Fireproof armor: F5, R5, L5, B5, T5, U5';
  expect(play(parts, ALIGHT, END).lost).toEqual({ 'Medium Power Plant': 1 });
});

test('p. 46: a fireproof suit halves flame, rounding down', () => {
  // 5 for the armor and 8 for the plant leave 3.
  expect(play('4 HD tires, driver w/fireproof suit', hit(16, 'flame')).lost.Driver).toBe(1);
});

test('pp. 30 and 58: an extinguisher works before any damage is done, until the plant is destroyed', () => {
  for (const [item, most] of [
    ['fire extinguisher', 3],
    ['improved fire extinguisher', 4],
  ]) {
    expect(play(`${PLAIN}, ${item}`, ALIGHT, END, roll(most))).toMatchObject({ burning: false, lost: {} });
    expect(play(`${PLAIN}, ${item}`, ALIGHT, END, roll(most + 1))).toMatchObject({
      burning: true,
      lost: { Driver: 1 },
    });
  }
  const wreck = play(`${PLAIN}, fire extinguisher`, { type: 'mark', part: '0/plant', points: 8 }, ALIGHT, END);
  expect([wreck.asks, wreck.burning]).toEqual([undefined, true]);
});

test('pp. 30-31: a burning car with a rocket explodes on a 1, which kills its crew', () => {
  expect([1, 2].map((value) => play(`${PLAIN}, RL back`, ALIGHT, END, roll(value)).lost.Driver)).toEqual([3, 1]);
});

test('pp. 30-31: flamethrowers, flaming oil and anti-tank guns may explode too, and a cannon may not', () => {
  for (const weapon of ['FT', 'FOJ', 'HFOJ', 'ATG'])
    expect(play(`${PLAIN}, ${weapon} back`, ALIGHT, END).asks).toContain('explodes');
  expect(play(`${PLAIN}, AC back`, ALIGHT, END).asks).toBeUndefined();
});
