import { ascending, SORTS, type Ordering, type Ranked, type LibrarySort } from './order';

export interface SearchHits<Item> {
  readonly total: number;
  readonly items: readonly Item[];
}

/** Past this many new items, sorting everything is quicker than finding each its place. */
const MOST_INSERTED = 200;

/**
 * Finds vehicles by their terms: the stock in the browser, and the listings on the server. Each item has a slot, which
 * is never used again. The lists hold slot numbers, so that a search touches only the items that it returns.
 */
export class SearchIndex<Item extends Ranked> {
  private readonly items: Item[] = [];
  private readonly live: boolean[] = [];
  private readonly slots = new Map<string, number>();
  private readonly holders = new Map<string, number[]>();
  /** Ascending. Each lacks the slots that were filled since it was last settled. */
  private readonly orders: Record<LibrarySort, number[]> = { date: [], cost: [], armor: [], speed: [] };

  /** How many slots are spent on what has been removed or replaced. */
  get waste(): number {
    return this.items.length - this.slots.size;
  }

  /** Replaces whatever had this key. No term may be repeated. */
  set(key: string, item: Item, terms: readonly string[]): void {
    this.delete(key);
    const slot = this.items.length;
    this.items.push(item);
    this.live.push(true);
    this.slots.set(key, slot);
    for (const term of terms) {
      const holders = this.holders.get(term);
      if (holders) holders.push(slot);
      else this.holders.set(term, [slot]);
    }
  }

  delete(key: string): void {
    const slot = this.slots.get(key);
    if (slot !== undefined) this.live[slot] = false;
    this.slots.delete(key);
  }

  /** Puts new items in their places. */
  private settle(): void {
    for (const sort of SORTS) {
      const [order, compareItems] = [this.orders[sort], ascending(sort)];
      const compare = (a: number, b: number): number => compareItems(this.items[a] as Item, this.items[b] as Item);
      const many = this.items.length - order.length > MOST_INSERTED;
      for (let slot = order.length; slot < this.items.length; slot++) {
        if (many) order.push(slot);
        else order.splice(placeFor(slot, order, compare), 0, slot);
      }
      if (many) order.sort(compare);
    }
  }

  /** Those that have every term. */
  find(terms: readonly string[], { sort, order }: Ordering, skip = 0, take = Infinity): SearchHits<Item> {
    this.settle();
    const wanted = new Set(terms);
    const hits = new Uint16Array(this.items.length);
    for (const term of wanted) for (const slot of this.holders.get(term) ?? []) hits[slot] = (hits[slot] ?? 0) + 1;

    const matches = this.orders[sort].filter((slot) => hits[slot] === wanted.size && this.live[slot]);
    if (order === 'desc') matches.reverse();
    return { total: matches.length, items: matches.slice(skip, skip + take).flatMap((slot) => this.items[slot] ?? []) };
  }
}

function placeFor(slot: number, order: readonly number[], compare: (a: number, b: number) => number): number {
  let [low, high] = [0, order.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(order[middle] ?? slot, slot) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
