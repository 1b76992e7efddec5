import { ascending, SORTS, type Ordering, type Ranked, type Sort } from './order';

export interface Found<Item> {
  readonly total: number;
  readonly items: readonly Item[];
}

interface Slot<Item> {
  readonly number: number;
  readonly item: Item;
  removed: boolean;
}

/** Finds vehicles by their terms: the stock in the browser, and the listings on the server. */
export class SearchIndex<Item extends Ranked> {
  private readonly slots = new Map<string, Slot<Item>>();
  /** For each term, the numbers of the slots that have it. */
  private readonly holders = new Map<string, number[]>();
  private readonly orders: Record<Sort, Slot<Item>[]> = { date: [], cost: [], armor: [], speed: [] };
  private readonly unsorted = new Set<Sort>();
  private slotCount = 0;

  /** How many slots are spent on what has been removed or replaced. */
  get waste(): number {
    return this.slotCount - this.slots.size;
  }

  /** Replaces whatever had this key. No term may be repeated. */
  set(key: string, item: Item, terms: readonly string[]): void {
    this.delete(key);
    const slot = { number: this.slotCount++, item, removed: false };
    this.slots.set(key, slot);
    for (const term of terms) {
      const holders = this.holders.get(term);
      if (holders) holders.push(slot.number);
      else this.holders.set(term, [slot.number]);
    }
    for (const sort of SORTS) {
      this.orders[sort].push(slot);
      this.unsorted.add(sort);
    }
  }

  delete(key: string): void {
    const slot = this.slots.get(key);
    if (slot) slot.removed = true;
    this.slots.delete(key);
  }

  /** Sorting again after a few changes is quick, as the list is nearly in order. */
  settle(sort: Sort): void {
    if (!this.unsorted.delete(sort)) return;
    const compare = ascending(sort);
    this.orders[sort].sort((a, b) => compare(a.item, b.item));
  }

  /** Those that have every term. */
  find(terms: readonly string[], { sort, order }: Ordering, skip = 0, take = Infinity): Found<Item> {
    const wanted = new Set(terms);
    const hits = new Uint16Array(this.slotCount);
    for (const term of wanted)
      for (const number of this.holders.get(term) ?? []) hits[number] = (hits[number] ?? 0) + 1;

    this.settle(sort);
    const items: Item[] = [];
    let total = 0;
    for (const slot of order === 'asc' ? this.orders[sort] : this.orders[sort].toReversed()) {
      if (slot.removed || hits[slot.number] !== wanted.size) continue;
      if (total++ >= skip && items.length < take) items.push(slot.item);
    }
    return { total, items };
  }
}
