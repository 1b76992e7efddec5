import { cleanName } from '@/lib/design/clean-text';
import type { EventSettings } from '@/lib/events/fields';
import { rulesChoiceOf } from '@/lib/events/house';
import type { Entry as EntryRow, Event as EventRow, Prisma } from '@/lib/generated/sqlite/client';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { read, type DatabaseReader, type Transaction } from '@/lib/server/database/access';
import { bearerKey, requireBearerKey } from '@/lib/server/http/caller';
import { Refusal } from '@/lib/server/refusal';
import { isId, keyMatches } from '@/lib/server/secrets';

export interface StoredEvent extends Omit<EventRow, 'settings'> {
  readonly settings: EventSettings;
  readonly ruleset: Ruleset;
}

export interface EntryAccess {
  readonly event: StoredEvent;
  readonly entry: EntryRow;
  readonly isReferee: boolean;
}

export const unknownEntry = (): Refusal => new Refusal('not-found', 'This entry was withdrawn, or never made.');

export const unknownEvent = (): Refusal =>
  new Refusal('not-found', 'No event has this id. Check that the link is complete.');

export const eventFinished = (): Refusal =>
  new Refusal('event-finished', 'The referee has finished this event, so its results are fixed.');

export function eventUrl(baseUrl: string, id: string): string {
  return `${baseUrl}/events/${id}`;
}

export async function findEvent(id: string): Promise<StoredEvent | null> {
  const row = isId(id) ? await read((tables) => tables.event.findUnique({ where: { id } })) : null;
  if (!row) return null;
  const stored: EventSettings = { briefing: '', ...JSON.parse(row.settings) };
  const settings = { ...stored, name: cleanName(stored.name) || 'Unnamed event' };
  return { ...row, settings, ruleset: resolveRuleset(rulesChoiceOf(settings)) };
}

export async function requireEvent(id: string): Promise<StoredEvent> {
  const event = await findEvent(id);
  if (!event) throw unknownEvent();
  return event;
}

/** For routes that are open to all. A key that is sent must be right, so that a referee is never quietly demoted. */
export function sentRefereeKey({ refereeKeyHash }: StoredEvent, headers: Headers): boolean {
  const key = bearerKey(headers);
  if (key === undefined) return false;
  if (!keyMatches(key, refereeKeyHash)) throw new Refusal('wrong-key', 'That is not this event’s referee key.');
  return true;
}

export async function requireReferee(id: string, headers: Headers): Promise<StoredEvent> {
  requireBearerKey(headers);
  const event = await requireEvent(id);
  sentRefereeKey(event, headers);
  return event;
}

/** An entry, for its player or its referee. */
export async function requireEntry(id: string, entryId: string, headers: Headers): Promise<EntryAccess> {
  const key = requireBearerKey(headers);
  const event = await requireEvent(id);
  const where = { id: entryId, eventId: id };
  const entry = isId(entryId) ? await read((tables) => tables.entry.findFirst({ where })) : null;
  if (!entry) throw unknownEntry();
  const isReferee = keyMatches(key, event.refereeKeyHash);
  if (!isReferee && !keyMatches(key, entry.keyHash)) throw new Refusal('wrong-key', 'That is not this entry’s key.');
  return { event, entry, isReferee };
}

export function entriesOf(tables: DatabaseReader, eventId: string): Promise<EntryRow[]> {
  return tables.entry.findMany({ where: { eventId }, orderBy: { position: 'asc' } });
}

/**
 * Updates the event's row if it meets the condition. The row stays locked until the transaction ends.
 * Every change to settings, entries or scores comes through here, and so is refused once the event is finished.
 */
export async function updateEventIf(
  tables: Transaction,
  where: Prisma.EventWhereInput & { id: string },
  data: Prisma.EventUpdateManyMutationInput = {},
): Promise<boolean> {
  const { count } = await tables.event.updateMany({
    where: { ...where, finishedAt: null },
    data: { ...data, version: { increment: 1 } },
  });
  if (count === 0 && (await tables.event.count({ where: { id: where.id, finishedAt: { not: null } } })))
    throw eventFinished();
  return count > 0;
}

/** Locks the event, provided that it still has the rules and deadline by which the request was judged. */
export async function holdEvent(tables: Transaction, { id, revision }: StoredEvent): Promise<void> {
  if (await updateEventIf(tables, { id, revision })) return;
  throw new Refusal('edit-conflict', 'The referee changed the event just now. Look it over, then try again.');
}
