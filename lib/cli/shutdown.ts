import { closeDatabase } from '@/lib/server/database/access';
import { log } from '@/lib/server/log';
import { beginStopping } from '@/lib/server/stopping';
import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** Docker kills a process ten seconds after asking it to stop. */
const GRACE_MS = 8000;

/** On a signal to stop: takes no more connections, finishes the requests in hand, closes the database and exits. */
export function stopCleanlyOnSignals(server: Server): void {
  const inFlight = new Set<ServerResponse>();
  server.prependListener('request', (_request, response) => {
    inFlight.add(response);
    response.once('close', () => inFlight.delete(response));
    if (!server.listening) response.shouldKeepAlive = false;
  });

  async function finishRequests(): Promise<void> {
    for (const response of inFlight) response.shouldKeepAlive = false;
    beginStopping();
    while (inFlight.size > 0) await sleep(20);
  }

  async function stop(signal: NodeJS.Signals): Promise<void> {
    // Ctrl+C under npm arrives twice.
    if (!server.listening) return;
    server.close();
    log.info({ signal, requests: inFlight.size }, 'Stopping');
    await Promise.race([finishRequests().then(closeDatabase), sleep(GRACE_MS)]);
    log[inFlight.size > 0 ? 'warn' : 'info']({ unfinished: inFlight.size }, 'Stopped');
    process.exit(0);
  }

  process.on('SIGINT', stop).on('SIGTERM', stop);
}
