/** Who sees what. A public view is built by picking fields, so that a new column is secret until it is named here. */
import { describeHouse } from '@/lib/events/house';
import { inspect } from '@/lib/events/inspection';
import { scoreboardOf, type LogLine } from '@/lib/events/scoring/scoreboard';
import type { EventView, FullEntry, PublicEntry, RefereeView } from '@/lib/events/views';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import type { Vehicle } from '@/lib/notation/input';
import { read } from '@/lib/server/database/access';
import { vehicleIn } from '@/lib/server/kept-vehicle';
import { exteriorOf } from '@/lib/sheet/exterior/exterior';
import { entrantOf, logOf, standing } from './log';
import { whyClosed } from './settings';
import { entriesOf, eventUrl, type StoredEvent } from './store';
import type { Admission } from './submission';

function storedVehicle({ design, reading }: EntryRow): Vehicle | null {
  return design === null ? null : vehicleIn({ design, reading });
}

/** The vehicle's name stays secret: that of a published design gives away all the rest. */
function publicEntry(row: EntryRow, { settings }: StoredEvent): PublicEntry {
  const { id, player } = row;
  if (!settings.revealed) return { id, player };
  const vehicle = storedVehicle(row);
  return { id, player, exterior: { units: vehicle ? exteriorOf(vehicle.design).units : [] } };
}

function statusOf(objections: readonly string[], admission: Admission | null): FullEntry['status'] {
  if (objections.length === 0) return 'accepted';
  return objections.every((objection) => admission?.excused.includes(objection)) ? 'admitted' : 'failed';
}

/** For its player and the referee alone. It is inspected afresh, under the event's rules of the moment. */
export function fullEntry(row: EntryRow, event: StoredEvent): FullEntry {
  const entrant = entrantOf(row);
  const { report, objections } = inspect(storedVehicle(row), entrant.firepower, event.ruleset);
  const admission: Admission | null = JSON.parse(row.admission ?? 'null');
  return {
    ...publicEntry(row, event),
    ...entrant,
    revision: row.revision,
    status: statusOf(objections, admission),
    objections,
    note: admission?.note ?? null,
    report,
    enteredAt: row.createdAt.toISOString(),
  };
}

function contentsOf({ id }: StoredEvent): Promise<[EntryRow[], LogLine[]]> {
  return read(async (tables) => [await entriesOf(tables, id), await logOf(tables, id)]);
}

function overview(event: StoredEvent, rows: EntryRow[], log: LogLine[], base: string): Omit<EventView, 'entries'> {
  const { id, revision, logRevision, settings, ruleset } = event;
  const { name, date, deadline, timeZone, rules, division, house, points, closed, revealed } = settings;
  return {
    ...{ id, url: eventUrl(base, id), revision, logRevision },
    ...{ name, date, deadline, timeZone, rules, division, house, points, closed, revealed },
    label: ruleset.label,
    houseChanges: describeHouse(house),
    open: whyClosed(settings) === null,
    scoreboard: scoreboardOf(rows.map(entrantOf), points, log),
  };
}

export async function publicView(event: StoredEvent, baseUrl: string): Promise<EventView> {
  const [rows, log] = await contentsOf(event);
  return { ...overview(event, rows, log, baseUrl), entries: rows.map((row) => publicEntry(row, event)) };
}

export async function refereeView(event: StoredEvent, baseUrl = ''): Promise<RefereeView> {
  const [rows, log] = await contentsOf(event);
  const entries = rows.map((row) => fullEntry(row, event));
  return { ...overview(event, rows, log, baseUrl), entries, happenings: standing(log) };
}

/** Changes whenever the view does. The passing of the deadline is the one change that nobody writes. */
export function tagOf({ version, settings }: StoredEvent, isReferee: boolean): string {
  return `"${version}-${whyClosed(settings) ? 'closed' : 'open'}-${isReferee ? 'referee' : 'public'}"`;
}
