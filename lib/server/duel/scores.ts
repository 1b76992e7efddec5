/** The duel's kills on the event's scoreboard. Both functions join the action's own transaction. */
import type { ProposedKill } from '@/lib/events/duel/state';
import type { DuelStep } from '@/lib/generated/sqlite/client';
import type { Transaction } from '@/lib/server/database/access';
import { appendLine, NEXT_REVISION, scoringOf } from '@/lib/server/events/log';
import { updateEventIf, type StoredEvent } from '@/lib/server/events/store';

interface Kill extends ProposedKill {
  /** The engine sees its mobility gone too. */
  readonly withMobility: boolean;
}

/** Gives the new line's number, or null if the scoreboard has those points already. */
export async function score(tables: Transaction, event: StoredEvent, kill: Kill): Promise<number | null> {
  const scoring = await scoringOf(tables, event);
  const prize = scoring.arena.duellists.get(kill.entry)?.prize;
  if (prize?.kills[kill.kind]) return null;
  await updateEventIf(tables, { id: event.id }, NEXT_REVISION);
  // Firepower that goes with mobility is scored by the one line, whichever proposal is tapped first.
  const isBoth = prize?.basis === 'mobility' && kill.kind === 'firepower' && kill.withMobility;
  const kind = isBoth ? 'mobility-kill' : (`${kill.kind}-kill` as const);
  return appendLine(tables, event, scoring, { kind, player: kill.entry, by: kill.by });
}

export async function unscore(
  tables: Transaction,
  eventId: string,
  steps: readonly Pick<DuelStep, 'scoreLine'>[],
): Promise<void> {
  const numbers = steps.flatMap(({ scoreLine }) => scoreLine ?? []);
  if (numbers.length === 0) return;
  await updateEventIf(tables, { id: eventId }, NEXT_REVISION);
  await tables.logLine.updateMany({ where: { eventId, number: { in: numbers } }, data: { undone: true } });
}
