import { entries, get } from 'idb-keyval';
import { warbandSchema, warbandName, type Warband } from '@/lib/games/furious-geoff/warband';
import { readable, type RecordReading } from '@/lib/garage/reading';
import { readSavedWarband, type SavedWarband } from '@/lib/garage/saved-warband';
import { ApiError, callApi } from './api';
import { createSharedLink, type SharedLink } from './links';
import { saveRevision, watchKept } from './revisions';
import { storeNamed } from './store';

const withWarbands = storeNamed('warbands');

/** The latest first. The garage lists those that cannot be read. */
export async function listWarbands(): Promise<SavedWarband[]> {
  const stored = await withWarbands((store) => entries<string, unknown>(store));
  const records = stored.map(([id, record]) => ({ id, record }));
  return readable(records, readSavedWarband).sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function loadWarband(id: string): Promise<RecordReading<SavedWarband>> {
  const record = await withWarbands((store) => get<unknown>(id, store));
  return record === undefined
    ? { ok: false, problem: 'It is not in this browser’s garage.' }
    : readSavedWarband({ id, record });
}

export function saveWarband(draft: Omit<SavedWarband, 'updatedAt'>): Promise<SavedWarband> {
  return saveRevision(withWarbands, draft);
}

export function watchWarband(id: string, tell: (isKept: boolean) => void): () => void {
  return watchKept(withWarbands, id, tell);
}

export function shareWarband(warband: Warband, savedId: string): Promise<SharedLink> {
  return createSharedLink(warband, { kind: 'warband', designId: savedId, name: warbandName(warband) });
}

export async function fetchWarband(id: string, init?: RequestInit): Promise<Warband> {
  const { warband }: { warband: unknown } = await (await callApi(`warbands/${encodeURIComponent(id)}`, init)).json();
  const parsed = warbandSchema.safeParse(warband);
  if (!parsed.success) throw new ApiError(parsed.error.issues[0]?.message);
  return parsed.data;
}
