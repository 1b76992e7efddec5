import { entries, get, update } from 'idb-keyval';
import { readSavedDesign, type SavedDesign } from '@/lib/garage/saved-design';
import { requestPersistence } from './persistence';
import { storeNamed } from './store';

export type { SavedDesign };

/** A record that this version cannot read. It stays in storage, as a later version may. */
export interface UnreadableDesign {
  readonly id: string;
  readonly problem: string;
  readonly record: unknown;
}

export type DesignLookup =
  | { status: 'found'; saved: SavedDesign }
  | { status: 'unreadable'; unreadable: UnreadableDesign }
  | { status: 'unknown' };

const withDesigns = storeNamed('designs');

/** `crypto.randomUUID` needs a secure context, which a club's network lacks. */
export function newDesignId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function readRecord(id: string, record: unknown): DesignLookup {
  const reading = readSavedDesign({ id, record });
  if (reading.ok) return { status: 'found', saved: reading.value };
  return { status: 'unreadable', unreadable: { id, problem: reading.problem, record } };
}

/** This browser's designs, the latest first. Like everything here, it rejects with a `StorageError`. */
export async function listDesigns(): Promise<{ designs: SavedDesign[]; unreadable: UnreadableDesign[] }> {
  const lookups = (await withDesigns((store) => entries<string, unknown>(store))).map(([id, record]) =>
    readRecord(id, record),
  );
  return {
    designs: lookups
      .flatMap((lookup) => (lookup.status === 'found' ? [lookup.saved] : []))
      .sort((a, b) => b.updatedAt - a.updatedAt),
    unreadable: lookups.flatMap((lookup) => (lookup.status === 'unreadable' ? [lookup.unreadable] : [])),
  };
}

export async function loadDesign(id: string): Promise<DesignLookup> {
  const record = await withDesigns((store) => get<unknown>(id, store));
  return record === undefined ? { status: 'unknown' } : readRecord(id, record);
}

/**
 * Saves over the revision that the caller read. If another tab has saved since, that work stays,
 * and this design is saved beside it under a new id: compare the id that comes back.
 */
export async function saveDesign(draft: Omit<SavedDesign, 'updatedAt'>): Promise<SavedDesign> {
  const saved = { ...draft, updatedAt: Date.now(), revision: draft.revision + 1 };
  let overtaken = false;
  const replace = (stored?: SavedDesign): SavedDesign => {
    overtaken = stored !== undefined && stored.revision !== draft.revision;
    return stored && overtaken ? stored : saved;
  };
  await withDesigns((store) => update(draft.id, replace, store));
  void requestPersistence();
  return overtaken ? saveDesign({ ...draft, id: newDesignId(), revision: 0 }) : saved;
}
