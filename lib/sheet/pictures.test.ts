import { expect, test } from 'vitest';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { readOne, wren } from '@/lib/testing/reading';
import { pageMarkup } from './page/markup';
import { picturePage, tokenPages } from './pictures';

const sizesOf = (text) => tokenPages(readOne(text).design).map(({ width, height }) => [width, height].map(Math.round));

test('tokens have the sizes of the counters, at 280 pixels to the inch', () => {
  const cycle = 'Wasp -- Heavy cycle, large cycle power plant, 2 PR tires, cyclist.';
  expect(sizesOf(wren())).toEqual([[140, 280]]);
  expect(sizesOf(cycle)).toEqual([[140, 140]]);
  expect(sizesOf(`${cycle}\nLight sidecar, PR tire.`)).toEqual([[140, 140]]);
});

test('a picture carries the stat block, and a token no word at all', () => {
  const report = readOne(wren('RL back'));
  expect(pageMarkup(picturePage({ report, ruleset: resolveRuleset() }))).toContain('Wren -- Luxury');
  expect(pageMarkup(tokenPages(report.design)[0])).not.toMatch(/<text|Wren/);
});
