/** A share is tried under one token until it is answered, so that a lost reply leaves no link that nobody can delete. */
import { ApiError } from './api';
import { LocalShelf } from './local-shelf';
import { newRecordId } from './revisions';

const shelf = new LocalShelf('scrutineer:unanswered-share:');

/** For a browser that stores nothing. */
const unstored = new Map<string, string>();

function tokenFor(slot: string): string {
  const kept = unstored.get(slot) ?? shelf.get(slot);
  if (typeof kept === 'string' && /^\w{32}$/.test(kept)) return kept;
  const token = newRecordId() + newRecordId();
  try {
    shelf.set(slot, token);
  } catch {
    unstored.set(slot, token);
  }
  return token;
}

function forget(slot: string): void {
  unstored.delete(slot);
  if (shelf.get(slot) !== null) shelf.removeAll([slot]);
}

export async function withShareToken<Made>(slot: string, share: (token: string) => Promise<Made>): Promise<Made> {
  const made = await share(tokenFor(slot)).catch((error: unknown) => {
    // What an earlier try made has been deleted since, so the next must make another.
    if (error instanceof ApiError && error.status === 410) forget(slot);
    throw error;
  });
  forget(slot);
  return made;
}
