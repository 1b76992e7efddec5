/** One exchange between a browser and the server. It may be cut short at any step, and run again. */
import type { Holdings, ShelfName } from '../shelves';
import {
  contentOf,
  isLive,
  isSameItem,
  isSameItems,
  isShelved,
  itemsOf,
  keyOf,
  type Copy,
  type SyncedRecord,
} from './copy';
import { DAYS_TO_UNDO } from './limits';
import { forgetDeleted, merge, observe } from './merge';
import { randomToken } from './secret';

const DAY_MS = 86_400_000;
const MOST_TRIES = 6;

/** What a browser held when it last looked. */
export interface Base extends Copy {
  readonly device: string;
  /** New each time that it is stored. */
  readonly stamp: string;
}

export interface Remote extends Copy {
  readonly version: string;
}

/** `undefined` stands for no record. */
export interface Swap {
  readonly shelf: ShelfName;
  readonly id: string;
  readonly from: unknown;
  readonly to: unknown;
  readonly note?: SyncedRecord['note'];
}

export interface Ports {
  /** Null if the server has none. */
  pull(): Promise<Remote | null>;
  /** False if the server no longer has that version. */
  push(copy: Copy, replaces: string | null): Promise<boolean>;
  loadHoldings(): Promise<Holdings>;
  /** False if the record is no longer `from`. */
  swap(swap: Swap): Promise<boolean>;
  loadBase(): Promise<Base | undefined>;
  /** False if another tab has stored one since `replaces` was read. */
  saveBase(base: Base, replaces: Base | undefined): Promise<boolean>;
}

const recordOf = (item?: SyncedRecord): unknown => (isLive(item) ? item?.record : undefined);

export function isSameRecord(a: unknown, b: unknown): boolean {
  return a === b || (a !== undefined && b !== undefined && contentOf(a) === contentOf(b));
}

/** Gives the items that the browser then holds. One that was edited meanwhile is left for the next round. */
async function store(ports: Ports, held: Copy['items'], merged: Copy['items']): Promise<Copy['items']> {
  const changed = [...merged.values()].filter(isShelved).filter((item) => !isSameItem(item, held.get(keyOf(item))));
  // Additions go first: an edit is safely beside its rival before the rival takes its place.
  changed.sort((a, b) => +isLive(held.get(keyOf(a))) - +isLive(held.get(keyOf(b))));
  const stored: SyncedRecord[] = [];
  for (const item of changed) {
    const { shelf, id, note } = item;
    const [from, to] = [recordOf(held.get(keyOf(item))), recordOf(item)];
    const isNews = note !== undefined && note !== held.get(keyOf(item))?.note;
    if ((isSameRecord(from, to) && !isNews) || (await ports.swap({ shelf, id, from, to, note }))) stored.push(item);
  }
  return itemsOf([...held.values(), ...stored]);
}

async function tryRound(ports: Ports, now: number, forgetUntil: number): Promise<boolean> {
  const remote = await ports.pull();
  const last = await ports.loadBase();
  // Another garage's history says nothing of this one, so all that the browser has counts as new.
  const base =
    last && last.lineage === (remote ?? last).lineage
      ? last
      : { lineage: remote?.lineage ?? randomToken(9), device: randomToken(6), items: itemsOf([]) };
  const theirs = remote?.items ?? itemsOf([]);
  const held = observe(base.items, await ports.loadHoldings(), { device: base.device, now, remote: theirs });
  const merged = forgetDeleted(merge(held, theirs), forgetUntil);
  const items = await store(ports, held, merged);
  // A change is counted here before the server hears of it, so a lost reply cannot make it count twice.
  const isStored = base === last && isSameItems(items, last.items);
  if (!isStored && !(await ports.saveBase({ ...base, items, stamp: randomToken(6) }, last))) return false;
  if (remote && isSameItems(merged, theirs)) return true;
  return ports.push({ lineage: base.lineage, items: merged }, remote?.version ?? null);
}

/** Once this resolves, the server has all that the browser held when it began. */
export async function syncRound(ports: Ports, now: number, forgetUntil = now - DAYS_TO_UNDO * DAY_MS): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) if (await tryRound(ports, now, forgetUntil)) return;
  throw new Error('Other devices are saving at the same time.');
}
