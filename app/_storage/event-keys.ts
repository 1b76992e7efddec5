/** The events that this browser referees or has entered, and their keys. No key takes another's place. */
import { readKeptEvent, type KeptEvent } from '@/lib/garage/kept-event';
import { readable } from '@/lib/garage/reading';
import { LocalShelf } from './local-shelf';
import { requestPersistence } from './persistence';
import { announceChange } from './store';

export type EntryKey = NonNullable<KeptEvent['entry']>;
export type HeldKey = EntryKey & Pick<KeptEvent, 'pending' | 'borrowed'>;
type Named = Pick<KeptEvent, 'id' | 'name'>;

export interface EventKeys extends Pick<KeptEvent, 'id' | 'name' | 'createdAt' | 'refereeKey'> {
  /** Those made in this browser come first. */
  readonly entries: readonly HeldKey[];
  readonly withdrew: boolean;
}

export const eventShelf = new LocalShelf('scrutineer:event:', announceChange);

/** A referee's unfinished batch, and the players' keys that they were given. The referee's key can replace any. */
export const deskShelf = new LocalShelf('scrutineer:event-desk:');

function keysIn(id: string, all: readonly KeptEvent[]): EventKeys[] {
  const records = all.filter((record) => record.id === id).sort((a, b) => a.createdAt - b.createdAt);
  const [referee, latest] = [records.find(({ refereeKey }) => refereeKey), records.at(-1)];
  if (!latest) return [];
  const entries = records
    .flatMap(({ entry, pending, borrowed }) => (entry ? { ...entry, pending, borrowed } : []))
    .sort((a, b) => Number(!!a.borrowed) - Number(!!b.borrowed));
  const withdrew = !latest.entry && !latest.refereeKey;
  return [
    {
      id,
      name: (referee ?? latest).name,
      createdAt: latest.createdAt,
      refereeKey: referee?.refereeKey,
      entries,
      withdrew,
    },
  ];
}

/** The latest first. */
export function keptEvents(): EventKeys[] {
  const all = readable(eventShelf.entries(), readKeptEvent);
  const ids = new Set(all.map(({ id }) => id));
  return [...ids].flatMap((id) => keysIn(id, all)).sort((a, b) => b.createdAt - a.createdAt);
}

export function keptEvent(id: string): EventKeys | null {
  return keptEvents().find((event) => event.id === id) ?? null;
}

const recordIn = (slot: string): Partial<KeptEvent> => Object(eventShelf.get(slot));

/** The first release had one slot for a player, which stays in use by the entry that is in it. */
function slotOf(eventId: string, entryId: string): string {
  const only = `${eventId}/player`;
  return recordIn(only).entry?.id === entryId ? only : `${only}/${entryId}`;
}

/** Says whether it was kept. If not, the link is the only copy of the key. */
function keep(slot: string, { id, name }: Named, fields: Partial<KeptEvent>): boolean {
  const kept = recordIn(slot);
  // A new key gets a new date, so that the garage asks for a backup.
  const isNew = fields.entry?.key !== kept.entry?.key;
  try {
    eventShelf.set(slot, { id, name, createdAt: (!isNew && kept.createdAt) || Date.now(), ...fields });
    void requestPersistence();
    return true;
  } catch {
    return false;
  }
}

export function keepRefereeKey(event: Named, refereeKey: string): boolean {
  return keep(`${event.id}/referee`, event, { refereeKey });
}

export function keepEntryKey(event: Named, { id, key, pending, borrowed }: HeldKey): boolean {
  return keep(slotOf(event.id, id), event, { entry: { id, key }, pending, borrowed });
}

export function keepWithdrawal(event: Named, entryId: string): void {
  keep(slotOf(event.id, entryId), event, {});
}

export function forgetEntryKey(eventId: string, entryId: string): void {
  const slot = slotOf(eventId, entryId);
  if (eventShelf.get(slot) !== null) eventShelf.removeAll([slot]);
}

export function forgetEvent(id: string): void {
  for (const shelf of [eventShelf, deskShelf])
    shelf.removeAll(shelf.entries().flatMap((entry) => (entry.id.startsWith(`${id}/`) ? entry.id : [])));
}
