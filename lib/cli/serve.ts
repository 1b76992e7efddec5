import { migrateDatabase } from '@/lib/server/database/migrate-database';
import { requireWritableFile } from '@/lib/server/database/writable-file';
import { reportBug } from '@/lib/server/http/route';
import { withSheetPageCache, type Handler } from '@/lib/server/page-cache';
import { readSettings } from '@/lib/server/settings';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { type Address, availableAddress } from './address';
import { banner } from './banner';
import { prepareRequest } from './incoming';
import { networkUrls } from './network';
import { logRequests } from './request-log';
import { stopCleanlyOnSignals } from './shutdown';

/** Starts the built app that lies beside this command in dist/. Whatever can be wrong is found before it listens. */
export async function serve(requested: Address): Promise<void> {
  const { database, publicUrl, trustedProxies } = readSettings();
  const address = await availableAddress(requested);
  requireWritableFile(database);
  await migrateDatabase(database);

  // Drawing pages makes much short-lived garbage. Left alone, the heap grows fourfold between collections.
  setFlagsFromString('--heap-growing-percent=30');

  const reachable = networkUrls(address, networkInterfaces());
  const urls = publicUrl && reachable.length > 0 ? [publicUrl] : reachable;
  // The server changes directory, so it must be given the database by its absolute path.
  Object.assign(process.env, { DATABASE_URL: database.url, SCRUTINEER_NETWORK_URL: urls[0] ?? '' });

  const server = createServer();
  const handle = withSheetPageCache(await startNext(server, address));
  server.on('request', (request, response) => {
    prepareRequest(request, { trustProxy: trustedProxies > 0 });
    handle(request, response).catch((error: unknown) => {
      const { status, message } = reportBug(error);
      if (response.headersSent) response.destroy();
      else response.writeHead(status, { 'Content-Type': 'text/plain' }).end(message);
    });
  });
  logRequests(server, new URL('.next/routes-manifest.json', import.meta.url));
  await once(server.listen(address.port, address.host), 'listening');
  stopCleanlyOnSignals(server);

  console.log(banner({ address, urls, place: database.place, color: process.stdout.isTTY }));
}

async function startNext(httpServer: Server, { host, port }: Address): Promise<Handler> {
  const dir = fileURLToPath(new URL('.', import.meta.url));
  // The app finds its fonts and its workers from here.
  process.chdir(dir);
  // Next and React read this as they are loaded.
  Object.assign(process.env, { NODE_ENV: 'production' });
  const { default: next } = await import('next');
  const app = next({ dir, hostname: host, port, httpServer });
  await app.prepare();
  return app.getRequestHandler();
}
