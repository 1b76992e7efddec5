import type { Contest } from '@/lib/arena/match';
import { addTally, emptyTally, type Tally } from '@/lib/arena/tally';
import { fightBatch, poolSize } from './pool';

export interface Running {
  /** The first run to fight. Runs that have not been fought before have fresh dice. */
  readonly from?: number;
  readonly signal?: AbortSignal;
  /** Given a new tally as each batch is added. It always holds the first so many runs, with no gaps. */
  readonly onProgress?: (tally: Tally) => void;
}

/** In duels of two. A batch takes about a fifth of a second at most, which is how long other work may wait. */
const LARGEST_BATCH = 24;

/** Small at first, for an early estimate. Each is whole rounds of the starting places, so that none is favored. */
export function batchesOf(vehicles: number, from: number, to: number): [from: number, to: number][] {
  const most = Math.max(1, Math.floor((LARGEST_BATCH * 2) / vehicles ** 2));
  const batches: [number, number][] = [];
  for (let start = from, rounds = 1; start < to; rounds = Math.min(most, rounds * 2)) {
    const end = Math.min(to, start + rounds * vehicles);
    batches.push([start, end]);
    start = end;
  }
  return batches;
}

/**
 * Fights so many runs on the pool, taking turns with any other contests: start several, and await them all.
 * Rejects if it is aborted, or with the reason if the contest is refused.
 */
export async function runContest(contest: Contest, runs: number, running: Running = {}): Promise<Tally> {
  const { from = 0, signal, onProgress } = running;
  const vehicles = contest.designs.length;
  const batches = batchesOf(vehicles, from, from + runs);
  const underway: Promise<Tally>[] = [];
  let tally = emptyTally(vehicles);
  for (;;) {
    // One more than there are workers, so that none waits for the page.
    for (const batch of batches.splice(0, poolSize() + 1 - underway.length)) {
      const fought = fightBatch(contest, ...batch, signal);
      // The first to fail is reported when its turn comes; the others need not be.
      fought.catch(() => undefined);
      underway.push(fought);
    }
    const more = await underway.shift();
    signal?.throwIfAborted();
    if (!more) return tally;
    tally = addTally(addTally(emptyTally(vehicles), tally), more);
    onProgress?.(tally);
  }
}
