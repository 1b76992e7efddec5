import { describe, expect, test } from 'vitest';
import { act, lossesOf, luxury, underWay, vehicleFrom, withRolls } from '@/lib/testing/fights';
import { refusalOf } from './deeds';
import { gunsOf, powerLeft } from './guns';
import { killsOf } from './kills';
import { shoot } from './shots';
import { aimTerms, apparentSpeed, chanceToHit, rangeModifier, rollNeeded, speedModifier } from './targeting';
import { sumOf } from './terms';
import { sufferAttack } from './under-fire';
import { planVolley, triggersOf } from './volleys';

/** A car's side, 2" ahead and too slow to matter: no modifier at all. */
const PLAIN = { target: 'car', range: 2, arc: 'front', side: 'left', targetSpeed: 20 };
const orderFor = ({ vehicle }, aim = {}, trigger = 0, gunner = 0) => ({
  trigger: triggersOf(vehicle)[trigger],
  gunner: vehicle.people[gunner],
  aim: { ...PLAIN, ...aim },
});
const needs = (combatant, ...how) => planVolley(combatant, orderFor(combatant, ...how)).map(({ odds }) => odds?.needs);
const deedFor = (combatant, ...how) => {
  const { trigger, gunner, aim } = orderFor(combatant, ...how);
  return { type: 'shoot', trigger: trigger.key, gunner: gunner.key, aim };
};
const END = { type: 'end-turn' };
const hit = (fields) => ({ type: 'hit', hit: { unit: 0, target: 'front', kind: 'plain', strips: 0, ...fields } });

describe('the roll to hit', () => {
  test('p. 27: a machine gun with a computer, point blank at a cycle’s tire at night, needs 10', () => {
    const combatant = underWay(luxury('driver w/targeting computer, MG front'), 20);
    expect(needs(combatant, { target: 'cycle', part: 'tire', range: 0.5, visibility: 'dark' })).toEqual([10]);
  });

  test('p. 26: a light trike’s top, from the front, is at -5', () => {
    expect(sumOf(aimTerms({ ...PLAIN, target: 'light-trike', side: 'front', part: 'top' }, 20))).toBe(-5);
  });

  test('p. 11: after a steep drift, a machine gun’s 9 is a miss', () => {
    const combatant = underWay(luxury('driver, MG front'), 20);
    act(combatant, { type: 'maneuver', maneuver: { kind: 'steep-drift', size: 0, tail: 0 } });
    act(combatant, deedFor(combatant), 9);
    expect(combatant.events.at(-1)).toMatchObject({ type: 'miss', needs: 10 });
  });

  test('range, speed and the limits of two dice', () => {
    expect([0.99, 1, 3.99, 4, 7.99, 8, 12].map(rangeModifier)).toEqual([4, 0, 0, -1, -1, -2, -3]);
    expect([27.5, 30, 37.5, 40, 77.5, 80, 200].map(speedModifier)).toEqual([0, -1, -1, -2, -5, -6, -6]);
    expect([rollNeeded(7, 9), chanceToHit(12), chanceToHit(13)]).toEqual([3, 1 / 36, 0]);
  });

  test('p. 27: the table of movement, for a target at 80 and a firer at 20', () => {
    const row = (side) =>
      ['front', 'back', 'left'].map((arc) => apparentSpeed({ ...PLAIN, targetSpeed: 80, side, arc }, 20));
    expect(['front', 'back', 'right'].map(row)).toEqual([
      [40, 30, 40],
      [30, 40, 40],
      [80, 80, 60],
    ]);
    expect(apparentSpeed({ ...PLAIN, arc: 'left', targetSpeed: 80, approaching: true }, 20)).toBe(80);
  });

  test.each([
    [{ target: 'small-car', side: 'back' }, -2],
    [{ targetSpeed: 0 }, 1],
    [{ target: 'building', targetSpeed: 0 }, 10],
    [{ smoke: 0.6 }, -2],
    [{ from: 'front' }, -2],
    [{ visibility: 'rain', inRubble: true, blinded: true }, -16],
  ])('%j is %i', (aim, total) => expect(sumOf(aimTerms({ ...PLAIN, ...aim }, 20))).toBe(total));

  test('sustained fire gives +1 and then +2, and ends with a change of target', () => {
    const combatant = underWay(luxury('driver, MG front'), 20);
    const rolls = [0, 1, 2, 3].map(() => {
      const [needed] = needs(combatant);
      act(combatant, deedFor(combatant), 2);
      expect(refusalOf(combatant, deedFor(combatant))).toBe('The driver has fired this turn.');
      act(combatant, END);
      return needed;
    });
    expect([...rolls, ...needs(combatant, { name: 'another' })]).toEqual([7, 6, 5, 5, 7]);
  });

  test('a computer goes with the plant, and a wound costs 2', () => {
    const combatant = underWay(luxury('driver w/hi-res computer, MG front'), 20);
    expect(needs(combatant)).toEqual([5]);
    Object.assign(combatant.sheet.damage, { '0/plant': 12, [combatant.vehicle.driver.key]: 1 });
    expect(needs(combatant)).toEqual([9]);
  });

  test('under Advanced Maneuvering a bend’s penalty lasts five more phases', () => {
    const after = (rules, phases) => {
      const combatant = underWay(luxury('driver, MG front', undefined, rules), 20);
      act(combatant, { type: 'maneuver', maneuver: { kind: 'drift', size: 0, tail: 0 } });
      for (let phase = 0; phase < phases; phase += 1) act(combatant, { type: 'next-phase' });
      return needs(combatant)[0];
    };
    expect([after('classic', 1), after(undefined, 5), after(undefined, 6)]).toEqual([7, 8, 7]);
  });
});

describe('links', () => {
  test('p. 33: identical guns are aimed together, and another fires as if on automatic', () => {
    const combatant = underWay(luxury('driver w/hi-res computer, 2 MGs front, RR front, all weapons linked'), 20);
    expect([needs(combatant, {}, 0), needs(combatant, {}, 1)]).toEqual([
      [5, 5, 7],
      [7, 7, 5],
    ]);
  });

  test('p. 58: only a smart link aims a turret’s gun with the body’s', () => {
    const withLink = (link) => needs(underWay(luxury(`driver, MG front, MG in turret, ${link}`), 20));
    expect([withLink('link'), withLink('smart link')]).toEqual([
      [7, undefined],
      [7, 7],
    ]);
  });
});

describe('what is fired', () => {
  test('a magazine switch chooses the load', () => {
    const combatant = underWay(luxury('driver, RR front w/extra magazine and magazine switch'), 20);
    const { design } = combatant.vehicle;
    design.units[0].weapons[0].loads = [
      { ammo: 'normal', shots: 10, mods: [] },
      { ammo: 'heat', shots: 10, mods: [] },
    ];
    const [attack] = withRolls(shoot(combatant, { ...orderFor(combatant), round: 1 }), 7, 3, 5);
    // HEAT is 2d+2, and a burst strips metal on a 5.
    expect(attack.blows).toMatchObject([{ damage: 10, strips: 1 }]);
    expect(combatant.sheet.spent[gunsOf(combatant.vehicle)[0].key]).toEqual([0, 1]);
  });

  test('pp. 50 and 56: a laser drains 2 of the plant’s 300 power units, and cannot fire through smoke', () => {
    const combatant = underWay(luxury('driver, laser front'), 20);
    expect(refusalOf(combatant, deedFor(combatant, { smoke: 0.5 }))).toContain('cannot fire through smoke');
    act(combatant, deedFor(combatant), 2);
    expect(powerLeft(combatant)).toBe(298);
    act(combatant, END);
    combatant.sheet.powerUsed = 299;
    expect(refusalOf(combatant, deedFor(combatant))).toBe('No power.');
  });

  test('p. 56: a pod’s six rockets are rolled apart, and are one hazard', () => {
    const [combatant, target] = [underWay(luxury('driver, MFR front'), 20), underWay(luxury(), 20)];
    const [attack] = withRolls(shoot(combatant, orderFor(combatant)), 9, 4, 8, 8, 12, 6, 2, 2);
    withRolls(sufferAttack(target, attack));
    expect([lossesOf(target), target.sheet.status]).toEqual([{ 'Left armor': 10 }, 0]);
  });

  test('p. 32: a dropped weapon on automatic drops on each move', () => {
    const combatant = underWay(luxury('driver, SS back'), 30);
    act(combatant, { type: 'automatic', weapon: gunsOf(combatant.vehicle)[0].key, on: true });
    act(combatant, END);
    expect(combatant.events.filter(({ type }) => type === 'dropped')).toHaveLength(3);
  });
});

describe('fire modifiers', () => {
  const flame = (kind, modifier, duration) => hit({ kind, damage: 1, fire: { modifier, duration } });

  test('p. 31: they add up to 4, then 5, then 8', () => {
    const combatant = underWay(luxury());
    act(combatant, flame('flame', 4, 3));
    act(combatant, END, 5);
    act(combatant, flame('laser', 1, 0));
    act(combatant, END, 6);
    act(combatant, flame('laser', 1, 0));
    act(combatant, flame('flame', 3, 2));
    expect(combatant.sheet.turnsBurnt).toEqual({});
    act(combatant, END, 8);
    expect(combatant.sheet.turnsBurnt).toEqual({ 0: 1 });
  });

  test.each([
    ['Fireproof', 'flame', 0],
    ['Metal', 'flame', 0],
    ['Laser-reflective', 'laser', 0],
    ['Laser-reflective', 'flame', 1],
  ])('%s armor hit by %s takes %i', (armor, kind, count) => {
    const combatant = underWay(luxury('driver', `${armor} armor: F8, R5, L5, B5, T1, U1`));
    act(combatant, hit({ kind, damage: 4, fire: { modifier: 2, duration: 1 } }));
    expect(combatant.sheet.flames).toHaveLength(count);
  });
});

describe('tires', () => {
  const atTire = (rules, kind) => {
    const combatant = underWay(luxury('driver', undefined, rules));
    act(combatant, hit({ kind, damage: 9, target: { tire: 'front-left' } }));
    return combatant.sheet.lostWheels.length;
  };

  test('under AVRO’s rulings flechettes leave the wheel, and bullets take it', () => {
    expect([atTire('avro', 'soft'), atTire('avro', 'plain'), atTire('classic', 'soft')]).toEqual([0, 1, 1]);
  });

  test('flechettes do nothing to armor, and are no hazard there', () => {
    const combatant = underWay(luxury(), 20);
    act(combatant, hit({ kind: 'soft', damage: 7 }));
    expect([lossesOf(combatant), combatant.sheet.status]).toEqual([{}, 3]);
  });

  test('explosive spikes shred a tire and leave its wheel, and solids take half', () => {
    const on = (tires) => {
      const combatant = underWay(
        vehicleFrom(`Compact, medium power plant, 4 ${tires} tires, driver. Armor: F5, R5, L5, B5, T5, U5.`),
      );
      act(combatant, { type: 'cross', counter: 'spikedropper/explosive', passage: 'over' }, 4, 5, 1, 1, 1);
      return [Object.values(combatant.sheet.damage), combatant.sheet.lostWheels];
    };
    expect([on('HD'), on('solid')]).toEqual([
      [[6, 2, 2, 2], []],
      [[3, 1, 1, 1], []],
    ]);
  });

  test('p. 32: mines beside the path go off on a 1 or 2, for 1d a tire and 2d underneath', () => {
    const combatant = underWay(luxury(), 20);
    const mines = { type: 'cross', counter: 'minedropper/normal', passage: 'beside' };
    act(combatant, mines, 3);
    act(combatant, mines, 2, 1, 1, 1, 1, 3, 4);
    expect([
      lossesOf(combatant)['Underbody armor'],
      lossesOf(combatant)['Back left tire'],
      combatant.sheet.status,
    ]).toEqual([7, 1, 0]);
  });
});

test('kills: a stranded car is out in Classic only once it cannot fire, and AVRO scores the two apart', () => {
  const stranded = (rules, parts) => {
    const combatant = underWay(luxury(parts, undefined, rules));
    combatant.sheet.damage['0/plant'] = 12;
    return killsOf(combatant);
  };
  expect(stranded('classic', 'driver, MG front')).toEqual({ mobility: false, firepower: false, out: false });
  expect(stranded('avro', 'driver, MG front')).toEqual({ mobility: true, firepower: false, out: false });
  expect(stranded('avro', 'driver, SS back').out).toBe(true);
  const spent = underWay(luxury('driver, heavy rocket front'), 20);
  act(spent, deedFor(spent), 2);
  expect(killsOf(spent).firepower).toBe(false);
});
