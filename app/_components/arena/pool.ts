/** The page's one pool of workers. Jobs are short, so none is interrupted, and the workers stay warm. */
import type { Contest } from '@/lib/arena/match';
import type { Recording } from '@/lib/arena/recording';
import type { Tally } from '@/lib/arena/tally';

export type ArenaJob =
  | { readonly contest: Contest; readonly from: number; readonly to: number }
  | { readonly contest: Contest; readonly run: number };

export type ArenaReply = { readonly answer: Tally | Recording } | { readonly failure: string };

interface Waiting {
  readonly job: ArenaJob;
  readonly signal: AbortSignal | undefined;
  readonly settle: (reply: ArenaReply) => void;
}

const MOST_WORKERS = 4;
const IDLE_MS = 60_000;

const queue: Waiting[] = [];
const idle: Worker[] = [];
let busy = 0;
let retirement: ReturnType<typeof setTimeout> | undefined;

/** One core is left to the page. */
export function poolSize(): number {
  return Math.max(1, Math.min(MOST_WORKERS, (navigator.hardwareConcurrency || 2) - 1));
}

function newWorker(): Worker {
  return new Worker(new URL('./arena.worker.ts', import.meta.url), { type: 'module' });
}

function retireLater(): void {
  clearTimeout(retirement);
  retirement = setTimeout(() => idle.splice(0).forEach((worker) => worker.terminate()), IDLE_MS);
}

/** Starts a worker ahead of need, so that its code is loaded when the first job comes. */
export function warmPool(): void {
  if (busy + idle.length > 0) return;
  const worker = newWorker();
  worker.onerror = (event) => {
    event.preventDefault();
    if (idle.includes(worker)) idle.splice(idle.indexOf(worker), 1);
  };
  idle.push(worker);
  retireLater();
}

function dispatch(): void {
  while (busy < poolSize()) {
    const next = queue.shift();
    if (!next) return;
    if (next.signal?.aborted) continue;
    const worker = idle.pop() ?? newWorker();
    const finish = (reply: ArenaReply): void => {
      busy -= 1;
      next.settle(reply);
      retireLater();
      dispatch();
    };
    worker.onmessage = ({ data }: MessageEvent<ArenaReply>) => {
      idle.push(worker);
      finish(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      finish({ failure: event.message || 'Its code could not be downloaded. Check the connection.' });
    };
    busy += 1;
    worker.postMessage(next.job);
  }
}

function submit<Answer>(job: ArenaJob, signal: AbortSignal | undefined, place: 'push' | 'unshift'): Promise<Answer> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => reject(signal?.reason as Error);
    signal?.addEventListener('abort', abort);
    const settle = (reply: ArenaReply): void => {
      signal?.removeEventListener('abort', abort);
      if ('failure' in reply) reject(new Error(reply.failure));
      else resolve(reply.answer as Answer);
    };
    queue[place]({ job, signal, settle });
    dispatch();
  });
}

/** One batch of runs, on one worker. Rejects if it is aborted, or if the contest is refused. */
export function fightBatch(contest: Contest, from: number, to: number, signal?: AbortSignal): Promise<Tally> {
  return submit({ contest, from, to }, signal, 'push');
}

/** Someone is waiting to watch it, so it goes ahead of the batches. */
export function recordInWorker(contest: Contest, run: number, signal?: AbortSignal): Promise<Recording> {
  return submit({ contest, run }, signal, 'unshift');
}
