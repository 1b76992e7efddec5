import { describe, expect, test } from 'vitest';
import { extinguish } from './foam';
import { DEFAULT_PIT_WORK, duration, looseTire, pitTimes } from './pit-stop';
import { ramRoll, ramRotor } from './ramming-rotors';
import { DEFAULT_RIDER, holdOn, riderSchema, type Rider } from './roof-riders';

describe('roof riders', () => {
  const needs = (rider: Partial<Rider>) => holdOn({ ...DEFAULT_RIDER, speed: 0, difficulty: 3, ...rider });

  test('AVRO’s example needs a 9, which two dice make 10 times in 36', () => {
    const roll = needs({ sloped: true, speed: 50, topArmor: 'breached', oneHanded: true });
    expect(roll?.total).toBe(9);
    expect(roll?.chance).toBeCloseTo(10 / 36, 12);
  });

  test.each<[Partial<Rider>, number]>([
    [{}, 0],
    [{ speed: 10 }, 1],
    [{ speed: 45 }, 4],
    [{ sloped: true }, 1],
    [{ streamlined: true }, 1],
    [{ foam: true }, 1],
    [{ oil: true }, 2],
    [{ ice: true }, 4],
    [{ oneHanded: true }, 3],
    [{ topArmor: 'damaged' }, -1],
    [{ topArmor: 'breached' }, -3],
    [{ handgrips: 1 }, -1],
    [{ handgrips: 4 }, -4],
    [{ difficulty: 6 }, 3],
    [{ cause: 'hazard', difficulty: 2 }, -1],
  ])('%o moves the base of 3 by %i', (rider, modifier) => {
    expect(needs(rider)?.total).toBe(3 + modifier);
  });

  test('a D2 maneuver and a D1 hazard call for no roll', () => {
    expect(needs({ difficulty: 2 })).toBeNull();
    expect(needs({ cause: 'hazard', difficulty: 1 })).toBeNull();
  });

  test('nobody holds on at 100 mph', () => {
    expect(needs({ speed: 100 })).toMatchObject({ total: 13, chance: 0 });
  });

  test('an impossible speed is refused with the range', () => {
    const { error } = riderSchema.safeParse({ ...DEFAULT_RIDER, speed: -5 });
    expect(error?.issues).toMatchObject([{ path: ['speed'], message: 'Enter a whole number from 0 to 300.' }]);
  });
});

describe('pit stops', () => {
  test.each([
    [{ gallons: 0 }, '3 seconds'],
    [{ gallons: 10 }, '3 seconds'],
    [{ gallons: 25 }, '3 seconds, 3 phases'],
    [{ gallons: 10, changeTires: false }, '2 seconds'],
    [{ gallons: 1, changeTires: false }, '1 second, 1 phase'],
    [{ gallons: 0, changeTires: false }, 'No time'],
  ])('%o takes %s', (work, time) => {
    expect(duration(pitTimes({ ...DEFAULT_PIT_WORK, ...work }).total)).toBe(time);
  });

  test('a destroyed wheel or tank is not served', () => {
    expect(pitTimes({ ...DEFAULT_PIT_WORK, wheelDestroyed: true, tankDestroyed: true })).toMatchObject({
      total: 0,
      refused: [expect.stringContaining('wheel'), expect.stringContaining('tank')],
    });
  });

  test.each([
    [0, false, 0],
    [1, false, 0],
    [3, false, 2],
    [9, false, 6],
    [0, true, 5],
  ])('at D%i (pivot: %s) a loose tire comes off %i times in 6', (difficulty, pivot, times) => {
    expect(looseTire({ difficulty, pivot })).toEqual({ highest: times, chance: times / 6 });
  });
});

test.each([
  [2, 1, 2],
  [2, 3, 4],
  [2, 4, 5],
  [2, 9, 5],
])('foam with a chance of %i, in %i items, has a chance of %i', (baseChance, items, total) => {
  expect(extinguish({ baseChance, items })).toMatchObject({ total, chance: total / 6 });
});

test('the rammer takes five times what the rotor absorbs', () => {
  expect(ramRotor({ damage: 3, rotorDp: 5 })).toEqual({ toRotor: 3, lost: 0, rotorLeft: 2, toRammer: 15 });
  expect(ramRotor({ damage: 12, rotorDp: 5 })).toEqual({ toRotor: 5, lost: 7, rotorLeft: 0, toRammer: 25 });
});

test.each([
  [0, 5000, 'no damage'],
  [10, 1500, '(1d6-2) × 1/3'],
  [50, 4000, '5d6 × 2/3'],
  [60, 9000, '7d6 × 2'],
])('a ram at %i mph and %i lb rolls %s', (speed, weight, roll) => {
  expect(ramRoll({ speed, weight })).toBe(roll);
});
