import { delMany, entries, get, promisifyRequest } from 'idb-keyval';
import type { StoredRecord } from '@/lib/garage/reading';
import { planRestore, type Restoration } from '@/lib/garage/restore';
import { eachShelf, SHELF_NAMES, type Holdings, type ShelfName } from '@/lib/garage/shelves';
import { eventShelf } from './event-keys';
import { storeNamed, type ShelfStore } from './store';

function databaseShelf(name: string): ShelfStore {
  const withStore = storeNamed(name);
  return {
    get: (id) => withStore((store) => get(id, store)),
    entries: async () =>
      (await withStore((store) => entries<string, unknown>(store))).map(([id, record]) => ({ id, record })),
    // One transaction. `add` refuses an id that another tab has taken meanwhile.
    addAll: (additions) =>
      withStore((transact) =>
        transact('readwrite', (store) => {
          try {
            for (const { id, record } of additions) store.add(record, id);
          } catch (error) {
            store.transaction.abort();
            throw error;
          }
          return promisifyRequest<void>(store.transaction);
        }),
      ),
    removeAll: (ids) => withStore((store) => delMany([...ids], store)),
  };
}

const stores = eachShelf((shelf): ShelfStore => (shelf === 'events' ? eventShelf : databaseShelf(shelf)));

/** Every record of every shelf, as stored. */
export async function loadHoldings(): Promise<Holdings> {
  const holdings = eachShelf((): StoredRecord[] => []);
  for (const shelf of SHELF_NAMES) holdings[shelf] = await stores[shelf].entries();
  return holdings;
}

/** Adds what is not here yet. Each shelf is a store of its own, so if one fails, those before it are taken back. */
export async function restoreHoldings(incoming: Holdings): Promise<Restoration> {
  const plan = planRestore(await loadHoldings(), incoming);
  const written: ShelfName[] = [];
  try {
    for (const shelf of SHELF_NAMES) {
      await stores[shelf].addAll(plan.additions[shelf]);
      written.push(shelf);
    }
  } catch (error) {
    for (const shelf of written) await stores[shelf].removeAll(plan.additions[shelf].map(({ id }) => id));
    throw error;
  }
  return plan;
}

/** Deletes a record, and gives what `restoreHoldings` needs to put it back. */
export async function takeOut(shelf: ShelfName, id: string): Promise<Holdings> {
  const record = await stores[shelf].get(id);
  await stores[shelf].removeAll([id]);
  return eachShelf((name) => (name === shelf && record !== undefined ? [{ id, record }] : []));
}
