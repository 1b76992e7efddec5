import { expect, test } from 'vitest';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { mule } from '@/lib/testing/build';
import { changeBody } from './body-edits';
import { edit } from './edits';
import { towTrailer } from './towing-edits';

const towing = (design, trailer) => edit(design, (draft) => towTrailer(draft, trailer));
const fittings = ({ units }) => units.map((unit) => unit.fittings.map(({ item }) => item));
const turnedInto = (body) => mule({}, (draft) => changeBody(draft, draft.units[0], body));

// They carry 900, 2,800, 7,200 and 14,100 lb. Hitches take 2,000, 6,000, 12,000 and 20,000.
test.each([
  ['mini-van-trailer', 'light-hitch'],
  ['6-van-trailer', 'standard-hitch'],
  ['15-van-trailer', 'heavy-hitch'],
  ['30-van-trailer', 'extra-heavy-hitch'],
])('a %s brings a %s', (trailer, hitch) => {
  expect(fittings(towing(mule(), trailer))).toEqual([[hitch], []]);
});

test('a hitch that will do stays, and a weaker one is replaced', () => {
  expect(fittings(towing(mule({ fittings: ['heavy-hitch'] }), 'mini-van-trailer'))[0]).toEqual(['heavy-hitch']);
  expect(fittings(towing(mule({ fittings: ['light-hitch'] }), '15-van-trailer'))[0]).toEqual(['heavy-hitch']);
});

test('a ten-wheeler’s hitch goes on its carrier, which a bare cab is given', () => {
  const truck = turnedInto('cabover-ten-wheeler');
  for (const start of [truck, edit(truck, (draft) => draft.units.pop())]) {
    const rig = towing(start, '6-van-trailer');
    expect(fittings(rig)).toEqual([[], ['standard-hitch'], []]);
    expect(evaluate(rig, resolveRuleset()).findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  }
});

test('a tractor needs a hitch for a car trailer, but not for a semi-trailer', () => {
  const tractor = turnedInto('standard-cabover-tractor');
  expect(fittings(towing(tractor, '40-van-semi-trailer'))[0]).toEqual([]);
  expect(fittings(towing(tractor, 'mini-van-trailer'))[0]).toEqual(['light-hitch']);
});
