import { expect } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import type { Severity } from '@/lib/ruleset/packs';
import { resolveRuleset, type RulesChoice } from '@/lib/ruleset/resolve';
import { severitiesOf } from './rule-tester';

/** `severitiesOf` for one stat block, all of which must be understood. */
export function severitiesIn(rule: string, text: string, choice: RulesChoice = {}): Severity[] {
  const reports = checkText(text, resolveRuleset(choice));
  expect(reports.map(({ unread }) => unread)).toEqual([[]]);
  return reports.flatMap(({ design }) => severitiesOf(rule, design, choice));
}
