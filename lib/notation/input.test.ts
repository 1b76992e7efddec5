import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { parseInput } from './input';

const design = { ...defaultDesign(), name: 'Café "}\n{" Racer' };
const json = JSON.stringify(design, null, 2);

function outcome(text: string): string[] | string {
  const input = parseInput(text, resolveRuleset());
  return input.ok ? input.vehicles.map((vehicle) => vehicle.design.name) : input.message;
}

test.each([
  ['a design', json, 1],
  ['a design after a byte order mark', `\ufeff${json}`, 1],
  ['a list', `[${json},\n${json}]`, 2],
  ['files joined together', `${json}\r\n\r\n[${json}]\n${json}`, 3],
  ['a Markdown fence', `\`\`\`json\n${json}\n\`\`\`\n`, 1],
  ['a comment above', `// Saturday's entry\n${json}`, 1],
  ['the answer of check', JSON.stringify({ vehicles: [{ design }, { design }] }), 2],
  ['the answer of sheets', JSON.stringify({ report: { design } }), 1],
])('%s is read as JSON', (_name, text, count) => {
  expect(outcome(text)).toEqual(Array(count).fill(design.name));
});

test.each([
  [`My entry:\n${json}`, 'Give the JSON alone'],
  [json.slice(0, 200), 'not valid'],
  ['[]', 'No vehicle'],
  [JSON.stringify({ design, unread: 'turbo' }), 'damaged "unread"'],
])('what is no design says why (case %#)', (text, words) => {
  expect(outcome(text)).toContain(words);
});

test('a stat block may open with a bracket', () => {
  expect(outcome('[b]Kart[/b] -- Subcompact, standard chassis, medium power plant, driver.')).toEqual(['Kart']);
});
