import { expect, test } from 'vitest';
import * as catalog from '@/lib/catalog';
import { searchTables, sortRows } from './rows';
import { EQUIPMENT_TABLES } from './tables';
import { plantTable } from './vehicle';
import { weaponTable } from './weapons';

const ROWS = EQUIPMENT_TABLES.flatMap(({ rows }) => rows);

test('the tables list every catalog row, each with a book and a source', () => {
  const ids = Object.values(catalog).flatMap((table) =>
    typeof table === 'object' && 'all' in table ? table.all.map(({ id }) => id) : [],
  );
  expect(ROWS.map(({ id }) => id).sort()).toEqual(ids.sort());
  expect(ROWS.filter(({ book, source, notes }) => !book || !source || /undefined|NaN/.test(notes))).toEqual([]);
});

test('a machine gun has the figures of the rulebook, loaded too', () => {
  expect(weaponTable.rows.find(({ id }) => id === 'machine-gun')).toMatchObject({
    cells: ['small-bore', 7, '1d', 3, 1000, 150, 1, 20, 1500, 200],
    book: 'Classic',
    source: 'Classic p. 55',
  });
});

test('a search takes abbreviations, and finds the disputed figures', () => {
  const found = (query: string): string[] =>
    searchTables(EQUIPMENT_TABLES, query).flatMap(({ rows }) => rows.map(({ id }) => id));
  expect(found('hrswc')).toEqual(['hi-res-single-weapon-computer']);
  expect(found('disputed')).toEqual(expect.arrayContaining(['point-defense-grenade', 'cycle-wheel-hub']));
});

test('figures sort by size, with blanks last either way', () => {
  const by = plantTable.columns.findIndex(({ heading }) => heading === 'Power units');
  const units = (descending: boolean): unknown[] =>
    sortRows(plantTable.rows, { by, descending }).map(({ cells }) => cells[by]);
  expect([units(false).at(0), units(false).at(-1)]).toEqual([50, null]);
  expect([units(true).at(0), units(true).at(-1)]).toEqual([800, null]);
});
