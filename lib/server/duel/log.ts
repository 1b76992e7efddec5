/** The duel's log, as each reader may see it. */
import { LOG_PAGE, type DuelLog, type LoggedLine } from '@/lib/events/duel/api';
import { turnInMarkdown } from '@/lib/events/duel/markdown';
import type { Line } from '@/lib/events/duel/state';
import { linesFor, type Viewer } from '@/lib/events/duel/views';
import type { DuelStep, Prisma } from '@/lib/generated/sqlite/client';
import { read } from '@/lib/server/database/access';
import { Refusal } from '@/lib/server/refusal';
import { requireDuel, type Scene, type StoredDuel } from './scene';

interface Step extends Pick<DuelStep, 'revision' | 'undoes' | 'undone'> {
  readonly lines: readonly Line[];
}

async function stepsOf({ eventId, number }: StoredDuel, where: Prisma.DuelStepWhereInput): Promise<Step[]> {
  const rows = await read((tables) =>
    tables.duelStep.findMany({
      // Seats are named by their place, so another duel's lines would go to the wrong players.
      where: { ...where, eventId, duel: { number } },
      select: { revision: true, undoes: true, undone: true, lines: true },
      orderBy: { revision: 'asc' },
    }),
  );
  return rows.map((row) => ({ ...row, lines: JSON.parse(row.lines) }));
}

/** Readers who are woken by the same news ask for the same steps. */
const pages = new WeakMap<StoredDuel, Map<number, Promise<Step[]>>>();

export function loggedLines(duel: StoredDuel, step: Pick<Step, 'revision' | 'lines'>, reader: Viewer): LoggedLine[] {
  return linesFor(duel, step.lines, reader).map((line) => ({ revision: step.revision, ...line }));
}

export async function logSince(duel: StoredDuel, since: number, reader: Viewer): Promise<DuelLog> {
  const upTo = Math.min(duel.revision, since + LOG_PAGE);
  if (upTo <= since) return { lines: [], undone: [], upTo };
  const known = pages.get(duel) ?? new Map<number, Promise<Step[]>>();
  const page = known.get(since) ?? stepsOf(duel, { revision: { gt: since, lte: upTo } });
  pages.set(duel, known.set(since, page));
  const steps = await page;
  return {
    lines: steps.flatMap((step) => (step.undone ? [] : loggedLines(duel, step, reader))),
    undone: steps.flatMap(({ undoes }) => undoes ?? []),
    upTo,
  };
}

/** It is for posting in public, so it is a spectator's, whoever asks. */
export async function markdownOf(scene: Scene, wanted?: number): Promise<string> {
  const duel = requireDuel(scene);
  const turn = wanted ?? duel.state.turn;
  if (turn > duel.state.turn) throw new Refusal('not-found', `The duel has only reached turn ${duel.state.turn}.`);
  // The action that ends a turn may write the next one's first lines.
  const steps = await stepsOf(duel, { turn: { gte: turn - 1, lte: turn }, undone: false });
  const lines = steps.flatMap((step) => linesFor(duel, step.lines, null));
  return turnInMarkdown(scene.event.settings.name, duel.contenders, turn, lines);
}
