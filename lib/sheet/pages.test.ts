import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { addWeapon } from '@/lib/design/edits';
import { isSidecar } from '@/lib/design/queries';
import { stockVehicles } from '@/lib/stock';
import { arbitraryDesign } from '@/lib/testing/arbitrary-design';
import { sheetOf, startingCarWith } from '@/lib/testing/sheets';
import { pageMarkup } from './page/markup';
import type { Page } from './page/page';
import { sheetPages, type RecordSheet } from './pages';
import { previewPage } from './preview';
import type { Bounds, Piece } from './primitives';

const SLACK = 0.05;
/** What a home printer cannot reach. */
const UNPRINTABLE = 18;
const URL = 'https://cars.example.org/v/abcdefghijklmnopqrstuv';

type Mark = Bounds & { name: string };

function marksOf({ x, y, scale = 1, shapes, part, width, height }: Piece): Mark[] {
  if (part) return [{ x, y, width, height, name: part.key }];
  const texts = shapes.flatMap((shape) => {
    if (shape.kind !== 'text') return [];
    const size = { width: shape.width * scale, height: shape.height * scale };
    return { x: x + shape.x * scale, y: y + shape.y * scale, ...size, name: shape.text };
  });
  const isField = shapes.length === 1 && shapes[0]?.kind === 'path' && width > 0;
  return isField ? [{ x, y, width, height, name: 'a field of marks' }] : texts;
}

function faultsOn(page: Page, edge = UNPRINTABLE): string[] {
  const marks = page.pieces.flatMap(marksOf).sort((a, b) => a.y - b.y);
  return marks.flatMap((a, index) => {
    const inside =
      a.x >= edge && a.y >= edge && a.x + a.width <= page.width - edge && a.y + a.height <= page.height - edge;
    const faults = inside ? [] : [`${a.name} is clipped`];
    for (let next = index + 1, b = marks[next]; b && b.y < a.y + a.height - SLACK; b = marks[++next]) {
      if (Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK)
        faults.push(`${a.name} overlaps ${b.name}`);
    }
    return faults;
  });
}

function faultsOf(sheet: RecordSheet, paper: 'letter' | 'a4'): string[] {
  const record = sheetPages({ ...sheet, url: URL }, { paper, ledger: true, counters: true });
  const pages = [...record, ...sheetPages(sheet, { paper, view: 'exterior' })];
  return [...pages.flatMap((page) => faultsOn(page)), ...faultsOn(previewPage(sheet), 0)];
}

function textOf(pages: readonly Page[]): string {
  const shapes = pages.flatMap(({ pieces }) => pieces.flatMap((piece) => piece.shapes));
  return shapes.flatMap((shape) => (shape.kind === 'text' ? shape.text : [])).join('\n');
}

describe('nothing overlaps or is clipped', () => {
  test.each(stockVehicles())('on $id, which takes one page a unit', ({ design, rules, division }) => {
    const sheet = sheetOf(design, { rules, division });
    for (const paper of ['letter', 'a4'] as const) {
      expect(faultsOf(sheet, paper)).toEqual([]);
      expect(sheetPages({ ...sheet, url: URL }, { paper })).toHaveLength(
        design.units.filter((unit) => !isSidecar(unit)).length,
      );
    }
  });

  test('on generated designs', () => {
    const clean = fc.property(arbitraryDesign, fc.constantFrom('letter', 'a4'), (design, paper) => {
      expect(faultsOf(sheetOf(design), paper)).toEqual([]);
    });
    fc.assert(clean, { seed: 2036, numRuns: 300, endOnFailure: true });
  }, 120_000);

  test.each(['W', 'Ж', '車', 'é '])('with every text at its longest in "%s", and none of it is lost', (letters) => {
    const long = (length: number): string => letters.repeat(length / letters.length);
    const design = { ...defaultDesign(), name: long(120), designer: long(120), notes: long(4000) };
    const sheet = { ...sheetOf(design), player: long(120), refereeNote: long(500) };
    expect(faultsOf(sheet, 'a4')).toEqual([]);
    const printed = textOf(sheetPages(sheet)).split(letters.trim()).length - 1;
    expect(printed).toBeGreaterThanOrEqual((3 * 120 + 4500) / letters.length);
  });
});

test('a crowded design continues, with every weapon listed', () => {
  const design = startingCarWith((draft, unit) => {
    for (let count = 0; count < 40; count += 1) addWeapon(draft, unit, 'machine-gun', 'back');
  });
  const pages = sheetPages(sheetOf(design));
  expect(textOf(pages.slice(1))).toContain('RECORD SHEET, CONTINUED');
  expect(textOf(pages).match(/^Machine Gun, back$/gm)).toHaveLength(40);
  expect(faultsOf(sheetOf(design), 'letter')).toEqual([]);
});

test('shots are listed in firing order, each kind with its own figures', () => {
  const design = startingCarWith((draft, unit) => {
    addWeapon(draft, unit, 'machine-gun', 'left').loads = [
      { ammo: 'incendiary', shots: 5, mods: [] },
      { ammo: 'high-density', shots: 15, mods: [] },
    ];
  });
  const text = textOf(sheetPages(sheetOf(design)));
  expect(text).toMatch(/to hit 7\n5 Incendiary · damage 1d · fire modifier 2, burn 1\n15 High-Density · damage 1d\+1/);
  expect(text).not.toMatch(/undefined|NaN|null/);
});

test('the exterior view has no ledger and no link, even if they are asked for', () => {
  const sheet = sheetOf(defaultDesign());
  expect(sheetPages({ ...sheet, url: URL }, { view: 'exterior', ledger: true })).toEqual(
    sheetPages(sheet, { view: 'exterior' }),
  );
});

test('a car’s counters are 1" by 1/2" and three times that, in the chosen colour', () => {
  const page = sheetPages(sheetOf(defaultDesign()), { counters: true, colour: '1144cc' }).at(-1);
  const shapes = page?.pieces.flatMap((piece) => (piece.scale ? [] : piece.shapes));
  expect(shapes).toContainEqual(expect.objectContaining({ kind: 'rect', width: 36, height: 72 }));
  expect(shapes).toContainEqual(expect.objectContaining({ kind: 'rect', width: 108, height: 216 }));
  expect(page && pageMarkup(page)).toContain('fill="#1144cc"');
});

test('a name stays text in SVG', () => {
  const [markup] = sheetPages(sheetOf({ ...defaultDesign(), name: '"><b>&' })).map((page) => pageMarkup(page));
  expect(markup).not.toContain('<b>');
  expect(markup).toContain('>&#34;&#62;&#60;b&#62;&#38;</text>');
});
