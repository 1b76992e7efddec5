import { expect, test } from 'vitest';
import { FRONT, table } from '@/lib/testing/shared-duel';
import { actionRefusal } from './refusals';
import { viewOf } from './views';

const RAM = { type: 'ram', entry: 'ann', target: 'bob', kind: 'sideswipe', contact: FRONT, targetContact: FRONT };
const hazard = (entry) => ({ type: 'deed', entry, deed: { type: 'hazard', hazard: 1 } });

/** What Ann's page works out from the JSON that it is sent, which must be what the server then answers. */
function expectRefused({ duel, tryTo }, action, reason) {
  const view = JSON.parse(JSON.stringify(viewOf(duel, { entry: 'ann' })));
  const now = { vehicle: duel.contenders[0].vehicle, sheet: view.vehicles[0].sheet };
  expect([actionRefusal(view, action, now), tryTo(action)]).toEqual(Array(2).fill(expect.stringContaining(reason)));
}

test('a page knows that a second ram in a phase would be refused', () => {
  const game = table([20, 20]);
  game.must(RAM);
  expectRefused(game, RAM, 'in this phase already');
});

test('a page knows what must wait for another’s roll', () => {
  const game = table([20, 50], true);
  game.must({ type: 'status', entry: 'bob', status: -3 });
  game.must(hazard('bob'));
  expectRefused(game, RAM, 'bob has a roll to make');
  expectRefused(game, { type: 'end-phase' }, 'bob has a roll to make');
});

test.each([
  [{ stage: 'setting-up' }, 'starting speed'],
  [{ stage: 'landing' }, 'phase is ending'],
  [{ paused: true }, 'paused'],
])('a page knows that rams, hazards and fire wait under %o', (state, reason) => {
  const game = table();
  Object.assign(game.duel.state, state);
  const deeds = [{ type: 'lean-out' }, { type: 'wall', kind: 'head-on', contact: FRONT }];
  for (const action of [RAM, hazard('ann'), game.shot, ...deeds.map((deed) => ({ type: 'deed', entry: 'ann', deed }))])
    expectRefused(game, action, reason);
});
