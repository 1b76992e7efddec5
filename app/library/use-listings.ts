import { useEffect, useState } from 'react';
import { HAS_SERVER } from '@/app/_offline/edition';
import { ApiError } from '@/app/_storage/api';
import { fetchListings } from '@/app/_storage/library';
import { exhibitOf, type Exhibit } from './exhibit';

/** Why there are no listings, or no more of them. A file host has no API, and answers 404 or with a page. */
export type ListingsAbsence = 'waiting' | 'off' | 'no-server' | 'unreachable';

export interface Listings {
  /** The search that these answer, which lags behind the address. */
  readonly search: string;
  readonly exhibits: readonly Exhibit[];
  readonly total: number;
  readonly pages: number;
  readonly more: boolean;
  readonly absence?: ListingsAbsence;
}

/** After this long, the stock is shown without waiting for the server. */
const WAIT_MS = 800;

const none = (search: string): Listings => ({ search, exhibits: [], total: 0, pages: 0, more: false });

function absenceIn(error: unknown): ListingsAbsence {
  if (!HAS_SERVER) return 'no-server';
  if (!(error instanceof ApiError)) return error instanceof SyntaxError ? 'no-server' : 'unreachable';
  if (error.status === 404) return 'no-server';
  return error.status === 403 ? 'off' : 'unreachable';
}

async function withNextPage(known: Listings): Promise<Listings> {
  try {
    const { total, page, pageSize, vehicles } = await fetchListings(known.search, known.pages + 1);
    // One published meanwhile pushes another from the last page onto this.
    const fresh = vehicles.filter(({ id }) => !known.exhibits.some((exhibit) => exhibit.id === id));
    const exhibits = [...known.exhibits, ...fresh.map(exhibitOf)];
    return { search: known.search, exhibits, total, pages: page, more: page * pageSize < total };
  } catch (error) {
    return { ...known, absence: absenceIn(error) };
  }
}

/** `listings` is null until there is something to show. `loadMore` also tries again after a failure. */
export function useListings(search: string): { listings: Listings | null; loadMore: () => Promise<void> } {
  const [listings, setListings] = useState<Listings | null>(null);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => setListings({ ...none(search), absence: 'waiting' }), WAIT_MS);
    void withNextPage(none(search)).then((first) => {
      clearTimeout(timer);
      if (wanted) setListings(first);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [search]);

  const loadMore = async (): Promise<void> => {
    if (!listings) return;
    const next = await withNextPage(listings);
    setListings((latest) => (latest === listings ? next : latest));
  };
  return { listings, loadMore };
}
