import { expect, test } from 'vitest';
import { luxury, seededDice, vehicleFrom } from '@/lib/testing/fights';
import { rollImpact } from '../collisions';
import { takeHit } from '../hits';
import { shoot } from '../shots';
import { pointsLeft, settle } from '../state';
import { armorAt } from '../vehicle';
import { planVolley, triggersOf } from '../volleys';
import { breachOdds } from './breach';
import { impactBetween, ramDamage } from './rams';
import { freshAt, meanDamage, singleShots } from './shots';

const ROLLS = 100_000;
const AIM = { target: 'car', range: 5, arc: 'front', side: 'left', targetSpeed: 20 };
const tableOf = (vehicle) => ({ ...freshAt(vehicle, 20), emit: () => {} });
const orderOf = (vehicle) => ({ trigger: triggersOf(vehicle)[0], gunner: vehicle.driver, aim: AIM });

/** Within four standard errors of the samples' mean. */
function expectMean(samples, exact) {
  const mean = samples.reduce((sum, value) => sum + value, 0) / samples.length;
  const variance = samples.reduce((sum, value) => sum + (value - mean) ** 2, 0) / samples.length;
  expect(Math.abs(mean - exact)).toBeLessThan(4 * Math.sqrt(variance / samples.length));
}

test('a machine gun at 5" hits 15 times in 36, for 3.5', () => {
  const [shot, ...others] = singleShots(freshAt(luxury('driver, MG front, RR back, MD back'), 20), AIM);
  expect([shot.odds.needs, others]).toEqual([8, []]);
  expect(meanDamage(shot, AIM)).toBeCloseTo((15 / 36) * 3.5);
});

test('a shot’s odds agree with 100,000 seeded rolls', () => {
  const [vehicle, dice] = [luxury('driver, heavy machine gun front'), seededDice(17)];
  const [shot] = planVolley(tableOf(vehicle), orderOf(vehicle));
  const blows = Array.from(
    { length: ROLLS },
    () => settle(shoot(tableOf(vehicle), orderOf(vehicle)), dice)[0]?.blows[0],
  );
  expectMean(
    blows.map((blow) => Number(!!blow)),
    shot.odds.chance,
  );
  expectMean(
    blows.map((blow) => blow?.damage ?? 0),
    meanDamage(shot, AIM),
  );
});

test('a ram’s odds agree with 100,000 seeded rolls', () => {
  const spiked = vehicleFrom(
    'Compact, medium power plant, 4 HD tires, driver, bumper spikes front. Armor: F9, R5, L5, B5, T5, U5.',
  );
  const [impact, dice] = [impactBetween('head-on', [spiked, 25], [luxury('driver, ramplate'), 20]), seededDice(18)];
  const rams = Array.from({ length: ROLLS }, () => settle(rollImpact(impact), dice));
  for (const side of ['given', 'taken'])
    expectMean(
      rams.map((ram) => ram[side]),
      ramDamage(impact)[side],
    );
});

test.each([
  ['2 linked RLs front', 'Composite armor: F4/9, R4/9, L4/9, B4/9, T1/1, U1/1'],
  ['laser front', 'Laser-reflective armor: F12, R12, L12, B12, T1, U1'],
])('the turns that %s takes to breach agree with duels fought by dice', (weapons, armor) => {
  const [attacker, target, dice] = [luxury(`driver, ${weapons}`), luxury('driver', armor), seededDice(19)];
  const layers = armorAt(target, 0, 'left');
  const fight = () => {
    const met = [];
    const [firer, victim] = [tableOf(attacker), { ...tableOf(target), emit: ({ part }) => met.push(part) }];
    for (let turn = 1; planVolley(firer, orderOf(attacker)).length > 0; turn += 1) {
      for (const blow of settle(shoot(firer, orderOf(attacker)), dice).flatMap(({ blows }) => blows)) {
        settle(takeHit(victim, { unit: 0, target: 'left', ...blow }), dice);
        if (
          met.some((part) => part && !layers.includes(part)) ||
          layers.every((layer) => !pointsLeft(victim.sheet, layer))
        )
          return [turn];
      }
      Object.assign(firer.sheet, { turn: turn + 1, acted: [] });
    }
    return [];
  };
  const turns = Array.from({ length: 3000 }, fight).flat();
  const exact = breachOdds(attacker, 20, target, AIM);
  expectMean(turns, exact.turns);
  expect(turns.length / 3000).toBeCloseTo(exact.chance, 1);
});

test('a machine gun cannot get through 40 points of metal, and an unarmed car through anything', () => {
  const bunker = luxury('driver', 'Metal armor: F1, R1, L40, B1, T1, U1');
  expect([luxury('driver, MG front'), luxury()].map((attacker) => breachOdds(attacker, 20, bunker, AIM).turns)).toEqual(
    [null, null],
  );
});
