import type { Item } from './types';

/** The rows of one category, in the order that pickers list them. */
export interface CatalogTable<Row extends Item, Id extends string = string> {
  readonly all: readonly (Row & { readonly id: Id })[];
  has(id: string): boolean;
  /** The row with this id. Designs are checked on the way in, so a miss is a bug. */
  get(id: string): Row;
}

export function table<Row extends Item, Id extends string = string>(
  rows: readonly (Row & { readonly id: Id })[],
): CatalogTable<Row, Id> {
  // The engine's hottest lookup, and quicker on a bare object than in a Map.
  const byId: Partial<Record<string, Row>> = Object.create(null);
  for (const row of rows) byId[row.id] = row;
  return {
    all: rows,
    has: (id) => id in byId,
    get(id) {
      const row = byId[id];
      if (!row) throw new Error(`The catalog has no "${id}".`);
      return row;
    },
  };
}

/** Checks rows against their type while keeping their ids as literals, so that a mistyped id fails to compile. */
export function rows<Row extends Item>(): <const Id extends string>(
  list: readonly (Row & { readonly id: Id })[],
) => readonly (Row & { readonly id: Id })[] {
  return (list) => list;
}

export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}
