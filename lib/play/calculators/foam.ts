import * as z from 'zod/mini';
import { sumOf, within, type Sum } from './inputs';

export const BEST_FOAM_CHANCE = 5;

export const FOAM_RANGES = {
  baseChance: { min: 1, max: BEST_FOAM_CHANCE },
  items: { min: 1, max: 20 },
} as const;

/** The ruling does not give the chance for one item, so the player does. */
export const foamSchema = z.object({ baseChance: within(FOAM_RANGES.baseChance), items: within(FOAM_RANGES.items) });

export type Foaming = z.output<typeof foamSchema>;

export const DEFAULT_FOAMING: Foaming = { baseChance: 1, items: 1 };

/** Our reading: the fire goes out when one die shows the total or less. */
export function extinguish({ baseChance, items }: Foaming): Sum & { readonly chance: number } {
  const sum = sumOf(
    { label: 'First item', value: baseChance },
    { label: 'Further items', value: items - 1 },
    { label: `Never over ${BEST_FOAM_CHANCE}`, value: Math.min(0, BEST_FOAM_CHANCE - (baseChance + items - 1)) },
  );
  return { ...sum, chance: sum.total / 6 };
}
