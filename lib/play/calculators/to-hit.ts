/** The roll to hit, for a player with no sheet. The engine is given a car that has just what the player names. */
import * as z from 'zod/mini';
import { accessories, isDropped, UNTRAINED, weapons } from '@/lib/catalog';
import { aimSchema, HARDEST_HAZARD } from '@/lib/combat/actions';
import { gunsOf } from '@/lib/combat/guns';
import { damageOf, firingAt, harmsVehicles, singleShots } from '@/lib/combat/odds/shots';
import { SURFACES, type Surface } from '@/lib/combat/tables';
import { vehicleOf, type CombatVehicle } from '@/lib/combat/vehicle';
import { reachRefusal, type HitOdds } from '@/lib/combat/volleys';
import { newDesign, newFitting, newUnit } from '@/lib/design/create';
import { addCrew, addWeapon, setPlant } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import type { CrewMember } from '@/lib/design/schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { Arc } from '@/lib/stats/arcs';
import { CHART_TOP_SPEED } from '@/lib/stats/driving';
import { diceInWords } from '@/lib/stats/shots';
import { within } from './inputs';

export const TO_HIT_RANGES = {
  skill: { min: UNTRAINED, max: LIMITS.skillLevel },
  speed: { min: 0, max: CHART_TOP_SPEED, decimal: true },
  sustained: { min: 0, max: 2 },
  maneuver: { min: 0, max: HARDEST_HAZARD },
} as const;

function carWith(items: readonly string[], side: Arc, driver: Partial<CrewMember> = {}): CombatVehicle {
  const unit = newUnit('luxury');
  const design = newDesign([unit]);
  setPlant(design, unit, 'super-power-plant');
  Object.assign(addCrew(design, unit, 'driver'), driver);
  for (const item of items) addWeapon(design, unit, item, side);
  return vehicleOf(design, resolveRuleset());
}

const AIMABLE = weapons.all.filter((item) => item.toHit !== undefined && !isDropped(item)).map(({ id }) => id);

/** Those that the engine can fire at a target. */
export const AIMED_WEAPONS = gunsOf(carWith(AIMABLE, 'front'))
  .filter(({ rounds }) => rounds[0]?.blow)
  .map(({ item }) => item)
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));

export const COMPUTERS = accessories.all.filter(({ toHitBonus, hosts }) => toHitBonus && hosts.includes('crew'));

export const tableShotSchema = z.object({
  weapon: z.enum(AIMED_WEAPONS.map(({ id }) => id)),
  /** Empty for none. */
  computer: z.enum(['', ...COMPUTERS.map(({ id }) => id)]),
  skill: within(TO_HIT_RANGES.skill),
  speed: within(TO_HIT_RANGES.speed),
  sustained: within(TO_HIT_RANGES.sustained),
  maneuver: within(TO_HIT_RANGES.maneuver),
  surface: z.enum(Object.keys(SURFACES) as Surface[]),
  painted: z.boolean(),
  wounded: z.boolean(),
  aim: aimSchema,
});
export type TableShot = z.output<typeof tableShotSchema>;

export const DEFAULT_TABLE_SHOT: TableShot = {
  ...{ weapon: 'machine-gun', computer: '', skill: 0, speed: 20, sustained: 0, maneuver: 0 },
  ...{ surface: 'road', painted: false, wounded: false },
  aim: { target: 'car', range: 3, arc: 'front', side: 'front', targetSpeed: 20 },
};

/** `note` gives the damage, or why there are no odds. */
export function toHitOf(shot: TableShot): { name: string; toHit?: number; note: string; odds?: HitOdds } {
  const { weapon, computer, skill, aim } = shot;
  const { name, toHit } = weapons.get(weapon);
  const vehicle = carWith([weapon], aim.arc, {
    skills: [{ skill: 'gunner', level: skill }],
    fittings: computer ? [newFitting(computer)] : [],
  });
  const [planned] = singleShots(firingAt(vehicle, shot, aim), aim);
  const roll = planned && damageOf(planned, aim);
  if (!planned || !roll) {
    const [gun] = gunsOf(vehicle);
    return { name, note: (gun && reachRefusal(gun, gun.rounds[0], aim)) ?? 'It cannot fire.' };
  }
  const each = planned.salvo > 1 ? `, for each of ${planned.salvo} rockets` : '';
  const soft = harmsVehicles(planned) ? '' : ', but none to armor';
  return { name, toHit, note: `${diceInWords(roll)} damage${each}${soft}`, odds: planned.odds };
}
