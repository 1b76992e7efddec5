import { describe, expect, test } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import { ALL_RULES } from '@/lib/rules';
import { sources } from '@/lib/rules/sources';
import { PACKS } from '@/lib/ruleset/packs';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { severitiesOf } from '@/lib/testing/rule-tester';
import { searchSections } from './search';
import { SECTIONS } from './sections';

const ENTRIES = SECTIONS.flatMap(({ entries }) => entries);

describe.each(ALL_RULES.map((rule) => [rule.id, rule] as const))('%s', (id, rule) => {
  const entry = ENTRIES.find((candidate) => candidate.id === id);

  test('has a source and an explanation', () => {
    expect(rule.source).not.toBe('');
    expect(entry?.text.length).toBeGreaterThan(40);
  });

  test.each(['triggers', 'passes'] as const)('has an example that %s it, and breaks no other rule', (which) => {
    if (!entry?.example) throw new Error(`Give "${id}" its examples in lib/reference/entries.`);
    const { example } = entry;
    const [report, ...others] = checkText(example[which], resolveRuleset(example));
    if (!report) throw new Error('The example is not a stat block.');
    expect([...others, ...report.unread]).toEqual([]);
    expect(report.findings.filter((finding) => finding.severity === 'error' && finding.rule !== id)).toEqual([]);
    const severities = new Set(severitiesOf(id, report.design, example));
    expect([...severities]).toEqual(which === 'triggers' ? [example.gives] : []);
  });
});

test('every anchor is used once', () => {
  const ids = [...SECTIONS, ...ENTRIES].map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});

test('every format is described', () => {
  const formats = PACKS.filter(({ kind }) => kind === 'format').map(({ id }) => id);
  expect(ENTRIES.map(({ id }) => id)).toEqual(expect.arrayContaining(formats));
});

test('the 32 rulings of AVRO’s index go by their own names', () => {
  const prefix = sources.avro('');
  const rulings = ENTRIES.filter(({ source }) => source.startsWith(prefix));
  expect(new Set(rulings.map(({ source }) => source)).size).toBe(32);
  for (const { title, source } of rulings) expect(title).toContain(source.slice(prefix.length));
});

test.each([
  ['WINDSHELL sidecar', 'windshell-sidecar'],
  ['spiked armour', 'spiked-body-armor'],
  ['hc-cap', 'hc-cap'],
  ['handholds', 'roof-riders'],
])('a search for "%s" finds %s and little else', (query, id) => {
  const found = searchSections(SECTIONS, query).flatMap(({ entries }) => entries.map((entry) => entry.id));
  expect(found).toContain(id);
  expect(found.length).toBeLessThan(4);
});
