import { expect, test } from 'vitest';
import { accept, actionsOf, append, refuse, replay, undo, type Reducer } from './log';

const spend: Reducer<number, number> = (left, shots) =>
  shots > left ? refuse(`Only ${left} left.`) : accept(left - shots);

test('a forbidden action is refused with its reason', () => {
  expect(append(replay(5, spend, [2]).log, spend, 4)).toEqual({ ok: false, reason: 'Only 3 left.' });
});

test('undo goes back a step at a time, and stops at the start', () => {
  const { log } = replay(5, spend, [2, 1]);
  expect([log.state, undo(log).state, undo(undo(undo(log))).state]).toEqual([2, 3, 5]);
  expect(actionsOf(undo(log))).toEqual([2]);
});

test('a replay keeps what came before a refusal', () => {
  expect(replay(5, spend, [2, 9, 1])).toMatchObject({ log: { state: 3 }, refusal: 'Only 3 left.' });
});
