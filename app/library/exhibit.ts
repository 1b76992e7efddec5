import type { Card } from '@/lib/library/card';
import type { Ranked } from '@/lib/library/order';
import { figuresToSort } from '@/lib/library/rank';
import { SearchIndex } from '@/lib/library/search-index';
import type { StockCard } from '@/lib/library/stock-cards';
import type { ListedVehicle } from '@/lib/server/library/schemas';

/** A card on the page. Its `id` is a stock vehicle's or a sheet's. */
export interface Exhibit extends Ranked {
  readonly kind: 'stock' | 'sheet';
  readonly card: Card;
}

/** The stock counts as older than any listing, and keeps its own order among the newest first. */
export function indexOfStock(stock: readonly StockCard[]): SearchIndex<Exhibit> {
  const index = new SearchIndex<Exhibit>();
  for (const [position, { id, card, terms }] of stock.entries()) {
    index.set(id, { kind: 'stock', id, card, date: -position, ...figuresToSort(card.stats) }, terms.split(' '));
  }
  return index;
}

export function exhibitOf({ id, publishedAt, ...card }: ListedVehicle): Exhibit {
  return { kind: 'sheet', id, card, date: Date.parse(publishedAt), ...figuresToSort(card.stats) };
}

export function copyAddress({ kind, id }: Pick<Exhibit, 'kind' | 'id'>): string {
  return `/design?${kind === 'stock' ? 'stock' : 'from'}=${id}`;
}
