/** Games are kept in localStorage, which is written at once: a reload in the same instant loses nothing. */
const PREFIX = 'scrutineer:game:';

/** Null if there is none, or if the browser forbids storage; writing reports that. */
export function readGame(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null once it is stored, or else why it could not be. */
export function writeGame(key: string, text: string): string | null {
  try {
    localStorage.setItem(PREFIX + key, text);
    return null;
  } catch (cause) {
    const full = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    return full ? 'This browser’s storage is full.' : 'This browser does not let Scrutineer store anything.';
  }
}

/** None if the browser forbids storage. */
export function gameKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

export function forgetKeysUnder(start: string): void {
  for (const key of gameKeys()) if (key.startsWith(start)) localStorage.removeItem(PREFIX + key);
}

/** Calls back when another tab changes this game. */
export function watchGame(key: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === PREFIX + key) onChange();
  };
  window.addEventListener('storage', listener);
  return () => window.removeEventListener('storage', listener);
}
