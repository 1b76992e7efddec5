/** This browser's side of a round. Nothing here announces a change, or each round would call for another. */
import { del, get, promisifyRequest } from 'idb-keyval';
import { eachShelf } from '@/lib/garage/shelves';
import { isFields } from '@/lib/garage/sync/copy';
import { isSameRecord, type Base, type Swap } from '@/lib/garage/sync/round';
import { eventShelf } from '../event-keys';
import { explain, storeNamed } from '../store';

type WithStore = ReturnType<typeof storeNamed>;

const quietly = (name: string): WithStore => storeNamed(name, () => undefined);
const withSync = quietly('sync');
const shelves = eachShelf(quietly);

/** Looks and writes in one transaction. Writing `undefined` deletes. */
function writeIf<Value>(
  withStore: WithStore,
  id: string,
  isExpected: (stored?: Value) => boolean,
  next: (stored?: Value) => Value | undefined,
): Promise<boolean> {
  return withStore((transact) =>
    transact('readwrite', async (store) => {
      const stored = await promisifyRequest<Value | undefined>(store.get(id));
      if (!isExpected(stored)) return false;
      const value = next(stored);
      if (value === undefined) store.delete(id);
      else if (value !== stored) store.put(value, id);
      await promisifyRequest(store.transaction);
      return true;
    }),
  );
}

export const loadBase = (): Promise<Base | undefined> => withSync((store) => get<Base>('base', store));

export const forgetBase = (): Promise<void> => withSync((store) => del('base', store));

export function saveBase(base: Base, replaces: Base | undefined): Promise<boolean> {
  return writeIf<Base>(
    withSync,
    'base',
    (stored) => stored?.stamp === replaces?.stamp,
    () => base,
  );
}

/** Gives it a revision that no open builder can hold, so that one saves beside it and not over it. */
function revised(record: unknown, stored: unknown): unknown {
  if (!isFields(record) || typeof record.revision !== 'number') return record;
  return { ...record, revision: Math.max(Date.now(), (Number(Object(stored).revision) || 0) + 1) };
}

function swapEventKey({ id, from, to }: Swap): boolean {
  const stored = eventShelf.entries().find((entry) => entry.id === id)?.record;
  if (!isSameRecord(stored, from)) return false;
  try {
    if (to === undefined) eventShelf.removeAll([id]);
    else eventShelf.set(id, to);
    return true;
  } catch (cause) {
    throw explain(cause);
  }
}

export async function swapRecord(swap: Swap): Promise<boolean> {
  const { shelf, id, from, to } = swap;
  if (shelf === 'events') return swapEventKey(swap);
  return writeIf<unknown>(
    shelves[shelf],
    id,
    (stored) => isSameRecord(stored, from),
    (stored) => (isSameRecord(stored, to) ? stored : revised(to, stored)),
  );
}
