/** Whether this browser keeps its garage on the server. Every page reads this, so it imports nothing heavy. */
import { useMemo, useSyncExternalStore } from 'react';

const KEY = 'scrutineer:garage-copy';

export interface Membership {
  readonly secret: string;
  /** The garage's page, at an address that other devices can reach. */
  readonly page?: string;
  /** When the server was last known to have all that was here. */
  readonly savedAt?: number;
  /** Earlier secrets, whose copies are still to be erased. */
  readonly retiring?: readonly string[];
  /** The server's copy was erased, or its secret changed. */
  readonly ended?: boolean;
  /** What merges decided, until it has been read. */
  readonly news?: readonly string[];
}

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function parse(text: string | null): Membership | null {
  try {
    const membership: Membership | null = JSON.parse(text ?? 'null');
    return typeof membership?.secret === 'string' ? membership : null;
  } catch {
    return null;
  }
}

export const readMembership = (): Membership | null => parse(stored());

export function writeMembership(membership: Membership | null): void {
  if (membership) localStorage.setItem(KEY, JSON.stringify(membership));
  else localStorage.removeItem(KEY);
  dispatchEvent(new Event(KEY));
}

function subscribe(listener: () => void): () => void {
  const watching = new AbortController();
  for (const name of [KEY, 'storage']) addEventListener(name, listener, { signal: watching.signal });
  return () => watching.abort();
}

export function useMembership(): Membership | null {
  const text = useSyncExternalStore(subscribe, stored, () => null);
  return useMemo(() => parse(text), [text]);
}
