import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '@/lib/report/evaluate';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import { checkDesign } from './check';
import { checkText } from './check-text';
import { writeMarkdown, writeStatBlock } from './write';

const outcome = ({ stats, findings }) => ({
  stats,
  findings: findings.map(({ rule, severity }) => `${rule} ${severity}`).sort(),
});

test.each([
  ['stat block', writeStatBlock, 2040],
  ['Markdown', writeMarkdown, 2041],
])('the %s of any design reads back to the same figures and findings', (_, write, seed) => {
  const property = fc.property(arbitraryDesign, arbitraryRuleset, (design, ruleset) => {
    const text = write(evaluate(design, ruleset));
    const reports = checkText(text, ruleset);
    expect(
      reports.map(({ unread, mismatches }) => [...unread, ...mismatches]),
      text,
    ).toEqual([[]]);
    expect(outcome(reports[0]), text).toEqual(outcome(checkDesign(design, ruleset)));
  });
  fc.assert(property, { seed, numRuns: 300, endOnFailure: true });
});
