import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newFitting } from '@/lib/design/create';
import { ODDS_SCHEMAS } from '@/lib/server/odds/schemas';
import { call } from '@/lib/server/testing/setup';
import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { mule } from '@/lib/testing/build';
import { POST as postRam } from './ram/route';
import { POST as postShot } from './shot/route';

const KART = { text: kart() };
/** Over 4,000 lb, so of damage modifier 1, with a machine gun in front. */
const MULE = { design: mule() };
const withParts = (parts: string) => ({
  text: `Luxury, hvy. suspension, super power plant, 4 PR tires, ${parts}. Armor: F30, R30, L30, B30, T10, U10.`,
});

/** A car's side, near and slow: no modifier at all. */
const SHOT = { attacker: KART, target: MULE, range: 2, speed: 20, targetSpeed: 20, arc: 'front', side: 'left' };
const RAM = { attacker: KART, target: MULE, kind: 'head-on', speed: 20, targetSpeed: 20 };

const shot = (fields = {}) => call(postShot, { body: { ...SHOT, ...fields } });
const ram = (fields = {}) => call(postRam, { body: { ...RAM, ...fields } });
const shotsOf = async (fields = {}) => (await (await shot(fields)).json()).shots;
const ramOf = async (fields = {}) => (await ram(fields)).json();

describe('a shot', () => {
  test('p. 27: a machine gun with a computer, point blank at a cycle’s tire at night, needs 10', async () => {
    const attacker = withParts('driver w/targeting computer, MG front');
    const aim = { target: { kind: 'cycle' }, part: 'tire', range: 0.5, visibility: 'dark' };
    const answer = await (await shot({ attacker, ...aim })).json();
    expect(ODDS_SCHEMAS.ShotOdds.parse(answer)).toEqual(answer);
    const [gun] = answer.shots;
    expect(gun).toMatchObject({ weapon: 'Machine Gun', toHit: 7, needs: 10, damage: '1d' });
    expect(gun.modifiers.map(({ value }) => value).sort()).toEqual([-2, -3, -3, 1, 4]);
    expect(gun.chance).toBeCloseTo(6 / 36);
    expect(gun.damageOnHit).toBeCloseTo(3.5);
    expect(gun.meanDamage).toBeCloseTo(3.5 / 6);
  });

  test.each([
    [{}, 7],
    [{ part: null, sustained: null, surface: null, rules: null }, 7],
    [{ target: KART, side: 'front' }, 9],
    [{ range: 8, targetSpeed: 40 }, 11],
    [{ speed: 0, targetSpeed: 0 }, 5],
    [{ sustained: 1 }, 6],
    [{ sustained: 9 }, 5],
    [{ maneuver: 3 }, 10],
    [{ surface: 'oil' }, 8],
    [{ painted: true }, 9],
    [{ wounded: true }, 9],
    [{ smoke: 1 }, 9],
    [{ from: 'front' }, 9],
    [{ inRubble: true }, 11],
    [{ blinded: true }, 17],
  ])('pp. 26-28: with %j, a machine gun needs %i', async (fields, needs) => {
    expect(await shotsOf(fields)).toMatchObject([{ needs }]);
  });

  test('only aimed weapons that bear are listed, each with the best of the crew', async () => {
    const attacker = withParts(
      'driver, gunner w/hi-res targeting computer, MG front, RR back, MD back, laser in turret',
    );
    expect(await shotsOf({ attacker, arc: 'back' })).toMatchObject([
      { weapon: 'Recoilless Rifle', needs: 5 },
      { weapon: 'Laser', needs: 4 },
    ]);
    expect(await shotsOf({ arc: 'back' })).toEqual([]);
  });
});

describe('a ram', () => {
  test('p. 19: at 40 mph and a roll of 14, the Kart gives 9 and takes 14', async () => {
    const answer = await ramOf({ roll: 14 });
    expect(ODDS_SCHEMAS.RamOdds.parse(answer)).toEqual(answer);
    expect(answer).toMatchObject({ collisionSpeed: 40, dice: 3, plus: 0, given: 9, taken: 14 });
  });

  test('with no roll, damage is the mean, and 1d-2 is never less than nothing', async () => {
    expect((await ramOf()).taken).toBeCloseTo(10.5);
    const slow = await ramOf({ speed: 10, targetSpeed: 0 });
    expect(slow).toMatchObject({ dice: 1, plus: -2 });
    expect(slow.taken).toBeCloseTo((1 + 2 + 3 + 4) / 6);
    expect((await ramOf({ speed: 10, targetSpeed: 0, roll: 6 })).taken).toBe(4);
  });

  test.each([
    [{ kind: 'head-on' }, [100, 10, 0]],
    [{ kind: 'rear-end' }, [20, 50, 50]],
    [{ kind: 't-bone' }, [60, 30, 40]],
    [{ kind: 'sideswipe' }, [5, 60, 40]],
    [{ kind: 'sideswipe', opposite: true }, [25, 60, 40]],
  ])('pp. 20-21: like cars at 60 and 40, %j', async (fields, [collisionSpeed, speedAfter, targetSpeedAfter]) => {
    const answer = await ramOf({ attacker: MULE, speed: 60, targetSpeed: 40, ...fields });
    expect(answer).toMatchObject({ collisionSpeed, speedAfter, targetSpeedAfter });
  });

  test('p. 57: a ramplate gives twice and takes half', async () => {
    expect(await ramOf({ attacker: withParts('driver, ramplate'), roll: 14 })).toMatchObject({ given: 28, taken: 7 });
  });

  test.each([1, 2])('p. 57: bumper spikes add one die, where a design lists %i sets', async (sets) => {
    const spikes = Array.from({ length: sets }, () => ({ ...newFitting('bumper-spikes'), side: 'front' }));
    const attacker = { design: mule({}, (draft) => void (draft.units[0].fittings = spikes)) };
    expect(await ramOf({ attacker, roll: 14, spikeRoll: 4 })).toMatchObject({ spikeDice: 1, given: 18, taken: 14 });
    expect((await ramOf({ attacker, roll: 14 })).given).toBeCloseTo(17.5);
  });
});

const UNREAD = { text: kart({ extra: UNKNOWN_PART }) };

test.each([
  [shot, { range: -1 }, 400, 'range: Give a number of inches from 0 to 200.'],
  [shot, { arc: 'top' }, 400, 'arc: Give one of front, right, left or back.'],
  [shot, { manouver: 3 }, 400, 'There is no field "manouver".'],
  [shot, { attacker: undefined }, 400, 'attacker: Give the vehicle'],
  [shot, { target: {} }, 400, 'target.design: Send the vehicle'],
  [shot, { target: { ...KART, kind: 'car' } }, 400, 'not as both'],
  [shot, { target: { design: { units: 3 } } }, 400, 'target.design'],
  [shot, { rules: 'chess' }, 400, 'rules: '],
  [shot, { attacker: { text: 'Hello.' } }, 422, 'attacker.text: '],
  [shot, { attacker: UNREAD }, 422, `attacker.text: “${UNKNOWN_PART}” was not understood.`],
  [shot, { part: 'rider' }, 422, 'part: '],
  [shot, { from: 'right' }, 422, 'cannot be seen'],
  [ram, { target: UNREAD }, 422, 'target.text: '],
  [ram, { target: { design: { ...mule(), doubts: [{ text: 'ramplait' }] } } }, 422, 'target.design: “ramplait”'],
  [ram, { speed: 301 }, 400, 'speed: Give a number of mph from 0 to 300.'],
  [ram, { roll: 3.5 }, 400, 'whole number'],
  [ram, { roll: 2 }, 422, 'roll: 3 dice total from 3 to 18.'],
  [ram, { roll: 19 }, 422, 'roll: 3 dice total from 3 to 18.'],
  [ram, { spikeRoll: 4 }, 422, 'spikeRoll: No dice'],
  [ram, { kind: 'rear-end' }, 422, 'must be the faster'],
])('refusal %#', async (post, fields, status, words) => {
  const response = await post(fields);
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(words)]);
});

test('no value in any field gives a 500, or a figure that is no number', async () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.double({ min: 0, max: 300, noNaN: true }));
  for (const [post, request, answer] of [
    [shot, ODDS_SCHEMAS.ShotRequest, ODDS_SCHEMAS.ShotOdds],
    [ram, ODDS_SCHEMAS.RamRequest, ODDS_SCHEMAS.RamOdds],
  ] as const) {
    const property = fc.asyncProperty(fc.constantFrom(...Object.keys(request.shape)), value, async (field, sent) => {
      const response = await post({ attacker: MULE, [field]: sent });
      expect([200, 400, 422]).toContain(response.status);
      if (response.ok) answer.parse(await response.json());
    });
    await fc.assert(property, { seed: 17, numRuns: 150 });
  }
});
