import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { checkDesign } from '@/lib/notation/check';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { AsShared } from '@/lib/server/sheets';
import { SinceShared } from './since-shared';

const { stats } = checkDesign(defaultDesign(), resolveRuleset());
const asShared: AsShared = { verdict: 'legal', stats: { ...stats, cost: 4990 } };

function wordsFor(today: AsShared): string {
  return renderToStaticMarkup(createElement(SinceShared, { asShared, today })).replace(/<[^>]*>/g, '');
}

test('says nothing while the answers agree', () => {
  expect(wordsFor(asShared)).toBe('');
});

test('gives both answers for what has changed, and only that', () => {
  const words = wordsFor({ verdict: 'illegal', stats: { ...stats, cost: 5010 } });
  expect(words).toContain('Verdict: Legal when shared, Not legal today.');
  expect(words).toContain('Cost: $4,990 when shared, $5,010 today.');
  expect(words).not.toContain('Weight');
});
