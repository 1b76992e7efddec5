import { delMany, entries, get, promisifyRequest } from 'idb-keyval';
import type { Entry } from '@/lib/garage/reading';
import { planRestore, type Restoration } from '@/lib/garage/restore';
import { eachShelf, SHELF_NAMES, type Holdings, type ShelfName } from '@/lib/garage/shelves';
import { storeNamed } from './store';

const stores = eachShelf(storeNamed);

/** Every record of every shelf, as stored. */
export async function loadHoldings(): Promise<Holdings> {
  const holdings = eachShelf((): Entry[] => []);
  for (const shelf of SHELF_NAMES) {
    const stored = await stores[shelf]((store) => entries<string, unknown>(store));
    holdings[shelf] = stored.map(([id, record]) => ({ id, record }));
  }
  return holdings;
}

/** One transaction: all are added, or none. `add` refuses an id that another tab has taken meanwhile. */
function addAll(shelf: ShelfName, additions: readonly Entry[]): Promise<void> {
  return stores[shelf]((transact) =>
    transact('readwrite', (store) => {
      try {
        for (const { id, record } of additions) store.add(record, id);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      return promisifyRequest<void>(store.transaction);
    }),
  );
}

function removeAll(shelf: ShelfName, removals: readonly Entry[]): Promise<void> {
  const ids = removals.map(({ id }) => id);
  return stores[shelf]((store) => delMany(ids, store));
}

/** Adds what is not here yet. Each shelf is a database of its own, so if one fails, those before it are taken back. */
export async function restoreHoldings(incoming: Holdings): Promise<Restoration> {
  const plan = planRestore(await loadHoldings(), incoming);
  const written: ShelfName[] = [];
  try {
    for (const shelf of SHELF_NAMES) {
      await addAll(shelf, plan.additions[shelf]);
      written.push(shelf);
    }
  } catch (error) {
    for (const shelf of written) await removeAll(shelf, plan.additions[shelf]);
    throw error;
  }
  return plan;
}

/** Deletes a record, and gives what `restoreHoldings` needs to put it back. */
export async function takeOut(shelf: ShelfName, id: string): Promise<Holdings> {
  const record = await stores[shelf]((store) => get<unknown>(id, store));
  const taken = record === undefined ? [] : [{ id, record }];
  await removeAll(shelf, taken);
  return eachShelf((name) => (name === shelf ? taken : []));
}
