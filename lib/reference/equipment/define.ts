import type { Item } from '@/lib/catalog';
import { citationsOf, TIER_NAMES } from '@/lib/catalog/citations';
import { effects } from '@/lib/catalog/data/effects';
import { PACKS } from '@/lib/ruleset/packs';
import { dollars, pounds } from '@/lib/stats/format';
import { listed } from '@/lib/stats/words';
import type { EquipmentCell, EquipmentColumn, EquipmentTable } from './rows';

export type Note = string | false | undefined;

export type ColumnOf<Row> = readonly [
  heading: string,
  kind: EquipmentColumn['kind'],
  cell: (row: Row) => EquipmentCell | undefined,
];

interface Definition<Row extends Item> {
  readonly id: string;
  readonly title: string;
  readonly intro: string;
  readonly items: readonly Row[];
  readonly columns: readonly ColumnOf<Row>[];
  readonly name?: (row: Row) => string;
  readonly notes?: (row: Row) => Note[];
  /** Ids are unique only within a table, and effect notes belong to just some tables. */
  readonly hasEffects?: true;
}

export const COST: ColumnOf<{ readonly cost: number }> = ['Cost', 'dollars', ({ cost }) => cost];
export const WEIGHT: ColumnOf<{ readonly weight: number }> = ['Lb', 'figure', ({ weight }) => weight];
export const SPACES: ColumnOf<{ readonly spaces: number }> = ['Spaces', 'figure', ({ spaces }) => spaces];
export const DP: ColumnOf<{ readonly dp?: number }> = ['DP', 'figure', ({ dp }) => dp];

/** Ids or tags as words: "car or reversed trike". */
export function anyOf(ids: readonly string[]): string {
  return listed(
    ids.map((id) => id.replaceAll('-', ' ')),
    'or',
  );
}

function bookOf({ tier, pack, military }: Item): string {
  const book = PACKS.find(({ id }) => id === pack)?.name ?? TIER_NAMES[tier];
  return military ? `${book}, military` : book;
}

const DEARER_BOOSTERS = 'CarWarsDesigner has $25 a pound.';

/** Disputes in which a design cannot take the other side. */
const SETTLED_BY_US: Readonly<Record<string, string>> = {
  'rocket-boosters': DEARER_BOOSTERS,
  'jump-jets': DEARER_BOOSTERS,
  'cycle-windshell': 'Only Combat Garage gives it 10% more top speed.',
};

function disputeOf({ id, disputed }: Item): string | undefined {
  if (!disputed) return SETTLED_BY_US[id];
  const figures = [disputed.cost && dollars(disputed.cost), disputed.weight && pounds(disputed.weight)];
  return `Combat Garage has ${figures.filter(Boolean).join(' and ')}.`;
}

export function defineTable<Row extends Item>(definition: Definition<Row>): EquipmentTable {
  const { id, title, intro, items, columns, name, notes, hasEffects } = definition;
  const rows = items.map((item) => {
    const { effect, unverified } = (hasEffects && effects[item.id]) || {};
    return {
      id: item.id,
      name: name?.(item) ?? item.name,
      abbr: item.abbr,
      aliases: item.aliases,
      cells: columns.map(([, , cell]) => cell(item) ?? null),
      notes: [effect, ...(notes?.(item) ?? [])].filter(Boolean).join(' '),
      disputed: disputeOf(item),
      unverified,
      book: bookOf(item),
      certainty: item.certainty,
      // The page credits the authors once, rather than on every row.
      source: citationsOf(item).replace(/ \(.*?\)/g, ''),
    };
  });
  return { id, title, intro, columns: columns.map(([heading, kind]) => ({ heading, kind })), rows };
}
