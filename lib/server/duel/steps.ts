/** What an action and an undo have in common. Writes never overlap, so each sees the duel as the last one left it. */
import { UNDO_REACH } from '@/lib/events/duel/api';
import type { DuelState, Line } from '@/lib/events/duel/state';
import type { Prisma } from '@/lib/generated/sqlite/client';
import type { Transaction } from '@/lib/server/database/access';
import { Refusal } from '@/lib/server/refusal';
import { noDuel, type StoredDuel } from './scene';

const HEAD = {
  ...{ eventId: true, number: true, state: true, revision: true, lastAction: true },
  event: { select: { version: true, finishedAt: true } },
} as const;

export type DuelHead = Prisma.DuelGetPayload<{ select: typeof HEAD }>;

export async function headOf(tables: Transaction, { eventId, number }: StoredDuel): Promise<DuelHead> {
  const head = await tables.duel.findUnique({ where: { eventId }, select: HEAD });
  if (!head) throw noDuel();
  if (head.number !== number) throw new Refusal('not-now', 'The referee has started the duel afresh.');
  return head;
}

type Columns = Pick<Prisma.DuelStepCreateManyInput, 'keyHash' | 'turn' | 'undoes' | 'scoreLine' | 'stateBefore'>;

interface NewStep extends Columns {
  readonly action: object;
  readonly lines: readonly Line[];
}

/** It touches three rows, however long the log is. Gives the new revision. */
export async function addStep(
  tables: Transaction,
  head: DuelHead,
  { action, lines, ...columns }: NewStep,
  after: { state: DuelState; lastAction: number },
): Promise<number> {
  const { eventId, lastAction: follows } = head;
  const revision = head.revision + 1;
  await tables.duelStep.createMany({
    data: { ...columns, eventId, revision, follows, action: JSON.stringify(action), lines: JSON.stringify(lines) },
  });
  const data = { revision, lastAction: after.lastAction, state: JSON.stringify(after.state) };
  await tables.duel.updateMany({ where: { eventId }, data });
  await tables.duelStep.updateMany({
    where: { eventId, revision: revision - UNDO_REACH },
    data: { stateBefore: null },
  });
  return revision;
}
