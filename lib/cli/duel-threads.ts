import type { Contest } from '@/lib/arena/match';
import { addTally, emptyTally, type Tally } from '@/lib/arena/tally';
import { Piscina } from 'piscina';
import type { RunBatch } from './duel-worker';

/** Small enough for steady progress, and for the threads to finish together. */
const BATCH = 20;

/** Each run has its own dice and tallies are sums, so how the runs are shared out makes no difference. */
export async function fightInThreads(
  contest: Contest,
  runs: number,
  workers: number,
  onProgress: (fought: number) => void,
): Promise<Tally> {
  const threads = Math.min(workers, Math.ceil(runs / BATCH));
  const pool = new Piscina<RunBatch, Tally>({
    filename: new URL('duels.mjs', import.meta.url).href,
    workerData: contest,
    minThreads: threads,
    maxThreads: threads,
  });
  const tally = emptyTally(contest.designs.length);
  let next = 0;
  const keepBusy = async (): Promise<void> => {
    while (next < runs) {
      const from = next;
      next = Math.min(runs, from + BATCH);
      addTally(tally, await pool.run({ from, to: next }));
      onProgress(tally.results.length);
    }
  };
  const failure = new Promise<never>((_, reject) => pool.on('error', reject));
  try {
    await Promise.race([Promise.all(Array.from({ length: threads }, keepBusy)), failure]);
    return tally;
  } finally {
    await pool.destroy();
  }
}
