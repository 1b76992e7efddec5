import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { vehicleOf } from '@/lib/combat/vehicle';
import { designSchema } from '@/lib/design/schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { actionSchema, NEW_GAME, reducerFor, upgradeActions } from './game';
import { replay } from './log';

const games = readFileSync('lib/testing/frozen/games-1.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(games)('game %# of format 1 opens in the state that it had', ({ vehicle, game, sheet, waiting }) => {
  const reducer = reducerFor(vehicleOf(designSchema.parse(vehicle.design), resolveRuleset({ rules: vehicle.rules })));
  const actions = upgradeActions(game.version, game.actions).map((action) => actionSchema.parse(action));
  const { log, refusal } = replay(NEW_GAME, reducer, actions);
  expect(refusal).toBeNull();
  expect(Object.fromEntries(Object.keys(sheet).map((key) => [key, log.state.sheet[key]]))).toEqual(sheet);
  expect(log.state.waiting?.question.label ?? null).toBe(waiting);
});
