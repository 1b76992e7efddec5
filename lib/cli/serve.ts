import { migrateDatabase } from '@/lib/server/database/migrate-database';
import { readSettings } from '@/lib/server/settings';
import { subscribe } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';
import { type Address, availableAddress, localUrl } from './address';
import { prepareIncomingRequests } from './incoming';

/** Starts the built app that lies beside this command in dist/. Whatever can be wrong is found before it listens. */
export async function serve(requested: Address): Promise<void> {
  const { database, trustedProxies } = readSettings();
  const address = await availableAddress(requested);
  await migrateDatabase(database);
  prepareIncomingRequests({ trustProxy: trustedProxies > 0 });

  const listening = nextListen();
  // The server changes directory, so it must be given the database by its absolute path.
  Object.assign(process.env, { DATABASE_URL: database.url, HOSTNAME: address.host, PORT: String(address.port) });
  createRequire(import.meta.url)('./server.js');
  await listening;

  console.log(`\nScrutineer is at ${localUrl(address)}\nShared sheets are kept in ${database.file}\nCtrl+C stops it.`);
}

/** Next's server.js gives no handle on its server, but Node announces when one begins to listen. */
function nextListen(): Promise<unknown> {
  return new Promise((resolve) => subscribe('tracing:net.server.listen:asyncEnd', resolve));
}
