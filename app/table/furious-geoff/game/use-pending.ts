import * as z from 'zod/mini';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { RANGE_BANDS, type Game } from '@/lib/games/furious-geoff/state';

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

/** A shot or a ram whose dice are not all in yet. It is kept, so that a reload halfway through loses no roll. */
export function usePending(game: Game): [Pending, (change: Partial<Pending>) => void] {
  const moment = `${game.turn} ${game.news}`;
  const [kept, enter] = useInputs(pendingSchema, NOTHING_PENDING, { keepAs: 'furious-geoff-attack' });
  const pending = kept.moment === moment ? kept : NOTHING_PENDING;
  return [pending, (change) => enter({ ...pending, moment, ...change })];
}
