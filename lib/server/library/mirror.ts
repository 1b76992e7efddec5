/** Each process searches the listings in its own memory, and asks the database what has changed before every search. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Ranked } from '@/lib/library/order';
import { SearchIndex } from '@/lib/library/search-index';
import { read } from '@/lib/server/database/access';
import { perProcess } from '@/lib/server/per-process';
import { readSettings } from '@/lib/server/settings';

/** Its `id` is the sheet's. */
export interface Mirrored extends Ranked {
  readonly listingId: string;
}

interface Mirror {
  readonly url: string;
  readonly index: SearchIndex<Mirrored>;
  /** Every row that has been read, withdrawn or not. */
  readonly seen: Set<string>;
  last: { revision: number; id: string };
  countedAt: number;
}

const BATCH = 1000;
const MOST_WASTE = 20_000;
/** A restored row keeps its old revision, so only a count shows that it has come. */
export const RECOUNT_MS = 5000;

const state = perProcess('library-mirror', () => ({ latest: Promise.resolve<Mirror | null>(null) }));

function emptyMirror(url: string): Mirror {
  return { url, index: new SearchIndex(), seen: new Set(), last: { revision: -1, id: '' }, countedAt: Date.now() };
}

async function readChanges(mirror: Mirror): Promise<void> {
  for (let full = true; full;) {
    const { revision, id } = mirror.last;
    const rows = await read((tables) =>
      tables.listing.findMany({
        where: { revision: { gte: revision }, OR: [{ revision: { gt: revision } }, { id: { gt: id } }] },
        orderBy: [{ revision: 'asc' }, { id: 'asc' }],
        omit: { advice: true, barred: true },
        take: BATCH,
      }),
    );
    for (const { id: listingId, sheetId, cost, armor, speed, terms, createdAt, deletedAt } of rows) {
      const item = { id: sheetId, listingId, cost, armor, speed, date: createdAt.getTime() };
      mirror.seen.add(listingId);
      if (deletedAt) mirror.index.delete(listingId);
      else mirror.index.set(listingId, item, terms.split(' '));
    }
    mirror.last = rows.at(-1) ?? mirror.last;
    full = rows.length === BATCH;
    if (full) await letOthersRun();
  }
}

async function caughtUp(known: Mirror | null): Promise<Mirror> {
  const { url } = readSettings().database;
  const mirror = known?.url === url && known.index.waste < MOST_WASTE ? known : emptyMirror(url);
  const due = Math.abs(Date.now() - mirror.countedAt) >= RECOUNT_MS;
  const count = due ? await read((tables) => tables.listing.count()) : 0;
  await readChanges(mirror);
  if (mirror.seen.size < count) return caughtUp(null);
  if (due || mirror !== known) mirror.countedAt = Date.now();
  return mirror;
}

/** The listings, with every change that was made before the call. */
export async function currentIndex(): Promise<SearchIndex<Mirrored>> {
  const before = state.latest;
  const after = before.then(caughtUp);
  state.latest = after.catch(() => before);
  return (await after).index;
}
