import { isDeepStrictEqual } from 'node:util';
import { DateTime, IANAZone } from 'luxon';
import type { EventChange, NewEvent, EventSettings } from '@/lib/events/fields';
import { houseIn, rulesChoiceOf } from '@/lib/events/house';
import { DEFAULT_POINTS } from '@/lib/events/scoring/arena';
import { packsOnly } from '@/lib/ruleset/house-terms';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { requestedRuleset } from '@/lib/server/check-request';
import { write, type Transaction } from '@/lib/server/database/access';
import { Refusal, refuseFields } from '@/lib/server/refusal';
import { hashKey, newId, newKey } from '@/lib/server/secrets';
import { updateEventIf, type StoredEvent } from './store';
import { inspectRow } from './stored-entry';

type Requested = Required<NewEvent>;

const DEFAULTS: Omit<Requested, 'name'> = {
  briefing: '',
  date: null,
  deadline: null,
  timeZone: 'UTC',
  rules: null,
  division: null,
  house: {},
  points: DEFAULT_POINTS,
  closed: false,
  revealed: false,
};

/** A time with no offset is on the zone's own clocks. It is kept with that zone's offset, which says both. */
function deadlineOf({ deadline, timeZone }: Requested): string | null {
  if (!IANAZone.isValidZone(timeZone)) {
    const message = 'There is no such time zone. Name one such as America/Vancouver.';
    throw refuseFields('invalid-request', [{ path: ['timeZone'], message }]);
  }
  return deadline && DateTime.fromISO(deadline, { zone: timeZone }).toISO({ suppressMilliseconds: true });
}

/** House changes that come as terms among the rules join the others, where the players are shown them. */
function settled(requested: Requested): EventSettings {
  const named = requestedRuleset(requested).rules;
  const rules = packsOnly(named);
  const house =
    rules === named ? requested.house : houseIn(resolveRuleset(rulesChoiceOf({ ...requested, rules: named })).rules);
  return { ...requested, rules, house, deadline: deadlineOf(requested) };
}

export async function createEvent(fields: NewEvent): Promise<{ id: string; refereeKey: string }> {
  const [id, refereeKey] = [newId(), newKey()];
  const data = {
    id,
    refereeKeyHash: hashKey(refereeKey),
    settings: JSON.stringify(settled({ ...DEFAULTS, ...fields })),
  };
  await write((tables) => tables.event.create({ data, select: { id: true } }));
  return { id, refereeKey };
}

/** An old admission's sentences hold figures of the rules, so its faults are named before those change. */
async function nameOldAdmissions(tables: Transaction, { id: eventId, ruleset }: StoredEvent): Promise<void> {
  for (const row of await tables.entry.findMany({ where: { eventId, admission: { contains: '"excused":["' } } })) {
    const admission = JSON.stringify(inspectRow(row, ruleset).admission);
    await tables.entry.updateMany({ where: { id: row.id }, data: { admission } });
  }
}

/** No verdict is stored, so every entry is inspected under the new rules when it is next read. */
export async function changeEvent(event: StoredEvent, { revision, ...change }: EventChange): Promise<void> {
  const settings = settled({ ...event.settings, ...change });
  // Once exteriors are out, entries reopen only when the referee asks for just that.
  const reopens = whyClosed(event.settings) !== null && whyClosed(settings) === null;
  if (reopens && (event.settings.revealed || settings.revealed) && change.closed === undefined) settings.closed = true;
  const data = { settings: JSON.stringify(settings), revision: revision + 1 };
  // A change whose reply was lost can be repeated.
  if (revision < event.revision && isDeepStrictEqual(JSON.parse(data.settings), event.settings)) return;
  await write(async (tables) => {
    if (revision !== event.revision || !(await updateEventIf(tables, { id: event.id, revision }, data)))
      throw new Refusal('edit-conflict', 'This event has changed since you opened it, so your change was not saved.');
    await nameOldAdmissions(tables, event);
  });
}

/** Why players may no longer enter, replace or withdraw; null while they may. */
export function whyClosed({ closed, deadline, timeZone }: EventSettings): string | null {
  if (closed) return 'The referee has closed entries.';
  if (deadline === null || Date.now() < Date.parse(deadline)) return null;
  const when = DateTime.fromISO(deadline, { zone: timeZone, locale: 'en' }).toFormat("d MMMM yyyy 'at' HH:mm");
  return `The deadline for entries passed on ${when} (${timeZone}).`;
}
