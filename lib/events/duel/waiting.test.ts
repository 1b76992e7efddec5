import { expect, test } from 'vitest';
import { luxury } from '@/lib/testing/fights';
import { FRONT, table } from '@/lib/testing/shared-duel';
import { awaited, headlineOf, promptFor } from './prompts';
import { viewOf } from './views';

const harm = (entry, points, part = '0/c1') => ({ type: 'deed', entry, deed: { type: 'mark', part, points } });
const pass = (entry, until = 'turn') => ({ type: 'ready', entry, until });
const waitedFor = (duel) => awaited(viewOf(duel, null)).map(({ entry }) => entry);
const promptOf = (duel, nth) => {
  const view = viewOf(duel, { entry: duel.contenders[nth].entry });
  return promptFor(view, view.vehicles[nth]).text;
};

test.each([
  ['unconscious', 2],
  ['dead', 3],
])('p. 30: a car whose only driver is %s goes straight on, 5 mph slower each turn, and is asked nothing', (_, hits) => {
  const { duel, must, moveAll, sheets } = table([0, 10]);
  must(harm('bob', hits));
  expect(promptOf(duel, 1)).toBe('No driver: move it 1" straight on.');
  for (const speed of [5, 0, 0]) {
    moveAll();
    expect(waitedFor(duel)).toEqual(['ann']);
    must(pass('ann'));
    expect(sheets()[1].speed).toBe(speed);
  }
  expect(duel.state).toMatchObject({ turn: 4, phase: 1 });
});

test('a surviving gunner is waited for until he has fired, and again in the next turn', () => {
  const { duel, must } = table([0, 0], false, luxury('driver, gunner, MG back'));
  must(harm('bob', 3));
  must(pass('ann'));
  expect([duel.state.turn, waitedFor(duel)]).toEqual([1, ['bob']]);
  const aim = { range: 2, arc: 'back', side: 'front' };
  must({ type: 'shoot', entry: 'bob', target: 'ann', trigger: '0/w1', gunner: '0/c2', aim }, 2);
  expect([duel.state.turn, waitedFor(duel)]).toEqual([2, ['ann', 'bob']]);
});

test('a car with no power and no weapon is out of the fight, though its driver is well', () => {
  const { duel, must } = table([0, 0], false, luxury('driver'));
  expect(waitedFor(duel)).toEqual(['ann', 'bob']);
  must(harm('bob', duel.contenders[1].vehicle.components.get('0/plant').dp, '0/plant'));
  expect(waitedFor(duel)).toEqual(['ann']);
});

test('its player can ask to be waited for in this turn, as for a weapon on automatic', () => {
  const { duel, must } = table([0, 0]);
  must(harm('bob', 3));
  must(pass('bob', null));
  must(pass('ann'));
  expect(waitedFor(duel)).toEqual(['bob']);
  must(pass('bob'));
  expect([duel.state.turn, waitedFor(duel)]).toEqual([2, ['ann']]);
});

test('to others, it looks like a player who passed during the moves', () => {
  const [dead, passing] = [table([10, 0]), table([10, 0])];
  dead.must(harm('bob', 3));
  passing.must(pass('bob'));
  const expectAlike = (ready) => {
    expect(viewOf(dead.duel, { entry: 'ann' })).toEqual(viewOf(passing.duel, { entry: 'ann' }));
    expect(viewOf(dead.duel, null).vehicles[1].ready).toBe(ready);
  };
  expectAlike(false);
  for (const { moveAll } of [dead, passing]) moveAll();
  expectAlike(true);
});

test.each([false, true])('the server makes the rolls that are forced on a wreck (typed dice: %s)', (typedDice) => {
  const { duel, must, moveAll, shot } = table([30, 50], typedDice);
  must(harm('bob', 3));
  must({ type: 'status', entry: 'bob', status: -2 });
  moveAll();
  const dice = [8, 3, 4];
  must({ ...shot, aim: { ...shot.aim, side: 'right' } }, ...(typedDice ? [] : dice));
  if (typedDice) for (const value of dice) must({ type: 'roll', entry: 'ann', value });
  must(pass('ann', 'phase'), 6);
  expect([duel.state.phase, duel.lines.some(({ open }) => open === 'Rolls 6: control kept.')]).toEqual([2, true]);
});

test('with only wrecks left, the clock waits for the referee', () => {
  const { duel, must } = table([0, 0]);
  for (const entry of ['ann', 'bob']) must(harm(entry, 3));
  must({ type: 'kill', entry: 'bob', kind: 'mobility', scored: true });
  expect(duel.state).toMatchObject({ turn: 1, phase: 1 });
  expect(headlineOf(viewOf(duel, null))).toContain('the referee');
});

const HEAD_ON = { type: 'ram', entry: 'ann', target: 'bob', kind: 'head-on', contact: FRONT, targetContact: FRONT };

// Equal weights halve both speeds: 15 less 10 leaves Ann at 5 mph, at which a new move would be half an inch.
test('p. 20: a car that rams in its move completes that move, and is not given another', () => {
  const { duel, must, tryTo, sheets } = table([30, 20]);
  must(HEAD_ON, 10);
  expect([sheets()[0].speed, promptOf(duel, 0)]).toEqual([5, 'Finish your move of 1".']);
  expect(tryTo({ type: 'deed', entry: 'ann', deed: { type: 'speed', speed: 10 } })).toContain('before the move');
  must({ type: 'moved', entry: 'ann' });
  must({ type: 'end-phase' });
  expect(viewOf(duel, null).order).toEqual([]);
});

test('a car that is slowed in its move keeps its place in the order', () => {
  const { duel, must } = table([30, 20]);
  must({ ...HEAD_ON, kind: 't-bone', targetContact: { unit: 0, side: 'right' } }, 3);
  expect(viewOf(duel, null).vehicles.map(({ speed }) => speed)).toEqual([15, 20]);
  expect(headlineOf(viewOf(duel, null))).toBe('ann is finishing a move of 1".');
});

test('p. 20: a car that runs into the back of one as heavy does not complete its move', () => {
  const { duel, must } = table([30, 20]);
  must({ ...HEAD_ON, kind: 'rear-end', targetContact: { unit: 0, side: 'back' } }, 1);
  expect(viewOf(duel, null).order).toEqual([{ entry: 'bob', inches: 1 }]);
});

test('a car that a wall stops in its move has moved', () => {
  const { duel, must } = table([20, 10]);
  must({ type: 'deed', entry: 'ann', deed: { type: 'wall', kind: 'head-on', contact: FRONT } }, 3);
  expect(viewOf(duel, null)).toMatchObject({ order: [{ entry: 'bob' }], vehicles: [{ moved: true, speed: 0 }, {}] });
});
