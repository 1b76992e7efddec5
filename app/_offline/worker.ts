import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';
import { addressOf, BASE_PATH, HAS_SERVER } from './edition';
import { NO_CONNECTION_PAGE, OFFLINE_PAGES } from './pages';

declare const self: ServiceWorkerGlobalScope;
// The build fills these in.
declare const BUILD: string;
declare const FILES: PrecacheEntry[];

/** Editions in two folders of one host must not clear each other's files. */
const CACHE = `scrutineer${BASE_PATH}`;
const PAGES = [NO_CONNECTION_PAGE, ...OFFLINE_PAGES].map(addressOf);
const PATIENCE_SECONDS = 4;
/** What a proxy answers for a server that is down. */
const SERVER_DOWN = [502, 503, 504];

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(FILES);

/** A file host adds a page's closing slash to an address that lacks it. */
const storedAs = ({ pathname }: URL): string => addressOf(pathname.slice(BASE_PATH.length));

/** The server first, so that a page is never older than it need be. Nothing that it answers is stored. */
function serverOr(storedPath: (url: URL) => string, networkTimeoutSeconds?: number): NetworkOnly {
  const stored = (request: Request): Promise<Response | undefined> =>
    precache.matchPrecache(storedPath(new URL(request.url)));
  return new NetworkOnly({
    networkTimeoutSeconds,
    plugins: [
      {
        handlerDidError: ({ request }) => stored(request),
        handlerWillRespond: async ({ request, response }) =>
          (SERVER_DOWN.includes(response.status) && (await stored(request))) || response,
      },
    ],
  });
}

/** These names are hashes of their contents, so any stored copy is right, even one from an earlier build. */
async function staticFile({ request, url }: { request: Request; url: URL }): Promise<Response> {
  const response = (await caches.match(url.pathname, { cacheName: CACHE })) ?? (await fetch(request));
  // A web worker reads its settings from its own address, which a response that names another would replace.
  return request.destination === 'worker' ? new Response(response.body, response) : response;
}

registerRoute(({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith(`${BASE_PATH}/_next/static/`), staticFile);

registerRoute(
  ({ request, url, sameOrigin }) => {
    // Next fetches a page's data from the page's own address. When that fails, it loads the page whole.
    const isPage = PAGES.includes(storedAs(url));
    return sameOrigin && (isPage ? request.mode === 'navigate' : !!precache.getCacheKeyForURL(url.pathname));
  },
  serverOr(storedAs, PATIENCE_SECONDS),
);

const SHARED_GAME = /^\/v\/([\w-]+)\/play$/;

// A game keeps its own copy of the design, so the stored page can carry on with it.
registerRoute(
  ({ request, url }) => HAS_SERVER && request.mode === 'navigate' && SHARED_GAME.test(url.pathname),
  async ({ request, url }) => {
    const response = await fetch(request).catch(() => null);
    if (response && !SERVER_DOWN.includes(response.status)) return response;
    return Response.redirect(new URL(url.pathname.replace(SHARED_GAME, '/play?sheet=$1'), url));
  },
);

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && !url.pathname.startsWith('/api/'),
  serverOr(() => addressOf(NO_CONNECTION_PAGE)),
);

self.addEventListener('install', (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** A tab left open on an earlier build may yet ask for its files, and a build being installed shares the cache. */
async function dropEarlierBuilds(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await precache.activate(event);
}

// A page says which build it runs, and is told which is stored.
self.addEventListener('message', (event) => {
  event.source?.postMessage(BUILD);
  if (event.data === BUILD) event.waitUntil(dropEarlierBuilds(event));
});
