import { expect, test } from 'vitest';
import { defaultDesign } from './default';
import { edit } from './edits';
import { parseDesign } from './parse';

const refusal = (change) => parseDesign(edit(defaultDesign(), change)).message;

test('a design comes back as it went in', () => {
  expect(parseDesign(JSON.parse(JSON.stringify(defaultDesign())))).toEqual({ ok: true, design: defaultDesign() });
});

test.each([
  ['an unknown body', (d) => (d.units[0].body = 'tank'), 'units.0.body: There is no body "tank".'],
  [
    'half a point of armor',
    (d) => (d.units[0].armor.points.top.plastic = 0.5),
    'units.0.armor.points.top.plastic: Enter a whole',
  ],
  ['10,000 points of armor', (d) => (d.units[0].armor.points.top.plastic = 10_000), 'from 0 to 9,999'],
  ['a long name', (d) => (d.name = 'x'.repeat(121)), 'name: Use at most 120 characters.'],
  ['a misspelled field', (d) => (d.units[0].weapon = []), '"weapon"'],
  ['a missing wheel', (d) => d.units[0].wheels.pop(), 'units.0.wheels: '],
  ['a link to nothing', (d) => d.links.push({ item: 'link', weapons: ['w9'] }), 'links.0.weapons: '],
  [
    'ammunition for another gun',
    (d) => (d.units[0].weapons[0].loads = [{ ammo: 'heat', shots: 1, mods: [] }]),
    'no ammunition "heat"',
  ],
  ['personal gear on the body', (d) => d.units[0].fittings.push({ item: 'rifle', count: 1 }), 'belongs with a crew'],
  ['a repeated id', (d) => (d.units[0].crew[0].id = 'w1'), 'The id "w1" is taken.'],
  ['too many parts', (d) => (d.units[0].fittings = Array(499).fill({ item: 'winch', count: 1 })), 'at most 500 parts'],
  ['a newer format', (d) => (d.format = 2), 'newer Scrutineer (format 2)'],
])('%s is refused by name', (_, change, message) => {
  expect(refusal(change)).toContain(message);
});

test.each([null, 7, 'car', [], {}])('%j is not a design', (input) => {
  expect(parseDesign(input).ok).toBe(false);
});
