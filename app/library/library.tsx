'use client';

import { useSearchParams } from 'next/navigation';
import { useMemo, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { interleave } from '@/lib/library/order';
import { EVERYTHING, FILTERS, readQuery, writeQuery } from '@/lib/library/query';
import type { SearchIndex } from '@/lib/library/search-index';
import type { StockCard } from '@/lib/library/stock-cards';
import { termsOfQuery } from '@/lib/library/wanted';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { indexOfStock, type Exhibit } from './exhibit';
import { Filters, SOURCES, type LibraryView } from './filters';
import { Shelf } from './shelf';
import { useListings, type ListingsAbsence, type Listings } from './use-listings';

const ABSENCES: Readonly<Record<ListingsAbsence, string>> = {
  waiting: 'Still asking the server for the published vehicles…',
  off: 'The host of this server has switched publishing off, so the library holds only the stock.',
  'no-server': 'This copy of Scrutineer has no server, so the library holds only the stock.',
  unreachable: 'The published vehicles could not be fetched. The stock needs no connection.',
};

function viewIn(params: Pick<URLSearchParams, 'get'>): LibraryView {
  return { ...readQuery(params).query, from: SOURCES.find(({ value }) => value === params.get('from'))?.value ?? '' };
}

/** Back undoes a choice. Words are typed a little at a time, so they add no steps to the history. */
function changeAddress(change: Partial<LibraryView>): void {
  const view = { ...viewIn(new URLSearchParams(location.search)), ...change };
  const params = writeQuery(view);
  if (view.from) params.set('from', view.from);
  const address = `${location.pathname}?${params}`.replace(/\?$/, '');
  history[Object.keys(change).join() === 'q' ? 'replaceState' : 'pushState'](null, '', address);
}

interface ResultsProps {
  stockIndex: SearchIndex<Exhibit>;
  listings: Listings;
  from: LibraryView['from'];
  loadMore: () => Promise<void>;
}

function Results({ stockIndex, listings, from, loadMore }: ResultsProps): ReactNode {
  const { run, busy } = useAction();
  const { query } = readQuery(new URLSearchParams(listings.search));
  const stock = from === 'published' ? [] : stockIndex.find(termsOfQuery(query), query).items;
  const { exhibits = [], total = 0, more = false, absence }: Partial<Listings> = from === 'stock' ? {} : listings;
  const shown = interleave(stock, exhibits, { ...query, more: more && !absence });
  const narrowed = from !== '' || query.q !== '' || FILTERS.some((filter) => query[filter]);
  const showAll = (): void => changeAddress({ ...EVERYTHING, sort: query.sort, order: query.order, from: '' });
  const counts = [
    from !== 'published' && plural(stock.length, 'stock vehicle'),
    from !== 'stock' && (!absence || total > 0) && `${number(total)} published`,
  ];
  const notice = absence && (
    <Notice tone={absence === 'unreachable' ? 'warning' : 'info'}>
      {ABSENCES[absence]}{' '}
      {absence === 'unreachable' && (
        <button type="button" className="link" aria-busy={busy} onClick={() => run(loadMore)}>
          Try again
        </button>
      )}
    </Notice>
  );

  return (
    <>
      <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-4">
        <p role="status" className="caption">
          {counts.filter(Boolean).join(', ')}
        </p>
        {narrowed && (
          <Button size="sm" variant="quiet" onClick={showAll}>
            Show all
          </Button>
        )}
      </div>
      {exhibits.length === 0 && notice}
      <Shelf exhibits={shown}>
        {shown.length === 0 && absence !== 'waiting' && (
          <p className="rounded-sm border border-dashed px-4 py-10 text-center">
            No {absence && 'stock '}vehicle matches. {query.q && 'The search takes whole words.'}
          </p>
        )}
        {exhibits.length > 0 && notice}
        {more && !absence && (
          <Button aria-busy={busy} onClick={() => run(loadMore)}>
            Show more
          </Button>
        )}
        {!absence && from !== 'stock' && (
          <p className="text-muted text-sm">
            To add your own, open it in the builder, choose Share, and publish its link.
          </p>
        )}
      </Shelf>
    </>
  );
}

export function Library({ stock }: { stock: readonly StockCard[] }): ReactNode {
  const params = useSearchParams();
  const [view, { problems }] = [viewIn(params), readQuery(params)];
  const stockIndex = useMemo(() => indexOfStock(stock), [stock]);
  const { listings, loadMore } = useListings(writeQuery(view).toString());
  return (
    <div className="space-y-3">
      <Filters view={view} divisions={stock.flatMap(({ card }) => card.division ?? [])} onChange={changeAddress} />
      {problems.length > 0 && (
        <Notice tone="warning">
          Part of the address was ignored. {problems.map(({ message }) => message).join(' ')}
        </Notice>
      )}
      {listings ? (
        <Results {...{ stockIndex, listings, loadMore }} from={view.from} />
      ) : (
        <p className="text-muted text-sm">Searching…</p>
      )}
    </div>
  );
}
