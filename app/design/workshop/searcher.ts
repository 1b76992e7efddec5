import type { Answers, Job, JobKind } from '@/lib/workshop/jobs';

export type Reply<Kind extends JobKind = JobKind> =
  { readonly progress: number } | { readonly answer: Answers[Kind] } | { readonly failure: string };

/** A worker that has finished is kept: its code is loaded and compiled, so the next search is much quicker. */
let idle: Worker | undefined;

/** Runs a job off the main thread. Gives a function that cancels it, by ending the worker if it is still busy. */
export function startSearch<Kind extends JobKind>(job: Job<Kind>, onReply: (reply: Reply<Kind>) => void): () => void {
  const worker = idle ?? new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
  idle = undefined;
  let busy = true;
  const release = (reusable: boolean): void => {
    if (!busy) return;
    busy = false;
    worker.onmessage = worker.onerror = null;
    if (reusable && !idle) idle = worker;
    else worker.terminate();
  };
  worker.onmessage = ({ data }: MessageEvent<Reply<Kind>>) => {
    if ('answer' in data) release(true);
    onReply(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    release(false);
    onReply({ failure: event.message || 'Its code could not be downloaded. Check the connection.' });
  };
  worker.postMessage(job);
  return () => release(false);
}
