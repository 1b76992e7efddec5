import { describe, expect, test } from 'vitest';
import { replay } from '@/lib/play/log';
import { play } from './game';
import { cupOf, shootingOrder } from './movement';
import { lastStanding, NEW_GAME, type GeoffAction, type ActionOf, type GeoffGame, type GeoffMove } from './state';
import type { TypeId } from './tables';
import { tokensLeft } from './tokens';
import { newVehicle, newWarband } from './warband';

const [RED, BLUE] = [0, 1];
const [CHIEF, BIKE, BUS, BLUE_CHIEF, BLUE_CAR] = [0, 1, 2, 3, 4] as const;
const NEXT: GeoffAction = { type: 'next-phase' };

function join(...types: TypeId[]): GeoffAction {
  return { type: 'join', warband: { ...newWarband(), vehicles: types.map((type, at) => newVehicle(type, at === 0)) } };
}

function after(game: GeoffGame, ...actions: GeoffAction[]): GeoffGame {
  const { log, refusal } = replay(game, play, actions);
  if (refusal) throw new Error(refusal);
  return log.state;
}

const refusal = (game: GeoffGame, ...actions: GeoffAction[]): string | null => replay(game, play, actions).refusal;
const moves = (vehicle: number, move: GeoffMove = 'steady'): GeoffAction[] => [
  { type: 'draw', band: vehicle < BLUE_CHIEF ? RED : BLUE },
  { type: 'move', vehicle, move },
];
const token = (vehicle: number, use: ActionOf<'token'>['use']): GeoffAction => ({ type: 'token', vehicle, use });
const ram = (vehicle: number, target: number, roll = 10, targetRoll = 1): GeoffAction => ({
  type: 'ram',
  vehicle,
  target,
  roll,
  targetRoll,
});
const shot = (vehicle: number, target: number, rolls: number[], saves: number[] = []): ActionOf<'shoot'> => ({
  type: 'shoot',
  vehicle,
  target,
  range: 2,
  useSave: true,
  rolls,
  saves,
});
const hold = (vehicle: number): GeoffAction => ({ type: 'hold-fire', vehicle });

const setup = after(NEW_GAME, join(3, 1, 5), join(2, 3));
const start = after(setup, NEXT);
/** Red moves its bus, chief and bike; then Blue its car and chief. */
const moved = (how: Record<number, GeoffMove> = {}, game = start): GeoffGame =>
  after(game, ...[BUS, CHIEF, BIKE, BLUE_CAR, BLUE_CHIEF].flatMap((id) => moves(id, how[id])), NEXT);
const endTurn = (game: GeoffGame): GeoffGame => after(game, ...shootingOrder(game).map(({ id }) => hold(id)), NEXT);

describe('the cup', () => {
  test('a game needs two warbands, and keeps to the order of its phases', () => {
    expect(refusal(NEW_GAME, join(3), NEXT)).toContain('two warbands');
    expect(refusal(start, token(CHIEF, 'focus'))).toContain('Rule: Turn sequence');
    expect(refusal(start, NEXT)).toContain('5 vehicles must still move');
  });

  test('it holds a die for each vehicle, and only the colour drawn may move', () => {
    expect(cupOf(start)).toEqual([RED, RED, RED, BLUE, BLUE]);
    expect(cupOf(after(start, { type: 'draw', band: BLUE }))).toEqual([RED, RED, RED, BLUE]);
    expect(refusal(start, { type: 'draw', band: BLUE }, { type: 'move', vehicle: BUS, move: 'steady' })).toContain(
      'Dice cup',
    );
    expect(refusal(start, ...moves(BUS), ...moves(BUS))).toContain('has moved');
    expect(refusal(start, ...moves(BLUE_CAR), ...moves(BLUE_CHIEF), { type: 'draw', band: BLUE })).toContain(
      'no die left',
    );
  });

  test('each warband numbers its own dice, and shooting alternates from the first drawn', () => {
    expect(moved().vehicles.map(({ die }) => die)).toEqual([2, 3, 1, 2, 1]);
    expect(shootingOrder(moved()).map(({ id }) => id)).toEqual([BUS, BLUE_CAR, CHIEF, BLUE_CHIEF, BIKE]);
    expect(shootingOrder(after(moved(), NEXT, hold(BUS))).map(({ id }) => id)).toEqual([
      BLUE_CAR,
      CHIEF,
      BLUE_CHIEF,
      BIKE,
    ]);
    expect(refusal(moved(), NEXT, hold(CHIEF))).toContain('not next');
  });

  test('three warbands shoot in the order of their first dice', () => {
    const turn = [2, 0, 1].flatMap((id): GeoffAction[] => [
      { type: 'draw', band: id },
      { type: 'move', vehicle: id, move: 'steady' },
    ]);
    expect(shootingOrder(after(NEW_GAME, join(3), join(3), join(3), NEXT, ...turn)).map(({ id }) => id)).toEqual([
      2, 0, 1,
    ]);
  });
});

describe('stress', () => {
  const stressed = moved({ [BUS]: 'stressful' });

  test('it forbids shooting and evading, until a token removes it', () => {
    expect(refusal(stressed, NEXT, shot(BUS, BLUE_CAR, [5, 5]))).toMatch(/cannot shoot.*Rule: Stress/);
    expect(refusal(stressed, token(BUS, 'evade'))).toMatch(/evade.*Rule: Stress/);
    expect(refusal(stressed, token(BUS, 'unstress'), NEXT, shot(BUS, BLUE_CAR, [5, 5]))).toBeNull();
  });

  test('it outlasts the turn, forbids another stressful maneuver, and goes with a steady one', () => {
    const next = endTurn(after(stressed, NEXT));
    expect(refusal(next, ...moves(BUS, 'stressful'))).toContain('Rule: Stress');
    expect(after(next, ...moves(BUS)).vehicles[BUS]?.stressed).toBe(false);
  });

  test('it can be switched off', () => {
    const game = after(
      setup,
      { type: 'options', stress: false, tokens: 3 },
      NEXT,
      ...moves(BUS, 'stressful'),
      ram(BUS, BLUE_CAR),
    );
    expect(game.vehicles.filter((vehicle) => vehicle.stressed)).toEqual([]);
  });
});

describe('tokens', () => {
  test.each([
    ['a third on the chief', [token(CHIEF, 'focus'), token(CHIEF, 'evade'), token(CHIEF, 'save')], 'only two'],
    ['a second on a friend', [token(BUS, 'focus'), token(BUS, 'evade')], 'its one token'],
    [
      'a fourth in all',
      [token(CHIEF, 'focus'), token(CHIEF, 'evade'), token(BUS, 'save'), token(BIKE, 'save')],
      'all 3',
    ],
  ])('%s is refused', (_, actions, words) => {
    expect(refusal(moved(), ...actions)).toMatch(new RegExp(`${words}.*Rule: War chief tokens`));
  });

  test('markers go, and tokens come back, at the end of the turn', () => {
    const spent = after(moved(), token(CHIEF, 'focus'), token(BUS, 'evade'), token(BIKE, 'save'), NEXT);
    expect([tokensLeft(spent, RED), tokensLeft(endTurn(spent), RED)]).toEqual([0, 3]);
    expect(endTurn(spent).vehicles.flatMap(({ markers }) => markers)).toEqual([]);
  });
});

describe('shooting', () => {
  test('each hit takes a structure point, and range is limited', () => {
    expect(after(moved(), NEXT, shot(BUS, BLUE_CAR, [5, 4])).vehicles[BLUE_CAR]?.structure).toBe(5);
    expect(refusal(moved(), NEXT, { ...shot(BUS, BLUE_CAR, [5, 4]), range: 3 })).toContain('only range band 2');
  });

  test('a save marker covers every hit of one attack; the chief’s save covers them all', () => {
    const once = after(moved(), token(BLUE_CAR, 'save'), NEXT, shot(BUS, BLUE_CAR, [9, 9], [8, 7]), hold(BLUE_CAR));
    expect(once.vehicles[BLUE_CAR]).toMatchObject({ structure: 5, markers: [] });
    expect(refusal(once, shot(CHIEF, BLUE_CAR, [9, 9], [8, 8]))).toContain('0 saves');
    const twice = after(
      moved(),
      NEXT,
      shot(BUS, BLUE_CHIEF, [6, 5], [8]),
      hold(BLUE_CAR),
      shot(CHIEF, BLUE_CHIEF, [6, 6], [10, 1]),
    );
    expect(twice.vehicles[BLUE_CHIEF]?.structure).toBe(3);
  });

  test('a destroyed vehicle loses its shot and its die', () => {
    const game = after(moved(), NEXT, hold(BUS), shot(BLUE_CAR, BIKE, [7, 7]));
    expect(shootingOrder(game).map(({ id }) => id)).toEqual([CHIEF, BLUE_CHIEF]);
    expect(cupOf(endTurn(game))).toEqual([RED, RED, BLUE, BLUE]);
  });

  test('a search takes the whole turn, and finds the objective', () => {
    const game = after(moved({ [BUS]: 'search' }), NEXT);
    expect(refusal(game, shot(BUS, BLUE_CAR, [5, 5]))).toContain('Rule: Objectives');
    expect([game, endTurn(game)].map(({ vehicles }) => vehicles[BUS]?.objectives)).toEqual([0, 1]);
  });
});

describe('ramming', () => {
  test('bikes, stationary vehicles and second rams are refused', () => {
    expect(refusal(start, ...moves(BIKE), ram(BIKE, BLUE_CAR))).toMatch(/bikes and trikes.*Rule: Ramming/);
    expect(refusal(start, ...moves(BUS, 'stationary'), ram(BUS, BLUE_CAR))).toContain('as it moves');
    expect(refusal(start, ...moves(BUS), ram(BUS, BLUE_CAR), ram(BUS, BLUE_CAR))).toContain('only once');
  });

  test('both roll, a chief has no save, and the victim is stressed', () => {
    const { vehicles } = after(start, ...moves(CHIEF), ram(CHIEF, BLUE_CHIEF, 5, 9));
    expect(vehicles[BLUE_CHIEF]).toMatchObject({ structure: 3, stressed: true });
    expect(vehicles[CHIEF]).toMatchObject({ structure: 5, stressed: false });
  });

  test('a warband that loses its only vehicle has no tokens, and the other stands alone', () => {
    const game = after(NEW_GAME, join(5), join(1), NEXT, ...moves(0), ram(0, 1));
    expect([cupOf(game), tokensLeft(game, BLUE), lastStanding(game)]).toEqual([[], 0, RED]);
  });
});
