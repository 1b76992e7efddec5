import { createStore, type UseStore } from 'idb-keyval';
import type { StoredRecord } from '@/lib/garage/reading';

/** Where one of the garage's shelves is kept. */
export interface ShelfStore {
  get(id: string): unknown;
  entries(): StoredRecord[] | Promise<StoredRecord[]>;
  /** All are added, or none. */
  addAll(additions: readonly StoredRecord[]): void | Promise<void>;
  removeAll(ids: readonly string[]): void | Promise<void>;
}

/** The browser refused to read or write. The message is for the person using it. */
export class StorageError extends Error {}

export function explain(cause: unknown): StorageError {
  const full = cause instanceof DOMException && cause.name === 'QuotaExceededError';
  const message = full ? 'This browser’s storage is full.' : 'This browser does not let Scrutineer store anything.';
  return new StorageError(message, { cause });
}

export const CHANGED = 'scrutineer:garage-changed';

/** Tells every tab, this one included. */
export function broadcast(name: string, message?: unknown): void {
  const channel = new BroadcastChannel(name);
  channel.postMessage(message);
  channel.close();
}

/** The event starts this tab's sending to the server. The broadcast is for whatever any tab has open. */
export function announceChange(): void {
  globalThis.dispatchEvent?.(new Event(CHANGED));
  broadcast(CHANGED);
}

/** Runs work on one IndexedDB store, opened on first use and again after a failure. */
export function storeNamed(
  name: string,
  afterWrite = announceChange,
): <Result>(work: (store: UseStore) => Promise<Result>) => Promise<Result> {
  let store: UseStore | undefined;
  return async (work) => {
    try {
      const opened = (store ??= createStore(`scrutineer-${name}`, name));
      let wrote = false;
      const result = await work((mode, use) => {
        wrote ||= mode === 'readwrite';
        return opened(mode, use);
      });
      if (wrote) afterWrite();
      return result;
    } catch (cause) {
      store = undefined;
      throw explain(cause);
    }
  };
}
