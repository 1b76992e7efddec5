/** The events that this browser referees or has entered, and their keys. */
import { readKeptEvent, type KeptEvent } from '@/lib/garage/kept-event';
import { readable } from '@/lib/garage/reading';
import { LocalShelf } from './local-shelf';
import { requestPersistence } from './persistence';

export type { KeptEvent };
export type EntryKey = NonNullable<KeptEvent['entry']>;

export const eventShelf = new LocalShelf('scrutineer:event:');

const slotsOf = (id: string): [string, string] => [`${id}/referee`, `${id}/player`];

export function keptEvent(id: string): KeptEvent | null {
  const stored = slotsOf(id).map((slot) => ({ id: slot, record: eventShelf.get(slot) }));
  const [first, second] = readable(stored, readKeptEvent);
  return first ? { ...second, ...first } : null;
}

/** The latest first. */
export function keptEvents(): KeptEvent[] {
  const ids = new Set(readable(eventShelf.entries(), readKeptEvent).map(({ id }) => id));
  return [...ids].flatMap((id) => keptEvent(id) ?? []).sort((a, b) => b.createdAt - a.createdAt);
}

/** Says whether it was kept. If not, the link is the only copy of the key. */
export function keepEvent(
  { id, name }: { id: string; name: string },
  key: { refereeKey: string } | { entry: EntryKey | undefined },
): boolean {
  const slot = slotsOf(id)['refereeKey' in key ? 0 : 1];
  const kept: Partial<KeptEvent> = Object(eventShelf.get(slot));
  // A new key gets a new date, so that the garage asks for a backup.
  const isNew = 'entry' in key && key.entry?.key !== kept.entry?.key;
  try {
    eventShelf.set(slot, { id, name, createdAt: (!isNew && kept.createdAt) || Date.now(), ...key });
    void requestPersistence();
    return true;
  } catch {
    return false;
  }
}

export function forgetEvent(id: string): void {
  eventShelf.removeAll(slotsOf(id));
}
