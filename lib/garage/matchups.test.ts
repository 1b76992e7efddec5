import { expect, test } from 'vitest';
import { luxury } from '@/lib/testing/fights';
import { matchup, orderedPairs } from './matchups';

const STANCE = { range: 2, speed: 20, targetSpeed: 20 };
const fighter = (parts: string, armor?: string) => {
  const { design, rules } = luxury(parts, armor);
  return { design, ruleset: rules };
};
const PAPER = fighter('driver', 'Armor: F1, R1, L1, B1, T1, U1');

test('everyone meets everyone else, both ways', () => {
  expect(orderedPairs(3).join(' ')).toBe('0,1 0,2 1,0 1,2 2,0 2,1');
});

test('p. 28: any hit breaches one point, so a machine gun needs 7, then 6, then 5 until it has one', () => {
  const { arc, sides } = matchup(fighter('driver, MG back'), PAPER, STANCE).fire;
  expect(arc).toBe('back');
  const right = sides.find(({ side }) => side === 'right');
  expect(right.armor).toBe('1 plastic');
  expect(right.turns).toBeCloseTo(1 + (15 / 36) * (1 + 10 / 36 / (30 / 36)), 6);
});

test('one heavy rocket has one chance, at 9 or more, and none beyond what two dice can roll', () => {
  const rocket = fighter('driver, HR front');
  const [, right] = matchup(rocket, PAPER, STANCE).fire.sides;
  expect(right.chance).toBeCloseTo(10 / 36);
  expect(right.turns).toBeCloseTo(1);
  expect(matchup(rocket, PAPER, { ...STANCE, range: 16 }).fire.arc).toBeNull();
});

test('p. 49: 20 points of metal stop a machine gun that 30 of plastic do not', () => {
  const gunner = fighter('driver, MG front');
  const chances = ['Metal armor: F20, R20, L20, B20, T1, U1', undefined].map(
    (armor) => matchup(gunner, fighter('driver', armor), STANCE).fire.sides[1].chance,
  );
  expect(chances[0]).toBeLessThan(0.001);
  expect(chances[1]).toBeGreaterThan(0.99);
});

test('pp. 49 and 57: a ramplate’s 3 dice, doubled, pass 10 points of metal only on 16 or more', () => {
  const { rams } = matchup(
    fighter('driver, ramplate'),
    fighter('driver', 'Metal armor: F10, R10, L1, B1, T1, U1'),
    STANCE,
  );
  expect(rams.map(({ kind, speed }) => `${kind} ${speed}`)).toEqual(
    ['head-on', 't-bone'].flatMap((kind) => [40, 60, 80].map((speed) => `${kind} ${speed}`)),
  );
  const { toTarget, toAttacker } = rams[3];
  expect(toTarget.points).toBeCloseTo(21);
  expect(toTarget.pierces).toBeCloseTo(10 / 216);
  expect(toTarget.inside).toBeCloseTo((6 * 2 + 3 * 4 + 1 * 6) / 216);
  expect([toAttacker.points.toFixed(6), toAttacker.pierces]).toEqual(['5.000000', 0]);
});
