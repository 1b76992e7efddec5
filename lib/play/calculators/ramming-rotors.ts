import * as z from 'zod/mini';
import { CHART_TOP_SPEED, collisionModifier, ramDice } from '@/lib/stats/driving';
import { within } from './inputs';

const REBOUND = 5;

export const ROTOR_RANGES = {
  speed: { min: 0, max: 2 * CHART_TOP_SPEED },
  weight: { min: 0, max: 200_000 },
  damage: { min: 0, max: 999 },
  rotorDp: { min: 1, max: 99 },
} as const;

export const rotorRamSchema = z.object({
  speed: within(ROTOR_RANGES.speed),
  weight: within(ROTOR_RANGES.weight),
  damage: within(ROTOR_RANGES.damage),
  rotorDp: within(ROTOR_RANGES.rotorDp),
});

export type RotorRam = z.output<typeof rotorRamSchema>;

export const DEFAULT_ROTOR_RAM: RotorRam = { speed: 30, weight: 5000, damage: 3, rotorDp: 5 };

export type RotorDamage = Readonly<Record<'toRotor' | 'lost' | 'rotorLeft' | 'toRammer', number>>;

export function ramRotor({ damage, rotorDp }: Pick<RotorRam, 'damage' | 'rotorDp'>): RotorDamage {
  const toRotor = Math.min(damage, rotorDp);
  return { toRotor, lost: damage - toRotor, rotorLeft: rotorDp - toRotor, toRammer: REBOUND * toRotor };
}

/** The ordinary collision, such as "5d6 × 2/3". */
export function ramRoll({ speed, weight }: Pick<RotorRam, 'speed' | 'weight'>): string {
  const { dice, plus } = ramDice(speed);
  if (dice === 0) return 'no damage';
  const modifier = collisionModifier(weight);
  const roll = plus ? `(${dice}d6${plus})` : `${dice}d6`;
  return `${roll} × ${modifier < 1 ? `${Math.round(modifier * 3)}/3` : modifier}`;
}
