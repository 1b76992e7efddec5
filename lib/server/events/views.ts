/** Who sees what. A public view is built by picking fields, so that a new column is secret until it is named here. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { unexcused } from '@/lib/events/faults';
import type { Happening } from '@/lib/events/fields';
import { describeHouse } from '@/lib/events/house';
import { scoreboardOf } from '@/lib/events/scoring/scoreboard';
import type { EventView, FullEntry, PublicEntry, RefereeView } from '@/lib/events/views';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import { read } from '@/lib/server/database/access';
import { seatedIn } from '@/lib/server/duel/lineup';
import { exteriorOf } from '@/lib/sheet/exterior/exterior';
import { keptAnswer, keptFetch } from './kept-answers';
import { entrantOf, logOf, namedIn, standing } from './log';
import { whyClosed } from './settings';
import { entriesOf, eventUrl, type StoredEvent } from './store';
import { inspectRow, storedColour, storedVehicle } from './stored-entry';

type EntryView<Entry> = (row: EntryRow, event: StoredEvent) => Entry;

interface Contents<Entry> extends Pick<EventView, 'scoreboard' | 'inPlay' | 'inDuel'> {
  readonly entries: readonly Entry[];
  readonly happenings: readonly Happening[];
}

/** What a row or a line of the log weighs in the cache, apart from any vehicle. */
const ROW_SIZE = 200;

const sizeOf = ({ design, reading }: EntryRow): number => ROW_SIZE + (design?.length ?? 0) + (reading?.length ?? 0);

/** A line in the log, or another player's entry, changes nothing of this one. Its position is never used again. */
function kept<Entry>(name: string, view: EntryView<Entry>): EntryView<Entry> {
  return (row, event) =>
    keptAnswer([name, event.id, event.revision, row.id, row.position, row.revision], sizeOf(row), () =>
      view(row, event),
    );
}

const exteriorView = kept('exterior', (row) => {
  const vehicle = storedVehicle(row);
  return { units: vehicle ? exteriorOf(vehicle.design).units : [] };
});

/** The vehicle's name stays secret: that of a published design gives away all the rest. */
function publicEntry(row: EntryRow, event: StoredEvent): PublicEntry {
  const { id, player } = entrantOf(row);
  return event.settings.revealed ? { id, player, exterior: exteriorView(row, event) } : { id, player };
}

/** For its player and the referee alone. It is inspected under the event's rules of the moment. */
export function inspectedEntry(row: EntryRow, event: StoredEvent): FullEntry {
  const { report, objections, faults, admission, vehicle } = inspectRow(row, event.ruleset);
  const excused = admission?.faults ?? [];
  const outstanding = unexcused(faults, excused).map(({ message }) => message);
  return {
    ...publicEntry(row, event),
    ...entrantOf(row),
    revision: row.revision,
    status: faults.length === 0 ? 'accepted' : outstanding.length === 0 ? 'admitted' : 'failed',
    ...{ objections, outstanding, excused, report },
    note: admission?.note ?? null,
    text: vehicle?.text ?? null,
    colour: storedColour(row),
    enteredAt: row.createdAt.toISOString(),
  };
}

export const fullEntry = kept('entry', inspectedEntry);

function contentsOf<Entry>(event: StoredEvent, name: string, view: EntryView<Entry>): Promise<Contents<Entry>> {
  return keptFetch([name, event.id, event.version], async () => {
    const [rows, log, inDuel] = await read(
      async (tables) =>
        [await entriesOf(tables, event.id), await logOf(tables, event.id), await seatedIn(tables, event.id)] as const,
    );
    const entries: Entry[] = [];
    for (const row of rows) {
      entries.push(view(row, event));
      await letOthersRun();
    }
    const happenings = standing(log);
    const named = namedIn(happenings);
    const inPlay = rows.map(({ id }) => id).filter((id) => named.has(id) || inDuel?.includes(id));
    const scoreboard = scoreboardOf(rows.map(entrantOf), event.settings.points, log);
    const size = rows.reduce((sum, row) => sum + sizeOf(row), ROW_SIZE * (log.length + 1));
    return { answer: { entries, happenings, inPlay, inDuel, scoreboard }, size };
  });
}

/** Never kept, as it depends on the clock and on the address that was asked for. */
function overview(event: StoredEvent, base: string): Omit<EventView, keyof Contents<never>> {
  const { id, revision, logRevision, settings, ruleset } = event;
  const { name, briefing, date, deadline, timeZone, rules, division, house, points, closed, revealed } = settings;
  return {
    ...{ id, url: eventUrl(base, id), revision, logRevision },
    ...{ name, briefing, date, deadline, timeZone, rules, division, house, points, closed, revealed },
    label: ruleset.label,
    houseChanges: describeHouse(house),
    open: !event.finishedAt && whyClosed(settings) === null,
    finished: event.finishedAt !== null,
  };
}

export async function publicView(event: StoredEvent, baseUrl: string): Promise<EventView> {
  const { entries, inPlay, inDuel, scoreboard } = await contentsOf(event, 'public', publicEntry);
  return { ...overview(event, baseUrl), entries, inPlay, inDuel, scoreboard };
}

export async function refereeView(event: StoredEvent, baseUrl = ''): Promise<RefereeView> {
  return { ...overview(event, baseUrl), ...(await contentsOf(event, 'referee', fullEntry)) };
}

/** Changes whenever the view does. The passing of the deadline is the one change that nobody writes. */
export function tagOf({ version, settings }: StoredEvent, isReferee: boolean): string {
  return `"${version}-${whyClosed(settings) ? 'closed' : 'open'}-${isReferee ? 'referee' : 'public'}"`;
}
