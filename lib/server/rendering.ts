import { setImmediate as letOthersRun } from 'node:timers/promises';
import { perProcess } from './per-process';
import { Refusal } from './refusal';

/** The one being drawn, and those that wait for it. */
export const MOST_RENDERS = 12;

interface Queue {
  length: number;
  last: Promise<unknown>;
}

/** Drawing takes the server's only thread, so PDFs and pictures take turns, and other requests go in between. */
export async function inRenderQueue<Result>(render: () => Promise<Result>): Promise<Result> {
  const queue = perProcess<Queue>('render-queue', () => ({ length: 0, last: Promise.resolve() }));
  if (queue.length >= MOST_RENDERS) {
    throw new Refusal('busy', 'The server is drawing too many sheets. Try again in a few seconds.', {
      headers: { 'Retry-After': '3' },
    });
  }
  queue.length += 1;
  const turn = queue.last.then(() => letOthersRun()).then(render);
  // The caller hears of a failure. The next in line need not.
  queue.last = turn.catch(() => undefined);
  return turn.finally(() => (queue.length -= 1));
}
