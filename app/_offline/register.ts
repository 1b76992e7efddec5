import { addressOf } from './edition';

/** Only `npm run build` and `npm run export` set this, so there is no worker under `next dev`. */
const BUILD = process.env.NEXT_PUBLIC_BUILD;

const HOUR_MS = 3_600_000;

/** Starts the worker where the browser allows one, and reports when a later build than this page's has taken over. */
export function startWorker(onOutdated: () => void): (() => void) | undefined {
  if (!BUILD || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  const listening = new AbortController();
  const { signal } = listening;
  // Offline, or with storage blocked, these fail. The page then goes on as it would with no worker.
  const registration = workers.register(addressOf('/sw.js')).catch(() => undefined);
  const lookForUpdate = (): void => void registration.then((found) => found?.update()).catch(() => undefined);
  const announce = (): void => workers.controller?.postMessage(BUILD);

  // A page fresh from the server may be ahead of the worker that it starts with, but not of one that takes over.
  workers.addEventListener(
    'controllerchange',
    () => {
      workers.addEventListener('message', ({ data }) => data !== BUILD && onOutdated(), { signal, once: true });
      announce();
    },
    { signal },
  );
  announce();
  lookForUpdate();
  document.addEventListener('visibilitychange', () => document.hidden || lookForUpdate(), { signal });
  addEventListener('online', lookForUpdate, { signal });
  const timer = setInterval(lookForUpdate, HOUR_MS);
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
