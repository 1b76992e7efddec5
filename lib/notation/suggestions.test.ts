import { expect, test } from 'vitest';
import { nameOf } from '@/lib/catalog/search';
import { partsOf, readAll, readOne, wren } from '@/lib/testing/reading';
import { choicesFor, PART_CHOICES, rewritten, struckWithin, unknownStretch } from './mend';

const optionsFor = (parts) =>
  readAll(wren(parts))
    .vehicles[0].marks()
    .flatMap(({ options }) => options);

test.each([
  ['zapper', []],
  ['2 lazers front', ['2 lasers front']],
  ['MG front or back', ['MG front', 'MG back']],
  ['RL in the turret or on the left', ['RL in the turret', 'RL on the left']],
  ['turreted twin lasers', ['2 turreted lasers', 'turreted twin laser']],
  ['a flamer out the back and some kind of smoke thing', ['a flamer out the back']],
  ['MG front, gizmo w/ 20 shots', []],
])('"%s" is offered only what it could mean', (parts, options) => {
  expect(optionsFor(parts)).toEqual(options);
});

test('a count of one is offered in the singular', () => {
  expect(optionsFor('MG front w/extra magazines')).toContain('MG front w/1 extra magazine');
});

test.each([
  ['FT back and a smoke thing', 'a smoke thing', 'Smokescreen back', 'FT back, SS back'],
  ['a doodad and 2 RLs left', 'a doodad', 'Spoiler', 'spoiler, 2 RLs left'],
  ['zap guns left and right', 'zap guns left and right', 'MG left', 'MG left'],
])('answering for "%s" keeps the parts that read well', (piece, asked, answer, parts) => {
  const stretch = unknownStretch(piece);
  expect(piece.slice(stretch.start, stretch.end)).toBe(asked);
  expect(partsOf(readOne(wren(rewritten(piece, stretch, answer))))).toEqual(partsOf(readOne(wren(parts))));
});

test.each([
  ['MG front and a doodad and RL back', 'MG front, RL back'],
  ['a doodad & RL back', 'RL back'],
  ['FT back and fuzzy dice', 'FT back'],
  ['fuzzy dice', ''],
])('striking out the unknown in "%s" keeps the rest', (piece, parts) => {
  expect(partsOf(readOne(wren(struckWithin(piece, unknownStretch(piece)))))).toEqual(partsOf(readOne(wren(parts))));
});

test('a dangling "and" never doubles the part before it', () => {
  expect(readOne(wren('FT back and')).unread).toEqual(['FT back and']);
});

test('the catalog puts first what resembles the piece, and not its small words', () => {
  const names = choicesFor(PART_CHOICES, 'and some smoke thing out the back', '').slice(0, 6).map(nameOf);
  expect(names).toContain('Smokescreen');
  expect(names.filter((name) => !/smoke/i.test(name))).toEqual([]);
});
