import { get, update } from 'idb-keyval';
import { requestPersistence } from './persistence';
import { CHANGED, type storeNamed } from './store';

/** `crypto.randomUUID` needs a secure context, which a club's network lacks. */
export function newRecordId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Saves over the revision that the caller read. If another tab has saved since, that work stays,
 * and this is saved beside it under a new id: compare the id that comes back.
 */
export async function saveRevision<Draft extends { id: string; revision: number }>(
  withStore: ReturnType<typeof storeNamed>,
  draft: Draft,
): Promise<Draft & { updatedAt: number }> {
  const saved = { ...draft, updatedAt: Date.now(), revision: draft.revision + 1 };
  let overtaken = false;
  const replace = (stored?: typeof saved): typeof saved => {
    overtaken = stored !== undefined && stored.revision !== draft.revision;
    return stored && overtaken ? stored : saved;
  };
  await withStore((store) => update(draft.id, replace, store));
  void requestPersistence();
  return overtaken ? saveRevision(withStore, { ...draft, id: newRecordId(), revision: 0 }) : saved;
}

/** Tells, after any tab's change to the garage, whether it still holds a record. Gives the way to stop. */
export function watchKept(
  withStore: ReturnType<typeof storeNamed>,
  id: string,
  tell: (isKept: boolean) => void,
): () => void {
  const channel = new BroadcastChannel(CHANGED);
  channel.onmessage = () =>
    withStore((store) => get(id, store)).then(
      (record) => tell(!!record),
      () => undefined,
    );
  return () => channel.close();
}
