import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { checkText } from './check-text';

const cases = readFileSync(new URL('../testing/cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)(
  '$id: $why',
  ({ text, rules, division, expected: { verdict, stats = {}, findings = [], without = [] } }) => {
    const [report, ...others] = checkText(text, resolveRuleset({ rules, division }));
    expect(others).toEqual([]);
    expect(report).toMatchObject({ verdict, stats, unread: [] });
    for (const finding of findings) expect(report.findings).toContainEqual(expect.objectContaining(finding));
    expect(report.findings.filter(({ rule }) => without.includes(rule))).toEqual([]);
  },
);
