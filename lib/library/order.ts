export const SORTS = ['date', 'cost', 'armor', 'speed'] as const;
export const DIRECTIONS = ['asc', 'desc'] as const;

export type LibrarySort = (typeof SORTS)[number];

export interface Ordering {
  readonly sort: LibrarySort;
  readonly order: (typeof DIRECTIONS)[number];
}

/** What a vehicle is sorted by. */
export type Ranked = Readonly<Record<LibrarySort, number>> & { readonly id: string };

/** The newest, cheapest, best armored or fastest first. */
export function usualOrder(sort: LibrarySort): Ordering['order'] {
  return sort === 'cost' ? 'asc' : 'desc';
}

/** No two vehicles tie, so that pages never overlap. */
export function ascending(sort: LibrarySort): (a: Ranked, b: Ranked) => number {
  return (a, b) => a[sort] - b[sort] || a.date - b.date || (a.id < b.id ? -1 : Number(a.id > b.id));
}

/** Sorts the stock in among the listings so far. While more are to come, it holds back the stock that follows the last. */
export function interleave<Item extends Ranked>(
  stock: readonly Item[],
  listings: readonly Item[],
  { sort, order, more }: Ordering & { more: boolean },
): Item[] {
  const [compare, sign] = [ascending(sort), order === 'asc' ? 1 : -1];
  const all = [...stock, ...listings].sort((a, b) => sign * compare(a, b));
  return more ? all.slice(0, all.findLastIndex((item) => listings.includes(item)) + 1) : all;
}
