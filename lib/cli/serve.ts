import { migrateDatabase } from '@/lib/server/database/migrate-database';
import { requireWritableFile } from '@/lib/server/database/writable-file';
import { withSheetPageCache } from '@/lib/server/page-cache';
import { readSettings } from '@/lib/server/settings';
import { subscribe } from 'node:diagnostics_channel';
import type { RequestListener, Server } from 'node:http';
import { createRequire } from 'node:module';
import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { type Address, availableAddress } from './address';
import { banner } from './banner';
import { prepareIncomingRequests } from './incoming';
import { networkUrls } from './network';
import { logRequests } from './request-log';
import { stopCleanlyOnSignals } from './shutdown';

/** Starts the built app that lies beside this command in dist/. Whatever can be wrong is found before it listens. */
export async function serve(requested: Address): Promise<void> {
  const { database, publicUrl, trustedProxies } = readSettings();
  const address = await availableAddress(requested);
  requireWritableFile(database);
  await migrateDatabase(database);
  prepareIncomingRequests({ trustProxy: trustedProxies > 0 });

  // Drawing pages makes much short-lived garbage. Left alone, the heap grows fourfold between collections.
  setFlagsFromString('--heap-growing-percent=30');

  const reachable = networkUrls(address, networkInterfaces());
  const urls = publicUrl && reachable.length > 0 ? [publicUrl] : reachable;
  const server = await startNext({
    // The server changes directory, so it must be given the database by its absolute path.
    DATABASE_URL: database.url,
    HOSTNAME: address.host,
    PORT: String(address.port),
    SCRUTINEER_NETWORK_URL: urls[0] ?? '',
    NEXT_MANUAL_SIG_HANDLE: 'true',
  });
  const [draw] = server.listeners('request') as RequestListener[];
  if (draw) server.off('request', draw).on('request', withSheetPageCache(draw));
  logRequests(server, new URL('.next/routes-manifest.json', import.meta.url));
  stopCleanlyOnSignals(server);

  console.log(banner({ address, urls, place: database.place, color: process.stdout.isTTY }));
}

/** Next's server.js gives no handle on its server, but Node announces when one begins to listen. */
function startNext(env: Record<string, string>): Promise<Server> {
  return new Promise((resolve) => {
    subscribe('tracing:net.server.listen:asyncEnd', (message) => resolve((message as { server: Server }).server));
    Object.assign(process.env, env);
    createRequire(import.meta.url)('./server.js');
  });
}
