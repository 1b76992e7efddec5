/** Tells the requests that are only waiting that the server is to stop, so that they do not hold it up. */
import { perProcess } from './per-process';

const stopping = perProcess('stopping', () => ({ hasBegun: false, listeners: new Set<() => void>() }));

export function isStopping(): boolean {
  return stopping.hasBegun;
}

/** Gives a function that takes the listener off again. */
export function whenStopping(listener: () => void): () => void {
  stopping.listeners.add(listener);
  return () => stopping.listeners.delete(listener);
}

export function beginStopping(): void {
  stopping.hasBegun = true;
  for (const listener of stopping.listeners) listener();
}
