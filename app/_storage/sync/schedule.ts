import { CHANGED } from '../store';
import { noteChange, syncNow } from './rounds';

const SETTLE_MS = 1000;
/** Steady editing writes 12 times a minute at most, a tenth of the usual limit. */
const GAP_MS = 5000;
const POLL_MS = 30_000;

/** Runs a round now, soon after each change, and whenever there may be news. Returns the way to stop. */
export function keepInStep(): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let [timer, lastRun, running, again] = [0, 0, false, false];

  const run = async (): Promise<void> => {
    clearTimeout(timer);
    timer = 0;
    again = running;
    if (running) return;
    [running, lastRun] = [true, performance.now()];
    await syncNow();
    running = false;
    if (again && !signal.aborted) void run();
  };
  const soon = (): void => {
    noteChange();
    timer ||= window.setTimeout(run, Math.max(SETTLE_MS, lastRun + GAP_MS - performance.now()));
  };

  addEventListener(CHANGED, soon, { signal });
  addEventListener('online', run, { signal });
  // A phone may never wake a hidden page, so what is waiting goes at once.
  document.addEventListener('visibilitychange', () => (!document.hidden || timer) && run(), { signal });
  const poll = setInterval(() => document.hidden || run(), POLL_MS);
  void run();
  return () => {
    watching.abort();
    clearInterval(poll);
    clearTimeout(timer);
  };
}
