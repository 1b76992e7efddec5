/** Runs this tab's rounds one at a time, and says how they went. */
import { useSyncExternalStore } from 'react';
import { nameIn, SHELVES } from '@/lib/garage/shelves';
import { isSameRecord, syncRound, type Swap } from '@/lib/garage/sync/round';
import { ApiError } from '../api';
import { loadHoldings } from '../holdings';
import { explain } from '../store';
import { announceArrivals, type Arrival } from './arrivals';
import { loadBase, saveBase, swapRecord } from './local';
import { readMembership, writeMembership, type Membership } from './membership';
import { RemoteGarage, statusOf } from './remote';

export interface SyncProgress {
  /** There may be changes that the server lacks. */
  readonly waiting: boolean;
  /** Why the last round failed. One that is `passing` needs nothing but time. */
  readonly problem?: { readonly message: string; readonly passing: boolean };
}

let progress: SyncProgress = { waiting: true };
let changes = 0;
let remote: RemoteGarage | undefined;
let queue: Promise<unknown> = Promise.resolve();
const listeners = new Set<() => void>();

export function report(next: SyncProgress): void {
  progress = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useProgress = (): SyncProgress => useSyncExternalStore(subscribe, () => progress);

export function noteChange(): void {
  changes++;
  if (!progress.waiting) report({ ...progress, waiting: true });
}

/** After this tab's earlier work, and after other tabs' too where there are locks. Plain HTTP has none. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(() => (navigator.locks ? navigator.locks.request('scrutineer:sync', work) : work()));
  queue = result.catch(() => undefined);
  return result;
}

export function setMembership(membership: Membership | null): void {
  try {
    writeMembership(membership);
  } catch (cause) {
    throw explain(cause);
  }
}

/** Does nothing if another tab has left or changed the secret meanwhile. */
export function amend(secret: string, change: (membership: Membership) => Partial<Membership>): void {
  const membership = readMembership();
  if (membership?.secret === secret) setMembership({ ...membership, ...change(membership) });
}

function newsOf({ shelf, to, note }: Swap): string | null {
  const [name, { noun }] = [nameIn(to), SHELVES[shelf]];
  const it = name ? `“${name}”` : `one ${noun}`;
  if (note === 'beside') return `Two devices had different edits of a ${noun}. Both are kept: see ${it}.`;
  if (note !== 'spared' || shelf === 'links') return null;
  return `One device deleted ${it} while another changed or added it, so it is kept.`;
}

async function exchange(garage: RemoteGarage, forgetUntil?: number): Promise<void> {
  const arrivals: Arrival[] = [];
  const swap = async (change: Swap): Promise<boolean> => {
    if (!(await swapRecord(change))) return false;
    const [{ id, from, to }, item] = [change, newsOf(change)];
    const kind = to === undefined ? 'deleted' : from === undefined ? 'added' : 'changed';
    if (!isSameRecord(from, to)) arrivals.push({ id, change: kind });
    if (item) amend(garage.secret, ({ news = [] }) => ({ news: [...new Set([...news, item])] }));
    return true;
  };
  const pull: RemoteGarage['pull'] = async () => {
    const copy = await garage.pull();
    // Had storage been cleared during the wait, all that it held would pass for deleted.
    if (readMembership()?.secret !== garage.secret) throw new ApiError('This browser has left that garage.');
    return copy;
  };
  try {
    await syncRound({ pull, push: garage.push, loadHoldings, swap, loadBase, saveBase }, Date.now(), forgetUntil);
  } finally {
    if (arrivals.length > 0) announceArrivals(arrivals);
  }
}

/** Call it `inTurn`. */
export async function runRound(forgetUntil?: number): Promise<void> {
  const membership = readMembership();
  if (!membership || membership.ended) return;
  const { secret, retiring = [] } = membership;
  const garage = (remote = remote?.secret === secret ? remote : new RemoteGarage(secret));
  const [before, savedAt] = [changes, Date.now()];
  try {
    await exchange(garage, forgetUntil);
    amend(secret, () => ({ savedAt, page: garage.page }));
    for (const old of retiring) await new RemoteGarage(old).erase();
    if (retiring.length > 0) amend(secret, () => ({ retiring: [] }));
    report({ waiting: changes !== before });
  } catch (error) {
    const status = statusOf(error);
    if (status === 410) amend(secret, () => ({ ended: true }));
    const passing = error instanceof ApiError && (status === undefined || status === 429 || status >= 500);
    report({ waiting: true, problem: { message: error instanceof Error ? error.message : String(error), passing } });
    throw error;
  }
}

/** A failure is shown by `useProgress`. */
export function syncNow(): Promise<void> {
  return inTurn(runRound).catch(() => undefined);
}
