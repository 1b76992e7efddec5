import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeLink } from '@/lib/design/link';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { ARMOR, GEAR, readAll, readOne, wren } from '@/lib/testing/reading';
import {
  BODY_CHOICES,
  choicesFor,
  linesFrom,
  PART_CHOICES,
  placingIn,
  rewritten,
  struckOut,
  withPieceAs,
  wordsFor,
} from './mend';
import { openLink } from './open-link';
import { writeMarkdown } from './write';

const ruleset = resolveRuleset();
const marksOf = (text) => readAll(text).vehicles[0].marks();
const OPEN = [
  'MG front and another',
  'MG or RL front',
  'MG front, RL back, laser left, link',
  'MGs front',
  'MG front, RL back, extra magazine',
  'rokket launcher back',
];

test.each(OPEN)('each choice offered for "%s" settles it', (parts) => {
  const text = wren(parts);
  const [mark] = marksOf(text).filter(({ standing }) => standing === 'guessed' || standing === 'unread');
  expect(readOne(text).verdict).toBe('incomplete');
  expect(mark.options.length).toBeGreaterThan(0);
  for (const words of [...mark.options, struckOut(text.slice(mark.start, mark.end))])
    expect(readOne(rewritten(text, mark, words)).design.doubts, words).toBeUndefined();
});

test.each(['MG front and another', 'flux capacitor'])('"%s" stays in doubt on every path', (parts) => {
  const report = readOne(wren(parts));
  const link = encodeLink({ design: report.design, rules: ruleset.rules, division: null });
  const copies = [
    report.statBlock,
    writeMarkdown(evaluate(report.design, ruleset)),
    JSON.stringify(report),
    JSON.stringify(report.design),
  ];
  expect(copies.map((text) => readOne(text).verdict)).toEqual(copies.map(() => 'incomplete'));
  expect(evaluate(openLink(link).vehicle.design, ruleset).verdict).toBe('incomplete');
});

test('a link of the first release keeps its unread piece', () => {
  const { vehicle } = openLink(
    readFileSync(new URL('../testing/frozen/link-1-incomplete.txt', import.meta.url), 'utf8').trim(),
  );
  expect(vehicle.design.doubts).toEqual([{ text: 'rokket launcher back' }]);
});

test('printed totals settle a guess', () => {
  // $8,400 and 4,150 lb, with an RL of $1,350 and 250 lb loaded.
  const report = readOne(`${wren('MG or RL front')} 4,400 lbs., $9,750.`);
  expect(report).toMatchObject({ verdict: 'legal', guesses: [], mismatches: [] });
});

test('a line of options is counted, with the totals below it', () => {
  const lines = ['Name: Wren', 'Body: Luxury', GEAR, ARMOR, 'Options: ramplate, hi-res computer', 'Cost: $13,000'];
  // The ramplate is half as much again as the front armor's $400.
  expect(readAll(lines.join('\n'), resolveRuleset({ division: 10 })).reports).toMatchObject([
    { verdict: 'illegal', stats: { cost: 13_000 }, mismatches: [] },
  ]);
});

test('a note in mid-paragraph ends at its sentence', () => {
  const report = readOne(wren('2 RLs front. Note: RLs are linked'));
  expect(report).toMatchObject({ verdict: 'legal', stats: { cost: 8400 + 2 * 1350 + 50, armorPoints: 90 } });
});

test.each([
  ['4,300 lbs., $9,400', 'leave out “MG: 20 shots, Normal”'],
  ['4,550 lbs., $11,400', 'count “Machine Gun, front” with its load twice'],
  ['4,380 lbs., $9,960', 'count 3 points of armor too many'],
])('the slip behind %s is named', (totals, slip) => {
  expect(readOne(`${wren('MG front')} ${totals}.`).slip).toBe(`The printed totals seem to ${slip}.`);
});

test('a difference that no one slip explains has no explanation', () => {
  expect(readOne(`${wren('MG front')} 4,300 lbs., $9,000.`)).toMatchObject({ slip: null, mismatches: [{}, {}] });
});

test.each(['20 explosive thingies', 'flux capacitor', 'room service'])('nothing is suggested for "%s"', (parts) => {
  expect(readOne(wren(parts))).toMatchObject({ unread: [parts], suggestions: [] });
});

test('a span knows its lines in the ledger', () => {
  const text = wren('RL in turret, 2 10-pt. wheelguards back');
  const partsFrom = (words) =>
    linesFrom(
      marksOf(text).find(({ start }) => text.startsWith(words, start)),
      readOne(text).ledger,
    ).map(({ part }) => part);
  expect(partsFrom('RL')).toEqual([
    expect.stringContaining('Turret'),
    expect.stringContaining('Rocket Launcher'),
    expect.stringContaining('RL:'),
  ]);
  expect(partsFrom('2 10')).toEqual(['10-pt Wheelguard, back left', '10-pt Wheelguard, back right']);
});

test('the catalog is offered with the likeliest part first, keeping the count and the side', () => {
  const piece = 'two big rokit lanchers rear';
  const [first] = choicesFor(PART_CHOICES, piece, '');
  expect(wordsFor(first, placingIn(piece))).toBe('2 × Rocket Launcher back');
});

test('every weapon and body on offer can be read', () => {
  const weapons = PART_CHOICES.filter(({ group }) => group === 'Weapon');
  const itemsIn = (choice) =>
    readOne(wren(wordsFor(choice, { count: 2, place: 'left' }))).design.units[0].weapons.map(({ item }) => item);
  expect(weapons.map(itemsIn)).toEqual(weapons.map(({ item }) => [item.id, item.id]));
  for (const choice of BODY_CHOICES)
    expect(readAll(wren().replace('Luxury', wordsFor(choice, { count: 1, place: '' }))).skipped).toEqual([]);
});

test('a left-out piece is fitted to a design, unless its words leave a choice', () => {
  const { design } = readOne(wren('MG front, zap gun, flux capacitor'));
  const fitted = withPieceAs(design, design.doubts[0], 'RL back', ruleset);
  expect(evaluate(fitted, ruleset).figures.cost).toBe(8400 + 1500 + 1350);
  expect(fitted).toMatchObject({ name: 'Wren', doubts: [{ text: 'flux capacitor' }] });
  expect(withPieceAs(design, design.doubts[0], 'RLs', ruleset)).toBeNull();
});
