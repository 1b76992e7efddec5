import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { readKeptEvent } from '../kept-event';
import type { StoredRecord } from '../reading';
import { SHELF_NAMES, SHELVES, type Holdings } from '../shelves';
import {
  contentOf,
  covers,
  isFields,
  isLive,
  isShelved,
  itemsOf,
  joined,
  keyOf,
  textOf,
  type SyncedRecord,
  type Items,
} from './copy';

export const BESIDE_MARK = 'other edit';

interface Observer {
  readonly device: string;
  readonly now: number;
  /** The server's items. A change that they have already is not counted as a new one. */
  readonly remote: Items;
}

/** `base` is what this browser held when it last looked. The result is what it holds now. */
export function observe(base: Items, holdings: Holdings, { device, now, remote }: Observer): Items {
  const held = new Map(
    SHELF_NAMES.flatMap((shelf) => holdings[shelf].map((entry) => [keyOf({ shelf, ...entry }), { shelf, ...entry }])),
  );
  const items = new Map(base);
  const change = (key: string, fields: Omit<SyncedRecord, 'made' | 'seen'>): void => {
    const [seen, theirs] = [base.get(key)?.seen ?? {}, remote.get(key)];
    const alike = (item: SyncedRecord): boolean =>
      fields.deletedAt === undefined
        ? isLive(item) && contentOf(item.record) === contentOf(fields.record)
        : !isLive(item);
    const made = { [device]: (seen[device] ?? 0) + 1 };
    const known = theirs && covers(theirs.seen, seen) && alike(theirs);
    items.set(key, known ? theirs : { ...fields, made, seen: joined(seen, made) });
  };
  for (const [key, { shelf, id, record = null }] of held) {
    const last = base.get(key);
    if (!isLive(last) || contentOf(last?.record) !== contentOf(record)) change(key, { shelf, id, record });
  }
  for (const [key, item] of base) {
    const { shelf, id, record } = item;
    if (isLive(item) && !held.has(key)) change(key, { shelf, id, record, deletedAt: now });
  }
  return items;
}

function timeOf({ record }: SyncedRecord): number {
  const { updatedAt, createdAt }: { updatedAt?: unknown; createdAt?: unknown } = Object(record);
  return Number(updatedAt ?? createdAt) || 0;
}

/** The same on every device. The later edit keeps the id, as it is the likelier to be open in a builder. */
function ranked(a: SyncedRecord, b: SyncedRecord): [first: SyncedRecord, second: SyncedRecord] {
  const score = (item: SyncedRecord): number[] => [+isLive(item), +(item.record === null), timeOf(item), +!!item.note];
  const [ours, theirs] = [score(a), score(b)];
  const lead = ours.map((value, at) => value - (theirs[at] ?? 0)).find(Boolean);
  return (lead ? lead > 0 : textOf(a) > textOf(b)) ? [a, b] : [b, a];
}

/** The first release had one slot for a player, so two devices may have different entries in it. */
function otherEntry(loser: StoredRecord, winner: StoredRecord): StoredRecord | null {
  const [theirs, ours] = [readKeptEvent(loser), readKeptEvent(winner)];
  if (!theirs.ok || !theirs.value.entry || !loser.id.endsWith('/player')) return null;
  const { id } = theirs.value.entry;
  return ours.ok && ours.value.entry?.id === id ? null : { id: `${loser.id}/${id}`, record: loser.record };
}

/** Its id follows from its contents, so devices that settle one conflict apart make one copy between them. */
function setBeside(loser: SyncedRecord, winner: SyncedRecord): SyncedRecord | null {
  if (contentOf(loser.record) === contentOf(winner.record)) return null;
  const fresh = { shelf: loser.shelf, made: {}, seen: {} };
  if (loser.shelf === 'events') {
    const entry = otherEntry(loser, winner);
    return entry && { ...fresh, ...entry };
  }
  const entry = isShelved(loser) ? SHELVES[loser.shelf].beside(loser, winner, BESIDE_MARK) : loser;
  if (!entry) return null;
  const id = `${loser.id}-${bytesToHex(sha256(utf8ToBytes(contentOf(loser.record)))).slice(0, 12)}`;
  const record = isFields(entry.record) && 'id' in entry.record ? { ...entry.record, id } : entry.record;
  return { ...fresh, id, record, note: 'beside' };
}

/** What stands in a record's place, and what is kept beside it. */
function settle(a: SyncedRecord, b: SyncedRecord): [SyncedRecord, SyncedRecord | null] {
  const seen = joined(a.seen, b.seen);
  for (const part of ['seen', 'made'] as const) {
    const [aKnowsB, bKnowsA] = [covers(a.seen, b[part]), covers(b.seen, a[part])];
    if (aKnowsB !== bKnowsA) return [{ ...(aKnowsB ? a : b), seen }, null];
  }
  const [winner, loser] = ranked(a, b);
  if (isLive(loser)) return [{ ...winner, seen }, setBeside(loser, winner)];
  return [isLive(winner) ? { ...winner, seen, note: 'spared' } : { ...winner, seen }, null];
}

/** A change replaces only what its maker had seen. Of two that were made apart, an edit is never dropped. */
export function merge(ours: Items, theirs: Items): Items {
  const merged = new Map(ours);
  const queue = [...theirs.values()];
  for (const item of queue) {
    const rival = merged.get(keyOf(item));
    const [settled, beside] = rival && rival !== item ? settle(rival, item) : [item, null];
    merged.set(keyOf(item), settled);
    if (beside) queue.push(beside);
  }
  return merged;
}

/** Drops the contents of what was deleted up to then. The mark stays, for a device that is away for longer. */
export function forgetDeleted(items: Items, until: number): Items {
  const isDue = ({ deletedAt, record }: SyncedRecord): boolean => record !== null && (deletedAt ?? Infinity) <= until;
  return itemsOf([...items.values()].map((item) => (isDue(item) ? { ...item, record: null } : item)));
}
