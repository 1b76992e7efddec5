import { entries, get } from 'idb-keyval';
import { readSavedDesign, type SavedDesign } from '@/lib/garage/saved-design';
import { saveRevision, watchKept } from './revisions';
import { storeNamed } from './store';

export { newRecordId as newDesignId } from './revisions';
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

/** If another tab has saved since the caller read, this design is saved beside that work, under a new id. */
export function saveDesign(draft: Omit<SavedDesign, 'updatedAt'>): Promise<SavedDesign> {
  return saveRevision(withDesigns, draft);
}

export function watchDesign(id: string, tell: (isKept: boolean) => void): () => void {
  return watchKept(withDesigns, id, tell);
}
