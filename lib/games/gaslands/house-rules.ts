/** House rules for Gaslands. Their author is not known to us. */
import * as z from 'zod/mini';
import { sumOf, within, type Sum } from '@/lib/play/calculators/inputs';
import { expectation, rollOdds } from '@/lib/stats/dice';

export const GEARS = { min: 1, max: 6 } as const;
export const EXCESS_HITS = { min: 0, max: 50 } as const;
const HIGHEST_SURVIVAL_NUMBER = 6;

export const movementSchema = z.object({ gear: within(GEARS), play: z.enum(['remote', 'in-person']) });

export type Movement = z.output<typeof movementSchema>;

/** 1 means that the first template touched is the one used. */
export function templatesToTry({ gear, play }: Movement): number {
  if (play === 'in-person' || gear >= 5) return 1;
  return gear >= 3 ? 2 : 3;
}

export interface DrivingPosition {
  readonly name: string;
  /** The pistol's arc, in degrees clockwise from straight ahead. */
  readonly arc: readonly [from: number, to: number];
  readonly grenades: boolean;
}

export const DRIVING_POSITIONS = {
  left: { name: 'Left-hand drive', arc: [-90, 0], grenades: false },
  centre: { name: 'Centre-line drive', arc: [-90, 90], grenades: false },
  motorcycle: { name: 'Motorcycle', arc: [-180, 180], grenades: true },
} as const satisfies Record<string, DrivingPosition>;

/** Our reading: the die is a D6, as in the base game. */
const roll = z.nullable(within({ min: 1, max: 6 }));

export const wreckSchema = z.object({
  gear: within(GEARS),
  excessHits: within(EXCESS_HITS),
  flipped: z.boolean(),
  rollCage: z.boolean(),
  exploded: z.boolean(),
  driverRoll: roll,
  crewRoll: roll,
});

export type Wreck = z.output<typeof wreckSchema>;

export const DEFAULT_WRECK: Wreck = {
  gear: 3,
  excessHits: 0,
  flipped: false,
  rollCage: false,
  exploded: false,
  driverRoll: null,
  crewRoll: null,
};

export function survivalNumber({ gear, excessHits, flipped, rollCage, exploded }: Wreck): Sum {
  const base = { label: 'Half the gear, rounded down', value: Math.floor(gear / 2) };
  const modifiers = [
    { label: 'Excess hits', value: Math.floor(excessHits / 2) },
    flipped && !rollCage && { label: 'Flipped', value: 1 },
    exploded && { label: 'Exploded', value: 2 },
  ];
  const over = Math.max(0, sumOf(base, ...modifiers).total - HIGHEST_SURVIVAL_NUMBER);
  return sumOf(base, ...modifiers, { label: `Never over ${HIGHEST_SURVIVAL_NUMBER}`, value: -over });
}

export const FATES = ['unhurt', 'wounded', 'killed'] as const;

export type Fate = (typeof FATES)[number];

/** The template that a survivor moves with. */
export const MOVES_WITH: Readonly<Record<Fate, string | null>> = { unhurt: 'long', wounded: 'medium', killed: null };

export function fateOf(die: number, survival: number): Fate {
  if (die === survival) return 'wounded';
  return die > survival ? 'unhurt' : 'killed';
}

export function chanceOf(fate: Fate, survival: number): number {
  return expectation(rollOdds(1), (die) => Number(fateOf(die, survival) === fate));
}
