/** Reading and drawing can take seconds, so they run in worker threads while the server's own goes on answering. */
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { clientAddress } from '@/lib/server/http/caller';
import { log } from '@/lib/server/log';
import { perProcess } from '@/lib/server/per-process';
import { Refusal } from '@/lib/server/refusal';
import type { TaskCall, TaskOutcome } from './entry';
import type { Tasks } from './tasks';
import { Turns } from './turns';
import { WhileNeeded } from './while-needed';

/** A request, or for a page its headers alone. */
export interface Caller {
  readonly headers: Pick<Headers, 'get'>;
  readonly signal?: AbortSignal;
}

/** Work on many vehicles is `long`. It has a thread apart, so that work on one vehicle never waits for it. */
export type LaneName = 'short' | 'long';

interface Lane {
  readonly threads: WhileNeeded<Piscina>;
  readonly turns: Turns;
}

const SHORT_THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));
/** Long jobs share their thread, a page or a vehicle at a time. */
const [LONG_JOBS, LONG_JOBS_FOR_ONE] = [6, 2];
/** Under `next dev`, this is also how soon an idle worker takes up an edit. */
const IDLE_MS = 10_000;
/** The short lane's threads start and end together, so that one is ready while another has a heavy job. */
const LANE_IDLE_MS = 120_000;

function newThreads(name: LaneName): Piscina {
  // The built server runs in dist/. `next dev` and the tests run in the checkout.
  const built = join(/* turbopackIgnore: true */ process.cwd(), 'tasks.mjs');
  const source = join(/* turbopackIgnore: true */ process.cwd(), 'lib/server/workers/from-source.mjs');
  const isBuilt = existsSync(/* turbopackIgnore: true */ built);
  const staysReady = isBuilt && name === 'short';
  const threads = new Piscina({
    filename: isBuilt ? built : source,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
    idleTimeout: IDLE_MS,
    minThreads: staysReady ? SHORT_THREADS : 0,
    maxThreads: name === 'short' ? SHORT_THREADS : 1,
    concurrentTasksPerWorker: name === 'short' ? 1 : LONG_JOBS,
    atomics: 'disabled',
  });
  threads.on('error', (error: Error) => log.error({ stack: error.stack }, 'A worker failed'));
  return threads;
}

function newLane(name: LaneName): Lane {
  const threads = new WhileNeeded(
    () => newThreads(name),
    (idle) => void idle.destroy(),
    LANE_IDLE_MS,
  );
  return { threads, turns: name === 'short' ? new Turns(SHORT_THREADS) : new Turns(LONG_JOBS, LONG_JOBS_FOR_ONE) };
}

function laneNamed(name: LaneName): Lane {
  return perProcess(`${name}-lane`, () => newLane(name));
}

/** Runs a task in its turn, and drops it if the caller leaves. What the task refuses is refused here. */
export async function inWorker<Name extends keyof Tasks>(
  { headers, signal }: Caller,
  task: Name,
  input: Parameters<Tasks[Name]>[0],
  lane: LaneName = 'short',
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const { threads, turns } = laneNamed(lane);
  // Piscina's own way to cancel ends the thread, and with it the other jobs there.
  const job: TaskCall = { task, input, stop: new Int32Array(new SharedArrayBuffer(4)) };
  const stop = (): void => void Atomics.store(job.stop, 0, 1);
  signal?.addEventListener('abort', stop);
  try {
    const outcome: TaskOutcome = await turns.take(clientAddress(headers), signal, () =>
      threads.use((pool) => pool.run(job)),
    );
    if ('refusal' in outcome) throw new Refusal(...outcome.refusal);
    return outcome.result as Awaited<ReturnType<Tasks[Name]>>;
  } catch (error) {
    throw signal?.aborted ? new Refusal('invalid-request', 'The request was cancelled.') : error;
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}
