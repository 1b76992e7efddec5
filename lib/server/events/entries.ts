import { freeColour } from '@/lib/events/colours';
import { admissionOf } from '@/lib/events/faults';
import type { EntryFields } from '@/lib/events/fields';
import { MOST_ENTRIES } from '@/lib/events/limits';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import { read, write, type DatabaseReader, type Transaction } from '@/lib/server/database/access';
import { seatedIn } from '@/lib/server/duel/lineup';
import { idempotencyKey } from '@/lib/server/idempotency';
import { Refusal } from '@/lib/server/refusal';
import { hashKey, newId, newKey } from '@/lib/server/secrets';
import type { Caller } from '@/lib/server/workers/pool';
import { logOf, namedIn, standing } from './log';
import { holdEvent, unknownEntry, updateEventIf, type EntryAccess, type StoredEvent } from './store';
import { inspectRow, storedColour } from './stored-entry';
import { judge, judgeCorrection, requireOpen, type Submission } from './submission';

/** A repeated request gets the same key, and so finds its own entry. Nobody else can work it out. */
export function entryKeyFor({ refereeKeyHash }: StoredEvent, fields: EntryFields, headers: Headers): string {
  const token = idempotencyKey(headers);
  if (token === null) return newKey();
  return hashKey(JSON.stringify([refereeKeyHash, token, fields])).slice(0, 48);
}

async function requireFreeName(
  tables: Transaction,
  eventId: string,
  { columns: wanted }: Submission,
  own?: string,
): Promise<void> {
  const where = { eventId_playerKey: { eventId, playerKey: wanted.playerKey } };
  const holder = await tables.entry.findUnique({ where, select: { id: true } });
  if (!holder || holder.id === own) return;
  throw new Refusal(
    'player-taken',
    `“${wanted.player}” has entered already. Correct or replace that entry, or use another name.`,
  );
}

async function requireUnscored(tables: Transaction, { id, eventId }: EntryRow): Promise<void> {
  if (!namedIn(standing(await logOf(tables, eventId))).has(id)) return;
  throw new Refusal('in-play', 'This entry is on the scoreboard. The referee must undo its lines first.');
}

async function requireUnseated(tables: Transaction, { id, eventId }: EntryRow): Promise<void> {
  if (!(await seatedIn(tables, eventId))?.includes(id)) return;
  throw new Refusal('in-play', 'This entry is in the duel. It stays as it is, unless the referee discards the duel.');
}

async function colourFor(tables: Transaction, eventId: string, { paint }: Submission, own?: EntryRow): Promise<string> {
  const rows = await tables.entry.findMany({ where: { eventId }, select: { id: true, colour: true, position: true } });
  return freeColour(rows.filter(({ id }) => id !== own?.id).map(storedColour), paint, own && storedColour(own));
}

/** The entry that an earlier try with this key made, if it got through. */
async function madeEarlier(
  tables: DatabaseReader,
  { id, eventId, keyHash }: Pick<EntryRow, 'id' | 'eventId' | 'keyHash'>,
): Promise<EntryRow | null> {
  const rows = await tables.entry.findMany({ where: { OR: [{ keyHash }, { id }] } });
  const own = rows.find((row) => row.keyHash === keyHash && row.eventId === eventId);
  if (own || rows.length === 0) return own ?? null;
  throw new Refusal('edit-conflict', 'Another entry has this id or this key. Choose both afresh, at random.');
}

export async function addEntry(
  caller: Caller,
  event: StoredEvent,
  fields: EntryFields,
  { id = newId(), key }: { id?: string; key: string },
  isReferee: boolean,
): Promise<EntryRow> {
  const [eventId, keyHash] = [event.id, hashKey(key)];
  const earlier = await read((tables) => madeEarlier(tables, { id, eventId, keyHash }));
  if (earlier) return earlier;
  const submission = await judge(caller, event, fields, isReferee);
  return write(async (tables) => {
    await holdEvent(tables, event);
    const twin = await madeEarlier(tables, { id, eventId, keyHash });
    if (twin) return twin;
    const withRoom = { id: eventId, entryCount: { lt: MOST_ENTRIES } };
    if (!(await updateEventIf(tables, withRoom, { entryCount: { increment: 1 } }))) {
      throw new Refusal('event-full', `This event is full: it has the limit of ${MOST_ENTRIES} entries.`);
    }
    await requireFreeName(tables, eventId, submission);
    const { version } = await tables.event.findUniqueOrThrow({ where: { id: eventId }, select: { version: true } });
    const colour = await colourFor(tables, eventId, submission);
    return tables.entry.create({ data: { ...submission.columns, id, eventId, keyHash, colour, position: version } });
  });
}

/** A change that is stored already succeeds whatever its revision, so that one whose reply was lost can be repeated. */
async function updateEntry(
  tables: Transaction,
  entry: EntryRow,
  revision: number,
  data: Partial<EntryRow>,
): Promise<EntryRow> {
  if (revision < entry.revision) {
    const stored = await tables.entry.findFirst({ where: { ...data, id: entry.id } });
    if (stored) return stored;
  }
  const where = { id: entry.id, revision };
  const { count } = await tables.entry.updateMany({ where, data: { ...data, revision: { increment: 1 } } });
  if (count === 0 || revision !== entry.revision) {
    throw new Refusal('edit-conflict', 'This entry has changed since you opened it, so your change was not saved.');
  }
  return tables.entry.findUniqueOrThrow({ where: { id: entry.id } });
}

function storeOver(
  { event, entry, isReferee }: EntryAccess,
  submission: Submission,
  revision: number,
): Promise<EntryRow> {
  return write(async (tables) => {
    await holdEvent(tables, event);
    const { design, firepower } = submission.columns;
    // The referee may still correct the name of a player in the duel.
    if (!isReferee || design !== entry.design || firepower !== entry.firepower) await requireUnseated(tables, entry);
    if (!isReferee) await requireUnscored(tables, entry);
    await requireFreeName(tables, event.id, submission, entry.id);
    const colour = await colourFor(tables, event.id, submission, entry);
    return updateEntry(tables, entry, revision, { ...submission.columns, colour });
  });
}

export async function replaceEntry(
  caller: Caller,
  access: EntryAccess,
  fields: EntryFields,
  revision: number,
): Promise<EntryRow> {
  return storeOver(access, await judge(caller, access.event, fields, access.isReferee, access.entry), revision);
}

export async function correctEntry(
  caller: Caller,
  access: EntryAccess,
  fields: Partial<EntryFields>,
  revision: number,
): Promise<EntryRow> {
  return storeOver(access, await judgeCorrection(caller, access.event, access.entry, fields), revision);
}

/** The event's version moves on, so that a page which holds the old key soon finds out. */
export async function issueKey({ event, entry }: EntryAccess): Promise<string> {
  const key = newKey();
  await write(async (tables) => {
    // A finished event allows it too, since the key opens the player's bill.
    await tables.event.updateMany({ where: { id: event.id }, data: { version: { increment: 1 } } });
    const { count } = await tables.entry.updateMany({ where: { id: entry.id }, data: { keyHash: hashKey(key) } });
    if (count === 0) throw unknownEntry();
  });
  return key;
}

export async function admitEntry(access: EntryAccess, note: string, revision: number): Promise<EntryRow> {
  const { event, entry } = access;
  const admission = admissionOf(note, inspectRow(entry, event.ruleset).faults);
  return write(async (tables) => {
    await holdEvent(tables, event);
    return updateEntry(tables, entry, revision, { admission: JSON.stringify(admission) });
  });
}

export async function withdrawEntry({ event, entry, isReferee }: EntryAccess): Promise<void> {
  requireOpen(event, isReferee);
  await write(async (tables) => {
    await holdEvent(tables, event);
    await requireUnseated(tables, entry);
    await requireUnscored(tables, entry);
    const { count } = await tables.entry.deleteMany({ where: { id: entry.id } });
    if (count === 0) throw unknownEntry();
    await updateEventIf(tables, { id: event.id }, { entryCount: { decrement: 1 } });
  });
}
