import { migrateDatabase } from '@/lib/server/database/migrate-database';
import { withSheetPageCache } from '@/lib/server/page-cache';
import { readSettings } from '@/lib/server/settings';
import { subscribe } from 'node:diagnostics_channel';
import type { RequestListener, Server } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { createRequire } from 'node:module';
import { type Address, availableAddress, localUrl } from './address';
import { prepareIncomingRequests } from './incoming';

/** Starts the built app that lies beside this command in dist/. Whatever can be wrong is found before it listens. */
export async function serve(requested: Address): Promise<void> {
  const { database, trustedProxies } = readSettings();
  const address = await availableAddress(requested);
  await migrateDatabase(database);
  prepareIncomingRequests({ trustProxy: trustedProxies > 0 });

  // Drawing pages makes much short-lived garbage. Left alone, the heap grows fourfold between collections.
  setFlagsFromString('--heap-growing-percent=30');

  const listening = nextListen();
  // The server changes directory, so it must be given the database by its absolute path.
  Object.assign(process.env, { DATABASE_URL: database.url, HOSTNAME: address.host, PORT: String(address.port) });
  createRequire(import.meta.url)('./server.js');
  const server = await listening;
  const [draw] = server.listeners('request') as RequestListener[];
  if (draw) server.off('request', draw).on('request', withSheetPageCache(draw));

  console.log(`\nScrutineer is at ${localUrl(address)}\nShared sheets are kept in ${database.file}\nCtrl+C stops it.`);
}

/** Next's server.js gives no handle on its server, but Node announces when one begins to listen. */
function nextListen(): Promise<Server> {
  return new Promise((resolve) =>
    subscribe('tracing:net.server.listen:asyncEnd', (message) => resolve((message as { server: Server }).server)),
  );
}
