import { cleanName } from '@/lib/design/clean-text';
import type { Basis, Happening } from '@/lib/events/fields';
import { MOST_LOG_LINES } from '@/lib/events/limits';
import type { Entrant } from '@/lib/events/scoring/arena';
import { arenaAfter, problemWith, type LogLine } from '@/lib/events/scoring/scoreboard';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import { write, type Reader } from '@/lib/server/database/access';
import { Refusal } from '@/lib/server/refusal';
import { entriesOf, updateEventIf, type StoredEvent } from './store';

const NEXT_REVISION = { logRevision: { increment: 1 } };

export async function logOf(tables: Reader, eventId: string): Promise<LogLine[]> {
  const rows = await tables.logLine.findMany({ where: { eventId }, orderBy: { number: 'asc' } });
  return rows.map(({ number, happening, undone }) => ({ number, undone, happening: JSON.parse(happening) }));
}

export function standing(log: readonly LogLine[]): Happening[] {
  return log.filter(({ undone }) => !undone).map(({ happening }) => happening);
}

/** Holds the id of every entry that these lines name. */
export function namedIn(happenings: readonly Happening[]): Set<unknown> {
  return new Set(happenings.flatMap((happening) => Object.values(happening)));
}

export function entrantOf({ id, player, firepower, design }: EntryRow): Entrant {
  return { id, player: cleanName(player) || 'Unnamed player', firepower: firepower as Basis, onFoot: design === null };
}

/** The revision keeps two referees, or a double tap, from scoring one thing twice. Gives the line's number. */
export function addLine({ id, settings }: StoredEvent, happening: Happening, revision: number): Promise<number> {
  return write(async (tables) => {
    if (!(await updateEventIf(tables, { id, logRevision: revision }, NEXT_REVISION))) {
      throw new Refusal(
        'edit-conflict',
        'The log has just changed. Check it, and add this line if it is still missing.',
      );
    }
    const log = await logOf(tables, id);
    if (log.length >= MOST_LOG_LINES) throw new Refusal('event-full', `A log holds ${MOST_LOG_LINES} lines at most.`);
    const entrants = (await entriesOf(tables, id)).map(entrantOf);
    const problem = problemWith(arenaAfter(entrants, settings.points, standing(log)), happening);
    if (problem) throw new Refusal('against-rulings', problem);
    const number = log.length + 1;
    await tables.logLine.create({ data: { eventId: id, number, happening: JSON.stringify(happening) } });
    return number;
  });
}

export async function setUndone({ id }: StoredEvent, line: string, undone: boolean): Promise<void> {
  const number = /^\d{1,6}$/.test(line) ? Number(line) : 0;
  await write(async (tables) => {
    await updateEventIf(tables, { id }, NEXT_REVISION);
    const { count } = await tables.logLine.updateMany({ where: { eventId: id, number }, data: { undone } });
    if (count === 0) throw new Refusal('not-found', 'The log has no line with this number.');
  });
}
