import { setTimeout as sleep } from 'node:timers/promises';

/** How long a request waits for a database that is locked or slow to answer. */
export const PATIENCE_MS = 5000;

/** SQLite's own wait for a lock stops the whole process, so it is kept short and `whileLocked` does the rest. */
export const BLOCKING_WAIT_MS = 20;

const PAUSE_MS = 100;

/** Prisma reports a locked file as P1008. */
function isLocked(error: unknown): boolean {
  const { code, message } = error as { code?: string; message?: string };
  return code === 'P1008' || /SQLITE_BUSY|database is locked/.test(`${code} ${message}`);
}

/** Repeats an attempt that met a locked SQLite file, and lets other requests run between tries. */
export async function whileLocked<T>(attempt: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isLocked(error)) throw error;
      if (performance.now() > deadline) throw new Error('Another program has locked the database.');
      await sleep(PAUSE_MS);
    }
  }
}
