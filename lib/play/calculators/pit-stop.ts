import * as z from 'zod/mini';
import { plural } from '@/lib/stats/words';
import { within } from './inputs';

const PHASES_A_SECOND = 5;
const TIRE_CHANGE_SECONDS = 3;
const GALLONS_A_PHASE = 2;

export const PIT_RANGES = {
  gallons: { min: 0, max: 9999 },
  difficulty: { min: 0, max: 20 },
} as const;

export const pitStopSchema = z.object({
  changeTires: z.boolean(),
  wheelDestroyed: z.boolean(),
  /** How much fuel goes in. */
  gallons: within(PIT_RANGES.gallons),
  tankDestroyed: z.boolean(),
  /** Of what the vehicle meets after leaving with a tire unfastened. */
  difficulty: within(PIT_RANGES.difficulty),
  pivot: z.boolean(),
});

export type PitWork = z.output<typeof pitStopSchema>;

export const DEFAULT_PIT_WORK: PitWork = {
  changeTires: true,
  wheelDestroyed: false,
  gallons: 10,
  tankDestroyed: false,
  difficulty: 3,
  pivot: false,
};

/** Times are in phases. */
export interface PitTimes {
  readonly tires: number;
  readonly fuel: number;
  readonly total: number;
  /** Work that was asked for and cannot be done. */
  readonly refused: readonly string[];
}

/** Our reading: every tire is changed at once, while the fuel goes in. */
export function pitTimes({ changeTires, wheelDestroyed, gallons, tankDestroyed }: PitWork): PitTimes {
  const tires = changeTires && !wheelDestroyed ? TIRE_CHANGE_SECONDS * PHASES_A_SECOND : 0;
  const fuel = gallons > 0 && !tankDestroyed ? PHASES_A_SECOND + Math.ceil(gallons / GALLONS_A_PHASE) : 0;
  const refused = [
    ...(changeTires && wheelDestroyed ? ['A destroyed wheel takes no new tire.'] : []),
    ...(gallons > 0 && tankDestroyed ? ['A tank with no damage points left cannot be filled.'] : []),
  ];
  return { tires, fuel, total: Math.max(tires, fuel), refused };
}

/** Such as "2 seconds, 3 phases". */
export function duration(phases: number): string {
  const [seconds, rest] = [Math.floor(phases / PHASES_A_SECOND), phases % PHASES_A_SECOND];
  const parts = [seconds > 0 && plural(seconds, 'second'), rest > 0 && plural(rest, 'phase')];
  return parts.filter(Boolean).join(', ') || 'No time';
}

/** An unfastened tire comes off when one die shows `highest` or less. */
export function looseTire({ difficulty, pivot }: Pick<PitWork, 'difficulty' | 'pivot'>): {
  highest: number;
  chance: number;
} {
  const highest = pivot ? 5 : Math.min(6, Math.max(0, difficulty - 1));
  return { highest, chance: highest / 6 };
}
