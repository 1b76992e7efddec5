/** The garage as devices exchange it. Each record carries its own history, so copies merge in any order. */
import type { StoredRecord } from '../reading';
import { SHELVES, type ShelfName } from '../shelves';

/** For each device, how many times it has changed a record. */
export type Clock = Readonly<Record<string, number>>;

export interface SyncedRecord extends StoredRecord {
  /** May be one that only a later version knows. */
  readonly shelf: string;
  /** The change that made it as it is. */
  readonly made: Clock;
  /** Every change that it has taken account of. */
  readonly seen: Clock;
  /** Once deleted, its `record` stays for a time so that it can be put back, and is then null. */
  readonly deletedAt?: number;
  /** What a merge decided: to keep this beside a rival edit, or to keep it in spite of a deletion. */
  readonly note?: 'beside' | 'spared';
}

export type Items = ReadonlyMap<string, SyncedRecord>;

export interface Copy {
  /** Tells one garage from another, and outlasts a change of secret. */
  readonly lineage: string;
  readonly items: Items;
}

export const keyOf = ({ shelf, id }: Pick<SyncedRecord, 'shelf' | 'id'>): string => `${shelf}/${id}`;

export const itemsOf = (list: Iterable<SyncedRecord>): Map<string, SyncedRecord> =>
  new Map(Array.from(list, (item) => [keyOf(item), item]));

export const isLive = (item?: SyncedRecord): boolean => item !== undefined && item.deletedAt === undefined;

export const isShelved = (item: SyncedRecord): item is SyncedRecord & { shelf: ShelfName } =>
  Object.hasOwn(SHELVES, item.shelf);

export function covers(clock: Clock, other: Clock): boolean {
  return Object.entries(other).every(([device, count]) => (clock[device] ?? 0) >= count);
}

export function joined(clock: Clock, other: Clock): Clock {
  const higher = Object.entries(other).filter(([device, count]) => count > (clock[device] ?? 0));
  return { ...clock, ...Object.fromEntries(higher) };
}

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON that is the same for equal values, whatever the order of their fields. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, inner: unknown) =>
    isFields(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

const contents = new WeakMap<object, string>();

/** What a record says. Its `revision` is left out, since that only keeps one browser's tabs apart. */
export function contentOf(record: unknown): string {
  if (!isFields(record)) return canonical(record);
  const content = contents.get(record) ?? canonical({ ...record, revision: undefined });
  contents.set(record, content);
  return content;
}

/** All that an item says, apart from what it has seen. */
export function textOf({ record, made, deletedAt, note }: SyncedRecord): string {
  return canonical([made, deletedAt, note]) + contentOf(record);
}

export function isSameItem(a?: SyncedRecord, b?: SyncedRecord): boolean {
  if (a === b || !a || !b) return a === b;
  return covers(a.seen, b.seen) && covers(b.seen, a.seen) && textOf(a) === textOf(b);
}

export function isSameItems(a: Items, b: Items): boolean {
  return a.size === b.size && [...a].every(([key, item]) => isSameItem(item, b.get(key)));
}
