import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gunsOf, shotsLeft } from '@/lib/combat/guns';
import { stockVehicles } from '@/lib/stock';
import { readOne } from '@/lib/testing/reading';
import { ARENAS } from './arenas';
import { arcOf, bearing, cornersOf, overlap, swung } from './geometry';
import { ignoredEquipment } from './ignored';
import { contestRefusal, fightRun, matchOf, vehicleRefusal } from './match';
import { recordRun } from './recording';
import { addTally, fightRuns, intervalOf, standingOf } from './tally';

const RULES = 'pyramid,avro,advanced-maneuvering';
const stock = stockVehicles().map(({ design }) => design);
const fit = stock.filter((design) => !vehicleRefusal(design, RULES));
const car = (parts, armor = 'Armor: F30, R25, L25, B25, T5, U5') =>
  readOne(`Mid-sized, x-hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver${parts}. ${armor}.`)
    .design;
const matchBetween = (...designs) => matchOf({ designs, rules: RULES, arena: 'open', seed: 1 });
const standing = (runs, ...designs) => standingOf(fightRuns(matchBetween(...designs), 0, runs));

describe('the map', () => {
  const box = { x: 0, y: 0, heading: 0, halfLength: 0.5, halfWidth: 0.25 };

  test('p. 25: arcs lie between a counter’s diagonals', () => {
    expect(
      [
        [4, 1.9],
        [4, 2.1],
        [4, -2.1],
        [-4, 1],
      ].map(([x, y]) => arcOf(box, { x, y })),
    ).toEqual(['front', 'right', 'left', 'back']);
    expect(bearing(box, { x: -1, y: Math.sqrt(3) })).toBeCloseTo(120, 0);
  });

  test('p. 11: a bend keeps one back corner still', () => {
    expect(swung(box, 6, -0.5, 0.25)).toMatchObject({ x: -0.25, y: 0.75, heading: 6 });
  });
});

test('no counter is in a wall or in another, no shot is out of its arc or ammunition, and a replay ends as its duel did', () => {
  const contests = fc.record({
    designs: fc.array(fc.constantFrom(...fit), { minLength: 2, maxLength: 6 }),
    rules: fc.constantFrom(RULES, 'pyramid'),
    arena: fc.constantFrom(...ARENAS.map(({ id }) => id)),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(contests, fc.nat(999), (contest, run) => {
      const match = matchOf(contest);
      const faults = [];
      const duel = fightRun(match, run, {
        event(fighter, event) {
          if (event.type === 'fired' && event.left !== null && event.left < 0) faults.push('fired with no ammunition');
        },
        shot({ box }, { trigger, aim }, _, at) {
          const isInArc = [at.box, ...cornersOf(at.box)].some((point) => arcOf(box, point) === aim.arc);
          if (!isInArc || !trigger.aimed.some(({ arcs }) => arcs.includes(aim.arc)))
            faults.push('fired out of its arc');
        },
        phaseEnds({ fighters, solids, arena }) {
          for (const { box, index } of fighters) {
            const others = [...solids, ...fighters.slice(index + 1).map((other) => other.box)];
            if (others.some((other) => overlap(box, other))) faults.push('overlaps');
            if (!(box.x > 0 && box.y > 0 && box.x < arena.width && box.y < arena.height)) faults.push('is outside');
          }
        },
      });
      expect(faults).toEqual([]);
      expect(
        duel.fighters.flatMap((fighter) => gunsOf(fighter.vehicle).filter((gun) => shotsLeft(fighter, gun) < 0)),
      ).toEqual([]);
      const { frames, winner } = recordRun(matchOf(structuredClone(contest)), run);
      const endOf = ({ box, sheet }) => [box, sheet.damage];
      expect([winner, frames.at(-1).vehicles.map(endOf)]).toEqual([duel.winner, duel.fighters.map(endOf)]);
    }),
    { seed: 18, numRuns: 30 },
  );
});

test('guns that a smart link joins across two sides each fire alone at a target on their own side', () => {
  const broadside = car(', RR left, RR right, smart link (both RRs)');
  const fired = [0, 1, 2, 3, 4, 5].flatMap((run) =>
    recordRun(matchBetween(broadside, car(', MG front')), run).frames.map(({ log }) =>
      log
        .filter(({ vehicle, text }) => vehicle === 0 && / fires/.test(text))
        .map(({ text }) => /left\)|right\)/.exec(text)[0]),
    ),
  );
  expect(new Set(fired.map(String))).toEqual(new Set(['', 'left)', 'right)']));
});

describe('results', () => {
  test('the order of the vehicles makes no difference, nor how the runs are shared out', () => {
    const [a, b] = [car(', RR front'), car(', VMG front')];
    const whole = fightRuns(matchBetween(a, b), 0, 20);
    const swapped = addTally(fightRuns(matchBetween(b, a), 7, 20), fightRuns(matchBetween(b, a), 0, 7));
    expect(swapped.vehicles.toReversed()).toEqual(whole.vehicles);
  });

  test('a mirror match is a tie', () => {
    expect(standing(120, car(', VMG front'), car(', VMG front')).leaders).toEqual([0, 1]);
  });

  test.each([
    ['more armor', car(', VMG front', 'Armor: F55, R45, L45, B45, T5, U5'), car(', VMG front')],
    ['a linked second gun', car(', 2 linked MGs front'), car(', MG front')],
    [
      'metal against machine guns',
      car(', 2 linked MGs front', 'Metal armor: F6, R6, L6, B6, T1, U1'),
      car(', 2 linked MGs front', 'Armor: F30, R30, L30, B30, T5, U5'),
    ],
    ['a ramplate on an unarmed car', car(', ramplate'), car('')],
  ])('%s wins', (_, better, plain) => {
    expect(standing(80, better, plain).leaders).toEqual([0]);
  });

  test('Wilson’s interval for 50 of 100 is 40.4% to 59.6%', () => {
    expect(intervalOf(50, 100).map((share) => share.toFixed(3))).toEqual(['0.404', '0.596']);
  });
});

test('a truck is refused by name, as are one vehicle and seven', () => {
  const bus = stock.find(({ name }) => name === 'Last Stop');
  expect(contestRefusal({ designs: [fit[0], bus], rules: RULES })).toMatch(/^Last Stop cannot be simulated/);
  for (const count of [1, 7])
    expect(contestRefusal({ designs: fit.slice(0, count), rules: RULES })).toContain('2 to 6');
});

test('equipment that plays no part is named', () => {
  const [vehicle] = matchBetween(
    car(' w/body armor and heavy pistol, MG front, grenade launcher back, radar, spoiler, fire extinguisher'),
    fit[0],
  ).vehicles;
  expect(ignoredEquipment(vehicle).toSorted()).toEqual(['Grenade Launcher', 'Heavy Pistol', 'Radar']);
});
