import { expect, test } from 'vitest';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { stockVehicles } from '@/lib/stock';
import { readOne, wren } from '@/lib/testing/reading';
import { tweaksOf } from './tweaks';

// F20, R15, L15, B20, T10, U10, for $11,450.
const { design } = readOne(wren('2 linked MGs front'));
const tweaksWithin = (budget, rules = 'pyramid') => tweaksOf(evaluate(design, resolveRuleset({ rules })), budget);
const labelled = (tweaks, start) => tweaks.find(({ label }) => label.startsWith(start));

test('every kind of change is tried, and linked weapons change together', async () => {
  const tweaks = await tweaksWithin(20_000);
  const unitAfter = (start) => labelled(tweaks, start).design.units[0];
  const load = { loads: [{ ammo: 'high-density', shots: 20 }] };
  expect(unitAfter('Fill each Machine Gun with High-Density').weapons).toMatchObject([load, load]);
  const [one, other] = unitAfter('Swap each Machine Gun').weapons;
  expect([one.item === 'machine-gun', other.item]).toEqual([false, one.item]);
  expect(unitAfter('Give the driver a Single-Weapon').crew[0].fittings).toMatchObject([
    { weapons: [one.id, other.id] },
  ]);
  // Metal weighs five times as much.
  expect(unitAfter('Change to metal').armor.points.front).toEqual({ plastic: 0, metal: 4 });
  expect(unitAfter('Move 10 points of armor from the sides to the front').armor.points).toMatchObject({
    front: { plastic: 30 },
    left: { plastic: 10 },
    right: { plastic: 10 },
  });
});

test('with no money to spare, armor pays for a change, up to a quarter of it', async () => {
  const tweaks = await tweaksWithin(evaluate(design, resolveRuleset()).figures.cost);
  // Its 90 points cost $20 each, so a quarter of them will not buy a $500 computer.
  expect(labelled(tweaks, 'Give the driver')).toBeUndefined();
  const richer = await tweaksWithin(evaluate(design, resolveRuleset()).figures.cost + 260);
  // $240 short, which is 12 points.
  expect(labelled(richer, 'Give the driver').label).toMatch(/Single-Weapon Computer, with 12 points less armor$/);
});

test('nothing is offered that draws a new warning, as a flamethrower in front does', async () => {
  // $9,900, and a Vulcan adds $1,200.
  const car = readOne(wren('MG front')).design;
  const labels = (await tweaksOf(evaluate(car, resolveRuleset()), 11_200)).map(({ label }) => label);
  expect(labels).toContain('Swap the Machine Gun for a Vulcan Machine Gun');
  expect(labels.join()).not.toContain('Flamethrower');
});

test('nothing comes from a book that is off', async () => {
  expect(labelled(await tweaksWithin(20_000, 'classic'), 'Fill each Machine Gun with Explosive')).toBeUndefined();
});

test.each(['gnat', 'plus-one', 'arbiter', 'long-division'])('each change to the %s is legal and new', async (id) => {
  const stock = stockVehicles().find((each) => each.id === id);
  const ruleset = resolveRuleset(stock);
  const before = JSON.stringify(stock.design);
  const tweaks = await tweaksOf(evaluate(stock.design, ruleset), ruleset.budget);
  expect(tweaks.length).toBeGreaterThan(5);
  for (const { design, label } of tweaks) expect(evaluate(design, ruleset).verdict, label).toBe('legal');
  expect(new Set([before, ...tweaks.map(({ design }) => JSON.stringify(design))]).size).toBe(tweaks.length + 1);
  expect(new Set(tweaks.map(({ label }) => label)).size).toBe(tweaks.length);
  expect(JSON.stringify(stock.design)).toBe(before);
});
