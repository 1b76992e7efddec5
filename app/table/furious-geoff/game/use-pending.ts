import { useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { readGame, watchGame, writeGame } from '@/app/_storage/games';
import { RANGE_BANDS, type GeoffGame } from '@/lib/games/furious-geoff/state';

const KEY = 'aid:furious-geoff-attack';

const pendingSchema = z.object({
  /** The moment of the game that it belongs to. */
  moment: z.string(),
  target: z.nullable(z.number()),
  range: z.literal(RANGE_BANDS),
  useSave: z.boolean(),
  dice: z.array(z.number()),
});

export type Pending = z.output<typeof pendingSchema>;

export const NOTHING_PENDING: Pending = { moment: '', target: null, range: 1, useSave: true, dice: [] };

export interface PendingProps {
  pending: Pending;
  enter: (change: Partial<Pending>) => void;
}

function readPending(): Pending {
  try {
    return pendingSchema.parse(JSON.parse(readGame(KEY) ?? ''));
  } catch {
    return NOTHING_PENDING;
  }
}

/**
 * A shot or a ram whose dice are not all in yet. It is kept, so that a reload halfway through loses no roll.
 * Another game can reach the same moment, so whoever changes the game must also empty this.
 */
export function usePending(game: GeoffGame): PendingProps {
  const moment = `${game.turn} ${game.news}`;
  const [kept, setKept] = useState(readPending);
  useEffect(() => watchGame(KEY, () => setKept(readPending())), []);
  const pending = kept.moment === moment ? kept : NOTHING_PENDING;
  const enter = (change: Partial<Pending>): void => {
    const next = { ...pending, moment, ...change };
    setKept(next);
    writeGame(KEY, JSON.stringify(next));
  };
  return { pending, enter };
}
