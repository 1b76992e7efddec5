import { cleanName } from '@/lib/design/clean-text';
import type { Basis, Happening } from '@/lib/events/fields';
import { MOST_LOG_LINES } from '@/lib/events/limits';
import type { ScoringState, Entrant } from '@/lib/events/scoring/arena';
import { arenaAfter, problemWith, type LogLine } from '@/lib/events/scoring/scoreboard';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import { write, type DatabaseReader, type Transaction } from '@/lib/server/database/access';
import { Refusal } from '@/lib/server/refusal';
import { entriesOf, updateEventIf, type StoredEvent } from './store';

export const NEXT_REVISION = { logRevision: { increment: 1 } };

export async function logOf(tables: DatabaseReader, eventId: string): Promise<LogLine[]> {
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

interface Scoring {
  readonly arena: ScoringState;
  readonly lines: number;
}

export async function scoringOf(tables: DatabaseReader, { id, settings }: StoredEvent): Promise<Scoring> {
  const [log, rows] = [await logOf(tables, id), await entriesOf(tables, id)];
  return { arena: arenaAfter(rows.map(entrantOf), settings.points, standing(log)), lines: log.length };
}

/** The caller moves the log's revision on. Gives the line's number. */
export async function appendLine(
  tables: Transaction,
  { id: eventId }: StoredEvent,
  { arena, lines }: Scoring,
  happening: Happening,
): Promise<number> {
  if (lines >= MOST_LOG_LINES) throw new Refusal('event-full', `A log holds ${MOST_LOG_LINES} lines at most.`);
  const problem = problemWith(arena, happening);
  if (problem) throw new Refusal('against-rulings', problem);
  await tables.logLine.create({ data: { eventId, number: lines + 1, happening: JSON.stringify(happening) } });
  return lines + 1;
}

/** The revision keeps two referees, or a double tap, from scoring one thing twice. Gives the line's number. */
export function addLine(event: StoredEvent, happening: Happening, revision: number): Promise<number> {
  return write(async (tables) => {
    if (!(await updateEventIf(tables, { id: event.id, logRevision: revision }, NEXT_REVISION))) {
      throw new Refusal(
        'edit-conflict',
        'The log has just changed. Check it, and add this line if it is still missing.',
      );
    }
    return appendLine(tables, event, await scoringOf(tables, event), happening);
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
