import type { EntryFields } from '@/lib/events/fields';
import { MOST_ENTRIES } from '@/lib/events/limits';
import type { Entry as EntryRow, Prisma } from '@/lib/generated/sqlite/client';
import { read, write, type Transaction } from '@/lib/server/database/access';
import { Refusal } from '@/lib/server/refusal';
import { hashKey, newId, newKey } from '@/lib/server/secrets';
import { logOf } from './log';
import { holdEvent, unknownEntry, updateEventIf, type EntryAccess, type StoredEvent } from './store';
import { judge, requireOpen, type Admission, type Submission } from './submission';
import { fullEntry } from './views';

const LEAST_IDEMPOTENCY_KEY = 16;

/** A repeated request gets the same key, and so finds its own entry. Nobody else can work it out. */
export function entryKeyFor({ refereeKeyHash }: StoredEvent, fields: EntryFields, headers: Headers): string {
  const token = headers.get('Idempotency-Key');
  if (token === null) return newKey();
  if (token.length < LEAST_IDEMPOTENCY_KEY) {
    throw new Refusal('invalid-request', `An Idempotency-Key is ${LEAST_IDEMPOTENCY_KEY} random characters or more.`);
  }
  return hashKey(JSON.stringify([refereeKeyHash, token, fields])).slice(0, 48);
}

async function requireFreeName(tables: Transaction, eventId: string, wanted: Submission, own?: string): Promise<void> {
  const where = { eventId_playerKey: { eventId, playerKey: wanted.playerKey } };
  const holder = await tables.entry.findUnique({ where, select: { id: true } });
  if (!holder || holder.id === own) return;
  throw new Refusal(
    'player-taken',
    `“${wanted.player}” has entered already. Correct or replace that entry, or use another name.`,
  );
}

async function requireUnscored(tables: Transaction, { id, eventId }: EntryRow): Promise<void> {
  const log = await logOf(tables, eventId);
  if (!log.some(({ undone, happening }) => !undone && Object.values(happening).includes(id))) return;
  throw new Refusal('in-play', 'This entry is on the scoreboard. The referee must undo its lines first.');
}

export async function addEntry(
  event: StoredEvent,
  fields: EntryFields,
  entryKey: string,
  isReferee: boolean,
): Promise<EntryRow> {
  const [eventId, keyHash] = [event.id, hashKey(entryKey)];
  const earlier = await read((tables) => tables.entry.findUnique({ where: { keyHash } }));
  if (earlier) return earlier;
  const submission = judge(event, fields, isReferee);
  return write(async (tables) => {
    await holdEvent(tables, event);
    const twin = await tables.entry.findUnique({ where: { keyHash } });
    if (twin) return twin;
    const withRoom = { id: eventId, entryCount: { lt: MOST_ENTRIES } };
    if (!(await updateEventIf(tables, withRoom, { entryCount: { increment: 1 } }))) {
      throw new Refusal('event-full', `This event is full: it has the limit of ${MOST_ENTRIES} entries.`);
    }
    await requireFreeName(tables, eventId, submission);
    const { version } = await tables.event.findUniqueOrThrow({ where: { id: eventId }, select: { version: true } });
    return tables.entry.create({ data: { ...submission, id: newId(), eventId, keyHash, position: version } });
  });
}

async function updateEntry(
  tables: Transaction,
  entry: EntryRow,
  revision: number,
  data: Prisma.EntryUpdateManyMutationInput,
): Promise<EntryRow> {
  const where = { id: entry.id, revision };
  const { count } = await tables.entry.updateMany({ where, data: { ...data, revision: { increment: 1 } } });
  if (count === 0 || revision !== entry.revision) {
    throw new Refusal('edit-conflict', 'Somebody else has changed this entry, so your change was not saved.');
  }
  return tables.entry.findUniqueOrThrow({ where: { id: entry.id } });
}

export async function replaceEntry(access: EntryAccess, fields: EntryFields, revision: number): Promise<EntryRow> {
  const { event, entry, isReferee } = access;
  const submission = judge(event, fields, isReferee);
  return write(async (tables) => {
    await holdEvent(tables, event);
    if (!isReferee) await requireUnscored(tables, entry);
    await requireFreeName(tables, event.id, submission, entry.id);
    return updateEntry(tables, entry, revision, submission);
  });
}

export async function admitEntry(access: EntryAccess, note: string, revision: number): Promise<EntryRow> {
  const { event, entry } = access;
  const admission: Admission = { note, excused: fullEntry(entry, event).objections };
  return write(async (tables) => {
    await holdEvent(tables, event);
    return updateEntry(tables, entry, revision, { admission: JSON.stringify(admission) });
  });
}

export async function withdrawEntry({ event, entry, isReferee }: EntryAccess): Promise<void> {
  requireOpen(event, isReferee);
  await write(async (tables) => {
    await holdEvent(tables, event);
    await requireUnscored(tables, entry);
    const { count } = await tables.entry.deleteMany({ where: { id: entry.id } });
    if (count === 0) throw unknownEntry();
    await updateEventIf(tables, { id: event.id }, { entryCount: { decrement: 1 } });
  });
}
