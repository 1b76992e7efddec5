import { expect, test } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { stockVehicles } from '@/lib/stock';
import { build, mule } from '@/lib/testing/build';
import type { Maneuver } from '@/lib/combat/actions';
import { answerRange } from '@/lib/combat/state';
import { acceleration, currentHc, firingPenalty } from '@/lib/combat/condition';
import { planCorner } from '@/lib/combat/corner';
import { type PlayAction, NEW_GAME, reducerFor, remainingRolls, type Game } from './game';
import { gunsOf, shotsLeft } from '@/lib/combat/guns';
import { targetsOf } from '@/lib/combat/paths';
import { replay } from './log';
import { allowedModifier, BEND_ANGLES, bendDifficulty, fishtailsAfter } from '@/lib/combat/tables';
import { tiresOf, vehicleOf, type CombatVehicle } from '@/lib/combat/vehicle';

const car = vehicleOf(mule(), resolveRuleset());
const roll = (value: number): PlayAction => ({ type: 'roll', value });
const start = (speed: number): PlayAction[] => [{ type: 'start', speed }, roll(1)];
const move = (kind: Maneuver['kind'], size = 0, tail = 0): PlayAction => ({
  type: 'maneuver',
  maneuver: { kind, size, tail },
});
const NEXT: PlayAction = { type: 'next-phase' };

function play(vehicle: CombatVehicle, actions: PlayAction[], from = NEW_GAME): Game {
  const { log, refusal } = replay(from, reducerFor(vehicle), actions);
  expect(refusal).toBeNull();
  return log.state;
}

let seed = 8;
const die = (sides: number): number => 1 + Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * sides);

test('the bends, and the six ways to turn 90 degrees', () => {
  expect(BEND_ANGLES.map((degrees) => bendDifficulty(degrees, true))).toEqual([0, 1, 2, 3, 4, 6]);
  const plans = planCorner({ vehicle: car, sheet: play(car, start(60)).sheet }, 90);
  const totals = new Set(plans.map(({ bends, difficulty }) => `${bends.length}: D${difficulty}`));
  expect([...totals].sort()).toEqual(['1: D6', '2: D4', '3: D3', '4: D2', '5: D1', '6: D0']);
});

test('a 30-degree bend, or D3 of braking, allows no severe fishtail', () => {
  for (const before of [{ degrees: 30 }, { brakingDifficulty: 3 }]) {
    expect(fishtailsAfter(before).map(({ name }) => name)).toEqual(['Light', 'Heavy']);
  }
});

test('the crash modifiers of HC 3 at 50, 80 and 190 mph', () => {
  expect([allowedModifier(1, 3, 50), allowedModifier(2, 3, 80), allowedModifier(8, 3, 190)]).toEqual([0, 0, 3]);
});

test.each([
  [move('bend', 15, 15), 2, -1, 30, 0, 0],
  [move('bend', 30, 30), 0, -3, 25, 0, 1],
  [move('bend', 45, 45), -3, -6, 20, 0, 2],
  [move('skid', 1), 2, -1, 30, 0, 0],
  [move('skid', 2), 1, -3, 25, 1, 1],
  [move('skid', 4), -1, -6, 20, 2, 2],
  [move('t-stop'), 0, null, 10, 1, 1],
  [move('bootlegger', 10), -4, null, 30, 1, 1],
])('at 30 mph, %j', (action, status, toHit, speed, front, back) => {
  const { sheet } = play(car, [...start(30), action]);
  expect([sheet.status, firingPenalty(sheet).toHit, sheet.speed]).toEqual([status, toHit, speed]);
  expect(['front', 'back'].map((end) => sheet.damage[`0/tire/${end}-left`] ?? 0)).toEqual([front, back]);
});

test('a firing penalty lasts five phases more', () => {
  const after = (phases: number): Game => play(car, [...start(30), move('skid', 2), ...Array(phases).fill(NEXT)]);
  expect([5, 6].map((phases) => firingPenalty(after(phases).sheet).toHit)).toEqual([-3, 0]);
});

test('the rulebook’s three maneuvers, pp. 10-11', () => {
  const classic = vehicleOf(mule({ suspension: 'improved' }), resolveRuleset({ rules: 'classic' }));
  const first = play(classic, [...start(60), move('drift')]);
  const second = play(classic, [NEXT, move('steep-drift')], first);
  const third = play(classic, [roll(2), NEXT, move('drift')], second);
  expect([first, second, third].map(({ sheet, waiting }) => [sheet.status, waiting?.question.detail[0]])).toEqual([
    [1, undefined],
    [-2, '2'],
    [-3, '3'],
  ]);
});

test('a corner’s odds agree with a seeded simulation', () => {
  const from = play(car, [...start(90), { type: 'hazard', hazard: 3 }, NEXT, NEXT, NEXT]);
  const plan = planCorner({ vehicle: car, sheet: from.sheet }, 135).find(({ bends }) => bends.length === 3);
  const getsRound = (): boolean => {
    let game = from;
    for (const { degrees } of plan?.bends ?? []) {
      game = play(car, [move('bend', degrees)], game);
      if (game.waiting?.question.label === 'Control roll') game = play(car, [roll(die(6))], game);
      if (game.waiting) return false;
      game = play(car, [NEXT], game);
    }
    return true;
  };
  expect(plan?.chance).toBeLessThan(1);
  expect(Array.from({ length: 1000 }, getsRound).filter(Boolean).length / 1000).toBeCloseTo(plan?.chance ?? NaN, 1);
});

test('p. 30: 8 points of metal stop 24 of a 29-point collision, and 4 remain', () => {
  const design = mule({}, ({ units: [unit] }) => void (unit && (unit.armor.points.front = { metal: 8, plastic: 0 })));
  const hit = { unit: 0, target: 'front', damage: 29, kind: 'collision' } as const;
  const { sheet } = play(vehicleOf(design, resolveRuleset()), [{ type: 'hit', hit }]);
  expect(sheet.damage).toMatchObject({ '0/armor/front/metal': 4, '0/plant': 2 });
});

test('a front flamethrower burns its own armor from 30 mph', () => {
  const design = mule({ weapons: [['flamethrower', 'front']] });
  const shot: PlayAction = { type: 'fire', weapon: `0/${design.units[0]?.weapons[0]?.id}`, ahead: false };
  const vehicle = vehicleOf(design, resolveRuleset());
  expect(play(vehicle, [...start(25), shot]).waiting).toBeNull();
  expect(play(vehicle, [...start(30), shot, roll(4)]).sheet.damage).toEqual({ '0/armor/front/plastic': 4 });
});

function luxuryWith(parts: string): CombatVehicle {
  const text = `Test -- Luxury, heavy suspension, large power plant, 4 PR tires, driver, ${parts}. Armor: F5, R5, L5, B5, T5, U5.`;
  const [report] = checkText(text, resolveRuleset());
  expect(report.unread).toEqual([]);
  return vehicleOf(report.design, resolveRuleset());
}

test('leaning out adds D2 for that turn only', () => {
  const leaning = play(car, [...start(20), { type: 'lean-out' }, move('bend', 30)]);
  expect(leaning.sheet.status).toBe(3 - 1 - 2);
  expect(play(car, [{ type: 'end-turn' }, move('bend', 30)], leaning).sheet.status).toBe(3 - 1);
});

test('a prone pedestrian is a D3 obstacle', () => {
  let game = play(car, [...start(20), { type: 'hazard', hazard: 'prone-pedestrian' }]);
  while (game.waiting) game = play(car, [roll(answerRange(game.waiting.question)[0])], game);
  expect(game.sheet.status).toBe(0);
});

test('firing a spinal gun is a D2 hazard', () => {
  const vehicle = luxuryWith('spinal-mounted blast cannon front');
  const weapon = `0/${vehicle.design.units[0].weapons[0].id}`;
  expect(play(vehicle, [...start(20), { type: 'fire', weapon, ahead: false }]).sheet.status).toBe(1);
});

test('component armor is lost before the plant that it covers', () => {
  const vehicle = luxuryWith('10 points of component armor around the power plant');
  const { sheet } = play(vehicle, [
    { type: 'hit', hit: { unit: 0, target: 'front', damage: 5 + 10 + 3, kind: 'plain' } },
  ]);
  expect(sheet.damage['0/plant']).toBe(3);
});

test('off-road, an airdam takes the underbody’s damage', () => {
  const vehicle = vehicleOf(mule({ suspension: 'off-road', fittings: ['airdam'] }), resolveRuleset());
  const { notes } = play(vehicle, [
    ...start(30),
    { type: 'surface', surface: 'off-road' },
    { type: 'end-turn' },
    roll(2),
  ]);
  expect(notes).toContain('Airdam takes 1: 29 left.');
});

test.each(stockVehicles())('every side of $id takes a hit', ({ design, rules }) => {
  const vehicle = vehicleOf(design, resolveRuleset({ rules }));
  for (const unit of design.units.keys()) {
    for (const { target } of targetsOf(vehicle, unit)) {
      let game = play(vehicle, [...start(40), { type: 'hit', hit: { unit, target, damage: 150, kind: 'burst' } }]);
      while (game.waiting) {
        const [least, most] = answerRange(game.waiting.question);
        game = play(vehicle, [roll(least - 1 + die(most - least + 1))], game);
      }
      expect(game.notes.join(' ')).toMatch(/takes|stops|hit nothing more/);
      for (const [key, lost] of Object.entries(game.sheet.damage))
        expect(lost).toBeLessThanOrEqual(vehicle.components.get(key)?.dp ?? 0);
    }
  }
});

test('a trailer’s parts are told from its tractor’s', () => {
  const { design, rules } = stockVehicles().find(({ id }) => id === 'bill-of-lading');
  const rig = vehicleOf(design, resolveRuleset({ rules }));
  const names = tiresOf(rig).map(({ name }) => name);
  expect(new Set(names).size).toBe(18);
  expect(names).toEqual(expect.arrayContaining(['Back left tire', 'Trailer back left tire']));
});

test('a link fires those of its weapons that are left, and they have fired until the turn ends', () => {
  const vehicle = luxuryWith('3 linked MGs front, RL back');
  const gunsAfter = ({ sheet }: Game) =>
    gunsOf(vehicle).map((gun) => ({
      key: gun.key,
      shots: shotsLeft({ vehicle, sheet }, gun),
      firedThisTurn: sheet.lastFired[gun.key] === sheet.turn,
    }));
  const destroy = (nth: number): PlayAction => ({ type: 'mark', part: gunsAfter(NEW_GAME)[nth].key, points: 3 });
  const volley: PlayAction = { type: 'fire-link', link: 0, ahead: false };

  const fired = play(vehicle, [...start(20), destroy(1), volley]);
  expect(gunsAfter(fired).map(({ shots }) => shots)).toEqual([19, 20, 19, 10]);
  expect(gunsAfter(fired).map(({ firedThisTurn }) => firedThisTurn)).toEqual([true, false, true, false]);
  expect(gunsAfter(play(vehicle, [{ type: 'end-turn' }], fired)).some(({ firedThisTurn }) => firedThisTurn)).toBe(
    false,
  );

  const silenced = play(vehicle, [destroy(0), destroy(2)], fired);
  expect(reducerFor(vehicle)(silenced, volley)).toEqual({ ok: false, reason: 'No weapon on that link can fire.' });
});

test('the rest of an action’s rolls can be made at once', () => {
  const debris = play(car, [...start(20), { type: 'hazard', hazard: 'debris' }, roll(1)]);
  const rolls = remainingRolls(car, debris, () => 5);
  expect(rolls).toEqual([roll(5), roll(5), roll(5)]);
  const { sheet, waiting } = play(car, rolls, debris);
  // Debris does 1d-3 to each tire.
  expect([Object.values(sheet.damage), waiting]).toEqual([[2, 2, 2], null]);
});

test('p. 26: from the side, a 6 finds a cycle’s plant, and the rest passes out', () => {
  const cycle = vehicleOf(build({ body: 'heavy-cycle', plant: 'large-cycle-power-plant' }), resolveRuleset());
  const { sheet } = play(cycle, [{ type: 'hit', hit: { unit: 0, target: 'left', damage: 9, kind: 'plain' } }, roll(6)]);
  expect(sheet.damage).toEqual({ '0/plant': 4 });
});

test('a lost tire drops the status to -6 and HC by 2, and a dead plant ends acceleration', () => {
  const lose = (part: string): PlayAction => ({ type: 'mark', part, points: car.components.get(part)?.dp ?? 0 });
  const { sheet } = play(car, [...start(30), lose('0/plant'), lose('0/tire/front-left'), roll(6)]);
  expect([sheet.status, currentHc({ vehicle: car, sheet }), acceleration({ vehicle: car, sheet })]).toEqual([-6, 1, 0]);
});

test('p. 25: a link leaves out a weapon that has fired this turn', () => {
  const vehicle = luxuryWith('gunner, 2 linked MDs back');
  const alone: PlayAction = { type: 'fire', weapon: gunsOf(vehicle)[0].key, ahead: false };
  const { sheet } = play(vehicle, [...start(20), alone, { type: 'fire-link', link: 0, ahead: false }]);
  expect(gunsOf(vehicle).map((gun) => shotsLeft({ vehicle, sheet }, gun))).toEqual([9, 9]);
});
