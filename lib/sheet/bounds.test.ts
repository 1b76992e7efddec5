import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import type { Design } from '@/lib/design/schema';
import { vehicleOf } from '@/lib/notation/input';
import { withGuns, withLinks, withSkills, withUnread } from '@/lib/testing/huge-designs';
import { sheetOf } from '@/lib/testing/sheets';
import { isLarge } from './large';
import { sheetPages } from './pages';

function printed(design: Design): { pages: number; words: string } {
  const pages = sheetPages(sheetOf(design));
  const shapes = pages.flatMap(({ pieces }) => pieces).flatMap((piece) => piece.shapes);
  return { pages: pages.length, words: shapes.flatMap((shape) => (shape.kind === 'text' ? shape.text : [])).join(' ') };
}

test.each([
  ['loads', withGuns(2, 500), 'loads left out here: 450.'],
  ['links', withLinks(150, 150), 'entries left out here'],
  ['unread pieces', withUnread(5000, 30), 'entries left out here'],
  ['letters in an unread piece', withUnread(1, 500_000), 'characters left out here'],
])('a sheet with too many %s is cut short, and says so', (_, design, notice) => {
  const { pages, words } = printed(design);
  expect(words).toContain(notice);
  expect(pages).toBeLessThan(20);
});

test('a long list that is cut short does not push out the faults', () => {
  expect(printed(withLinks(150, 150)).words).toContain('FAULTS');
});

test('a sheet of 40 guns leaves nothing out', () => {
  expect(printed(withGuns(40, 5)).words).not.toContain('left out');
});

test('an ordinary car is not large, and one with a long list of any kind is', () => {
  expect(isLarge(vehicleOf(defaultDesign()))).toBe(false);
  expect(isLarge(vehicleOf(withGuns(60)))).toBe(false);
  const designs = [withGuns(115), withGuns(1, 300), withSkills(1, 300), withLinks(20, 20), withUnread(1, 30_000)];
  expect(designs.map((design) => isLarge(vehicleOf(design)))).toEqual(designs.map(() => true));
});
