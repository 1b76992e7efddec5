/** What the owner of a garage can do. Each rejects with a message for them. */
import { eachShelf, type Holdings, type ShelfName } from '@/lib/garage/shelves';
import { isLive, isShelved, type SyncedRecord } from '@/lib/garage/sync/copy';
import { DamagedCopy } from '@/lib/garage/sync/seal';
import { newSecret } from '@/lib/garage/sync/secret';
import { loadHoldings } from '../holdings';
import { announceChange } from '../store';
import { announceArrivals } from './arrivals';
import { forgetBase, loadBase, swapRecord } from './local';
import { readMembership } from './membership';
import { RemoteGarage } from './remote';
import { amend, inTurn, report, runRound, setMembership, syncNow } from './rounds';

/** The secret is stored before anything is sent, so a lost reply leaves no copy without an owner. */
export async function startCopy(): Promise<void> {
  await inTurn(async () => {
    const membership = readMembership();
    if (membership && !membership.ended) return;
    await forgetBase();
    report({ waiting: true });
    setMembership({ secret: newSecret() });
  });
  await syncNow();
}

/** What the garage of a link holds. */
export async function lookAt(secret: string): Promise<Holdings> {
  const copy = await new RemoteGarage(secret).pull();
  if (!copy) throw new Error('This server has no garage under that link. Check that it is whole, and for this server.');
  const live = [...copy.items.values()].filter(isLive);
  return eachShelf((shelf) => live.filter((item) => item.shelf === shelf));
}

/** A browser that had an earlier secret of this garage keeps its history, and so only catches up. */
export async function join(secret: string): Promise<void> {
  await inTurn(async () => {
    const membership = readMembership();
    if (!membership) await forgetBase();
    report({ waiting: true });
    setMembership({ secret, retiring: membership?.retiring?.filter((old) => old !== secret) });
  });
  await syncNow();
}

async function stop(): Promise<void> {
  setMembership(null);
  await forgetBase();
}

export const leave = (): Promise<void> => inTurn(stop);

export function eraseCopy(): Promise<void> {
  return inTurn(async () => {
    const membership = readMembership();
    if (!membership) return;
    for (const secret of [...(membership.retiring ?? []), membership.secret]) await new RemoteGarage(secret).erase();
    await stop();
  });
}

/** The old copy is erased only once the new one is saved. Later rounds finish what a failure leaves. */
export async function changeSecret(): Promise<void> {
  await inTurn(async () => {
    await runRound().catch((error: unknown) => {
      if (!(error instanceof DamagedCopy)) throw error;
    });
    const membership = readMembership();
    if (!membership || membership.ended) return;
    const { secret, retiring = [], news } = membership;
    report({ waiting: true });
    setMembership({ secret: newSecret(), retiring: [...retiring, secret], news });
  });
  await syncNow();
}

export function dismissNews(secret: string): void {
  amend(secret, () => ({ news: [] }));
}

export type Deleted = SyncedRecord & { shelf: ShelfName; deletedAt: number };

/** The latest first. A deleted link is gone from the server, so its key is not worth putting back. */
export async function listDeleted(): Promise<Deleted[]> {
  const [base, holdings] = [await loadBase(), await loadHoldings()];
  return [...(base?.items.values() ?? [])]
    .filter((item): item is Deleted => isShelved(item) && !isLive(item))
    .filter(({ shelf, id, record }) => record && shelf !== 'links' && !holdings[shelf].some((held) => held.id === id))
    .sort((a, b) => b.deletedAt - a.deletedAt);
}

export async function putBack({ shelf, id, record }: Deleted): Promise<void> {
  await swapRecord({ shelf, id, from: undefined, to: record });
  announceArrivals([{ id, change: 'added' }]);
  announceChange();
}

export const forgetAllDeleted = (): Promise<void> => inTurn(() => runRound(Number.MAX_SAFE_INTEGER));
