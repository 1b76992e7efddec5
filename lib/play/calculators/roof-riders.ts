import * as z from 'zod/mini';
import { chanceOfAtLeast } from '@/lib/stats/dice';
import { CHART_TOP_SPEED } from '@/lib/stats/driving';
import { sumOf, within, type Sum } from './inputs';

export const RIDER_RANGES = {
  speed: { min: 0, max: CHART_TOP_SPEED },
  difficulty: { min: 0, max: 20 },
  handgrips: { min: 0, max: 4 },
} as const;

export const riderSchema = z.object({
  speed: within(RIDER_RANGES.speed),
  cause: z.enum(['maneuver', 'hazard']),
  difficulty: within(RIDER_RANGES.difficulty),
  sloped: z.boolean(),
  streamlined: z.boolean(),
  topArmor: z.enum(['intact', 'damaged', 'breached']),
  foam: z.boolean(),
  oil: z.boolean(),
  ice: z.boolean(),
  oneHanded: z.boolean(),
  handgrips: within(RIDER_RANGES.handgrips),
});

export type Rider = z.output<typeof riderSchema>;

export const DEFAULT_RIDER: Rider = {
  speed: 30,
  cause: 'maneuver',
  difficulty: 3,
  sloped: false,
  streamlined: false,
  topArmor: 'intact',
  foam: false,
  oil: false,
  ice: false,
  oneHanded: false,
  handgrips: 0,
};

/** The least difficulty that shakes a rider. */
export const SHAKEN_FROM = { maneuver: 3, hazard: 2 } as const;

const TOP_ARMOR = { intact: 0, damaged: -1, breached: -3 } as const;

export interface HoldOn extends Sum {
  /** Of rolling the total or more on two dice. */
  readonly chance: number;
}

/** Null when the event is too gentle to call for a roll. */
export function holdOn(rider: Rider): HoldOn | null {
  const { speed, cause, difficulty, topArmor } = rider;
  if (difficulty < SHAKEN_FROM[cause]) return null;
  const needed = sumOf(
    { label: 'Base', value: 3 },
    { label: `${speed} mph`, value: Math.floor(speed / 10) },
    { label: `D${difficulty} ${cause}`, value: difficulty - 3 },
    rider.sloped && { label: 'Sloped armor', value: 1 },
    rider.streamlined && { label: 'Streamlining', value: 1 },
    rider.foam && { label: 'Foam', value: 1 },
    rider.oil && { label: 'Oil', value: 2 },
    rider.ice && { label: 'Ice', value: 4 },
    rider.oneHanded && { label: 'One hand', value: 3 },
    { label: `Top armor ${topArmor}`, value: TOP_ARMOR[topArmor] },
    { label: 'Handgrips', value: -rider.handgrips },
  );
  return { ...needed, chance: chanceOfAtLeast(needed.total, 2) };
}
