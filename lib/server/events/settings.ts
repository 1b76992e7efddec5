import { DateTime, IANAZone } from 'luxon';
import type { EventChange, NewEvent, Settings } from '@/lib/events/fields';
import { DEFAULT_POINTS } from '@/lib/events/scoring/arena';
import { requestedRuleset } from '@/lib/server/check-request';
import { write } from '@/lib/server/database/access';
import { Refusal, refuseFields } from '@/lib/server/refusal';
import { hashKey, newId, newKey } from '@/lib/server/secrets';
import { updateEventIf, type StoredEvent } from './store';

type Requested = Required<NewEvent>;

const DEFAULTS: Omit<Requested, 'name'> = {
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

function settled(requested: Requested): string {
  const settings: Settings = {
    ...requested,
    rules: requestedRuleset(requested).rules,
    deadline: deadlineOf(requested),
  };
  return JSON.stringify(settings);
}

export async function createEvent(fields: NewEvent): Promise<{ id: string; refereeKey: string }> {
  const [id, refereeKey] = [newId(), newKey()];
  const data = { id, refereeKeyHash: hashKey(refereeKey), settings: settled({ ...DEFAULTS, ...fields }) };
  await write((tables) => tables.event.create({ data, select: { id: true } }));
  return { id, refereeKey };
}

/** No verdict is stored, so every entry is inspected under the new rules when it is next read. */
export async function changeEvent(event: StoredEvent, { revision, ...change }: EventChange): Promise<void> {
  const data = { settings: settled({ ...event.settings, ...change }), revision: revision + 1 };
  const changed =
    revision === event.revision && (await write((tables) => updateEventIf(tables, { id: event.id, revision }, data)));
  if (!changed)
    throw new Refusal('edit-conflict', 'Somebody else has changed this event, so your change was not saved.');
}

/** Why players may no longer enter, replace or withdraw; null while they may. */
export function whyClosed({ closed, deadline, timeZone }: Settings): string | null {
  if (closed) return 'The referee has closed entries.';
  if (deadline === null || Date.now() < Date.parse(deadline)) return null;
  const when = DateTime.fromISO(deadline, { zone: timeZone, locale: 'en' }).toFormat("d MMMM yyyy 'at' HH:mm");
  return `The deadline for entries passed on ${when} (${timeZone}).`;
}
