/** A collision, for players with no sheets. */
import * as z from 'zod/mini';
import { MOST_DAMAGE } from '@/lib/combat/actions';
import { COLLISION_KINDS, collisionRefusal, impactOf, wallImpactOf } from '@/lib/combat/impact';
import { ramDamage, rollRefusal, spikeDice, wallOdds, type WallOdds } from '@/lib/combat/odds/rams';
import type { DamageRoll } from '@/lib/stats/dice';
import { CHART_TOP_SPEED } from '@/lib/stats/driving';
import { within } from './inputs';

export const WALL_POINTS = { min: 1, max: MOST_DAMAGE } as const;
const TOTAL = within({ min: 0, max: MOST_DAMAGE });

const collider = z.object({
  speed: within({ min: 0, max: CHART_TOP_SPEED, decimal: true }),
  modifier: within({ min: 1 / 3, max: 20, decimal: true }),
  ramplate: z.optional(z.boolean()),
  extraDice: z.optional(within({ min: 0, max: 1 })),
  frailty: z.optional(within({ min: 1, max: 2 })),
});

export const tableRamSchema = z.object({
  into: z.enum(['vehicle', 'wall']),
  kind: z.enum(COLLISION_KINDS),
  opposite: z.boolean(),
  rammer: collider,
  other: collider,
  breakable: z.boolean(),
  points: within(WALL_POINTS),
  /** The totals rolled, or 0 for dice that are yet to be. */
  rolls: z.object({ ram: TOTAL, ours: TOTAL, theirs: TOTAL }),
});
export type TableRam = z.output<typeof tableRamSchema>;
export type RamRolls = TableRam['rolls'];

export const UNROLLED: RamRolls = { ram: 0, ours: 0, theirs: 0 };

export const DEFAULT_TABLE_RAM: TableRam = {
  ...{ into: 'vehicle', kind: 'head-on', opposite: false, breakable: false, points: 20, rolls: UNROLLED },
  ...{ rammer: { speed: 20, modifier: 1 }, other: { speed: 20, modifier: 1 } },
};

interface Aftermath {
  /** Whose it is, or when it holds. */
  readonly label: string;
  readonly speedAfter: number;
  readonly hazard: number;
}

export interface RamAnswer {
  readonly speed: number;
  readonly dice: DamageRoll;
  /** How many dice each roll takes. */
  readonly counts: RamRolls;
  /** Some dice are yet to be rolled, so the damage is a mean. */
  readonly isMean: boolean;
  readonly given: number;
  readonly taken: number;
  /** For an obstacle that can break, the chance that it does. */
  readonly breaks?: number;
  readonly aftermaths: readonly Aftermath[];
}

/** A wall is met squarely or at a glance. */
export function wallKindOf({ kind }: TableRam): 'head-on' | 'sideswipe' {
  return kind === 'sideswipe' ? kind : 'head-on';
}

function shown(dice: number, total: number): number | undefined {
  return rollRefusal(dice, total) ? undefined : total;
}

function aftermathsOfWall({ ifItHolds, ifItBreaks }: WallOdds): Aftermath[] {
  const either = ifItHolds && ifItBreaks;
  return [
    ...(ifItHolds ? [{ ...ifItHolds, label: either ? 'If it holds' : 'The vehicle' }] : []),
    ...(ifItBreaks ? [{ ...ifItBreaks, label: either ? 'If it breaks' : 'The vehicle' }] : []),
  ];
}

function intoWall(ram: TableRam): RamAnswer | string {
  const { rammer, breakable, points, rolls } = ram;
  if (rammer.speed === 0) return 'The vehicle is not moving.';
  const { dice } = wallImpactOf(wallKindOf(ram), rammer).dice;
  const rolled = shown(dice, rolls.ram);
  const odds = wallOdds(wallKindOf(ram), rammer, breakable ? points : undefined, rolled);
  return {
    ...odds,
    counts: { ...UNROLLED, ram: dice },
    isMean: rolled === undefined,
    breaks: breakable ? odds.breaks : undefined,
    aftermaths: aftermathsOfWall(odds),
  };
}

function intoVehicle({ kind, rammer, other, opposite, rolls }: TableRam): RamAnswer | string {
  const refusal = collisionRefusal(kind, rammer.speed, other.speed);
  if (refusal) return refusal;
  const impact = impactOf(kind, rammer, other, opposite);
  const counts = { ram: impact.dice.dice, ours: spikeDice(impact, rammer), theirs: spikeDice(impact, other) };
  const [ram, ours, theirs] = (['ram', 'ours', 'theirs'] as const).map((roll) => shown(counts[roll], rolls[roll]));
  return {
    ...{ speed: impact.speed, dice: impact.dice, counts, isMean: [ram, ours, theirs].includes(undefined) },
    ...ramDamage(impact, ram, { ours, theirs }),
    aftermaths: [
      { ...impact.ours, label: 'The rammer' },
      { ...impact.theirs, label: 'The other' },
    ],
  };
}

/** Or else why there can be no such collision. */
export function ramAnswer(ram: TableRam): RamAnswer | string {
  return ram.into === 'wall' ? intoWall(ram) : intoVehicle(ram);
}
