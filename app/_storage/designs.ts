import { del, entries, get, update } from 'idb-keyval';
import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset, RulesError } from '@/lib/ruleset/resolve';
import { storeNamed } from './store';

export interface SavedDesign {
  readonly id: string;
  readonly design: Design;
  readonly rules: string;
  readonly division: number | null;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
  /** Counts the saves, so that a tab can tell when another has written since it read. 0 before the first. */
  readonly revision: number;
}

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
  const unreadable = (problem: string): DesignLookup => ({ status: 'unreadable', unreadable: { id, problem, record } });
  const fields: Partial<SavedDesign> = Object(record);
  const { rules, division = null, updatedAt = 0, revision = 0 } = fields;
  const parsed = parseDesign(fields.design);
  if (!parsed.ok) return unreadable(parsed.message);
  if (typeof rules !== 'string') return unreadable('It does not name its rules.');
  try {
    resolveRuleset({ rules, division });
  } catch (error) {
    if (error instanceof RulesError) return unreadable(error.message);
    throw error;
  }
  return { status: 'found', saved: { id, design: parsed.design, rules, division, updatedAt, revision } };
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
  return overtaken ? saveDesign({ ...draft, id: newDesignId(), revision: 0 }) : saved;
}

export function deleteDesign(id: string): Promise<void> {
  return withDesigns((store) => del(id, store));
}
