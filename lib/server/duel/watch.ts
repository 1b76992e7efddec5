/** Waiting for news. One loop for each event asks the database, so any server hears of any other's writes. */
import { perProcess } from '@/lib/server/per-process';
import { isStopping, whenStopping } from '@/lib/server/stopping';
import { currentScene, type Scene } from './scene';

const POLL_MS = 250;

interface Waiter {
  readonly cursor: string;
  readonly settle: (scene: Scene | null | Promise<Scene>) => void;
}

interface Watch {
  readonly waiters: Set<Waiter>;
  /** Ends the loop's pause, or skips its next one. */
  hurry: () => void;
  /** The loop's latest reading, which must end before the database is closed. */
  reading?: Promise<unknown>;
}

const watches = perProcess('duel-watches', () => new Map<string, Watch>());

/** Changes with anything that a reader of the duel is shown. */
export function cursorOf({ version, duel }: Scene): string {
  return `${version}-${duel?.number ?? 0}-${duel?.revision ?? 0}`;
}

function pause(watch: Watch): Promise<void> {
  return new Promise((resume) => {
    const timer = setTimeout(resume, POLL_MS);
    watch.hurry = () => {
      clearTimeout(timer);
      resume();
    };
  });
}

async function keepWatch(eventId: string, watch: Watch): Promise<void> {
  for (let next = pause(watch); ;) {
    await next;
    if (watch.waiters.size === 0 || isStopping()) break;
    next = pause(watch);
    // Whoever joins during the reading may have seen something newer.
    const [waiters, reading] = [[...watch.waiters], currentScene(eventId)];
    watch.reading = reading;
    const cursor = await reading.then(cursorOf, () => null);
    for (const waiter of waiters) if (waiter.cursor !== cursor) waiter.settle(reading);
  }
  watches.delete(eventId);
}

/** After a write, so that this server's readers need not wait for the loop. The writer is answered first. */
export function announce(eventId: string): void {
  setTimeout(() => watches.get(eventId)?.hurry(), 0);
}

/** Null if the time runs out, the caller hangs up or the server is stopping. */
export function nextScene(
  eventId: string,
  cursor: string,
  seconds: number,
  hangUp: AbortSignal,
): Promise<Scene | null> {
  if (seconds === 0 || hangUp.aborted || isStopping()) return Promise.resolve(null);
  const watch: Watch = watches.get(eventId) ?? { waiters: new Set<Waiter>(), hurry: () => {} };
  return new Promise((resolve) => {
    const settle: Waiter['settle'] = (scene) => {
      if (!watch.waiters.delete(waiter)) return;
      clearTimeout(timer);
      forget();
      resolve(scene);
    };
    const giveUp = (): void => settle(null);
    const [waiter, timer] = [{ cursor, settle }, setTimeout(giveUp, seconds * 1000)];
    const forget = whenStopping(() => void Promise.resolve(watch.reading).then(giveUp, giveUp));
    hangUp.addEventListener('abort', giveUp, { once: true });
    watch.waiters.add(waiter);
    if (watches.has(eventId)) return;
    watches.set(eventId, watch);
    void keepWatch(eventId, watch);
  });
}
