import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** What follows the # in the address. Null until the page is in a browser. */
export function useFragment(): string | null {
  return useSyncExternalStore(
    subscribe,
    () => location.hash.slice(1),
    () => null,
  );
}

/** Once a key is stored it leaves the address bar, where it could be read over a shoulder or copied by mistake. */
export function dropFragment(): void {
  if (location.hash) history.replaceState(null, '', location.pathname);
}
