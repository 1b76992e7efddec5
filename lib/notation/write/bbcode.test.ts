import { expect, test } from 'vitest';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { partsOf, readOne, wren } from '@/lib/testing/reading';
import { writeBbcode } from '.';

const report = readOne(wren('2 linked MGs front, RL back, spoiler'));
const written = (fields) => writeBbcode(evaluate({ ...report.design, ...fields }, resolveRuleset()));

test('BBCode reads back as the same vehicle', () => {
  const fields = { name: 'Wren', designer: 'Ada', notes: 'Keep the nose toward them.' };
  expect(written(fields)).toMatch(/^\[b\]Wren\[\/b\]\n[^]*\[b\]Weapons:\[\/b\]/);
  const again = readOne(written(fields));
  expect(partsOf(again)).toEqual(partsOf(report));
  expect(again.design).toMatchObject(fields);
});

test('what a user wrote opens no tag', () => {
  expect(written({ name: '[img]x', designer: '[url=x]', notes: '[/img]' })).not.toMatch(/\[\/?(?:img|url)/);
});
