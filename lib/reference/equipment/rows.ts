/** The shape of an equipment table, and how it is searched and sorted. It imports no catalog, so a page can ship it. */
import type { Certainty } from '@/lib/catalog/types';
import { matcher } from '../search';

export type EquipmentCell = number | string | null;

export interface EquipmentColumn {
  readonly heading: string;
  readonly kind: 'dollars' | 'figure' | 'words';
}

export interface EquipmentRow {
  readonly id: string;
  readonly name: string;
  readonly abbr?: string;
  readonly aliases?: readonly string[];
  readonly cells: readonly EquipmentCell[];
  readonly notes: string;
  readonly disputed?: string;
  readonly unverified?: string;
  readonly book: string;
  readonly certainty: Certainty;
  readonly source: string;
}

export interface EquipmentTable {
  readonly id: string;
  readonly title: string;
  readonly intro: string;
  readonly columns: readonly EquipmentColumn[];
  readonly rows: readonly EquipmentRow[];
}

export interface EquipmentOrder {
  /** A column's index, or one of the fields that every row has. */
  readonly by: number | 'name' | 'book' | 'certainty';
  readonly descending: boolean;
}

export function searchTables(tables: readonly EquipmentTable[], query: string): EquipmentTable[] {
  const matches = matcher(query);
  const found = ({ name, abbr, aliases = [], cells, notes, disputed, unverified, book }: EquipmentRow): boolean =>
    matches([
      name,
      abbr,
      ...aliases,
      ...cells.filter((cell) => typeof cell === 'string'),
      notes,
      disputed && `disputed ${disputed}`,
      unverified && `unverified ${unverified}`,
      book,
    ]);
  return tables.map((table) => ({ ...table, rows: table.rows.filter(found) })).filter(({ rows }) => rows.length > 0);
}

const WORDS = new Intl.Collator('en', { numeric: true });
const SUREST_FIRST: readonly Certainty[] = ['official', 'corroborated', 'single-source'];

function valueOf(row: EquipmentRow, by: EquipmentOrder['by']): EquipmentCell {
  if (by === 'certainty') return SUREST_FIRST.indexOf(row.certainty);
  return typeof by === 'number' ? (row.cells[by] ?? null) : row[by];
}

/** Whichever way a column runs, its figures come first, then its words, then its blanks. */
export function sortRows(rows: readonly EquipmentRow[], { by, descending }: EquipmentOrder): EquipmentRow[] {
  const rank = (cell: EquipmentCell): number => (cell === null ? 2 : Number(typeof cell === 'string'));
  return rows.toSorted((first, second) => {
    const [a, b] = [valueOf(first, by), valueOf(second, by)];
    const difference = typeof a === 'number' && typeof b === 'number' ? a - b : WORDS.compare(`${a}`, `${b}`);
    return rank(a) - rank(b) || (descending ? -difference : difference);
  });
}
