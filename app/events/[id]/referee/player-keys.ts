/** The players' keys that the referee was given, to pass on. The server keeps only their hashes. */
import { deskShelf, type EntryKey } from '@/app/_storage/event-keys';

/** For a browser that stores nothing. */
const unstored = new Map<string, string>();

export function keepPlayerKey(eventId: string, { id, key }: EntryKey): void {
  try {
    deskShelf.set(`${eventId}/${id}`, key);
  } catch {
    unstored.set(`${eventId}/${id}`, key);
  }
}

export function playerKey(eventId: string, id: string): EntryKey | null {
  const key = unstored.get(`${eventId}/${id}`) ?? deskShelf.get(`${eventId}/${id}`);
  return typeof key === 'string' ? { id, key } : null;
}
