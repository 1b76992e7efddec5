/** What a design can do to a plain car, as the combat engine has it. */
import { colliderOf } from '@/lib/combat/collisions';
import { impactOf, type Collider } from '@/lib/combat/impact';
import { dentIn, RAM_SPEEDS, ramDamage } from '@/lib/combat/odds/rams';
import {
  fireOneTurn,
  firingAt,
  freshAt,
  harmsVehicles,
  meanDamage,
  turnsItLasts,
  type Volley as Fired,
} from '@/lib/combat/odds/shots';
import type { Aim } from '@/lib/combat/targeting';
import { vehicleOf, type Component, type CombatVehicle } from '@/lib/combat/vehicle';
import type { PlannedShot } from '@/lib/combat/volleys';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { ARCS, type Arc } from '@/lib/stats/arcs';
import type { DamageRoll } from '@/lib/stats/dice';

export interface AssumedTarget {
  /** Range, speed and the like, added to the roll. */
  readonly modifier: number;
  /** The points of metal armor to compare against. */
  readonly metal: number;
}

/** One person's firing action: a weapon, or a link. */
export interface VolleyEstimate {
  readonly shooter: string;
  readonly weapons: string;
  /** The roll that its aimed weapons need on two dice, with every bonus. */
  readonly needs: number;
  readonly hitChance: number;
  readonly plastic: number;
  /** What gets through the metal. */
  readonly metal: number;
  /** Null for a weapon that needs no ammunition, and whose drain on the plant is not known. */
  readonly turns: number | null;
}

export interface ArcFirepower {
  readonly arc: Arc;
  readonly volleys: readonly VolleyEstimate[];
  readonly plastic: number;
  readonly metal: number;
}

export interface Ram {
  readonly speed: number;
  readonly dice: DamageRoll;
  readonly plastic: number;
  readonly metal: number;
  /** By the rammer's own front, before armor. */
  readonly taken: number;
}

/** A shot that has no modifier for range, speed or size. */
export const PLAIN_SHOT = { target: 'car', side: 'left', range: 2, targetSpeed: 20 } as const;
const PLAIN_CAR: Collider = { speed: 0, modifier: 1 };

function namesOf(shots: readonly PlannedShot[]): string {
  const counts = new Map<string, number>();
  for (const { gun, isAimed, odds } of shots) {
    const name = isAimed ? gun.name : `${gun.name} (not aimed: needs ${odds?.needs})`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return Array.from(counts, ([name, count]) => (count > 1 ? `${count} × ${name}` : name)).join(', ');
}

function volleyOf(vehicle: CombatVehicle, fired: Fired, metal: number): VolleyEstimate {
  const { gunner, aim } = fired.order;
  const shots = fired.shots.filter(harmsVehicles).toSorted((a, b) => Number(b.isAimed) - Number(a.isAimed));
  const past = (armor: number): number => shots.reduce((sum, shot) => sum + meanDamage(shot, aim, armor), 0);
  const turns = turnsItLasts(freshAt(vehicle, 0), { ...fired, shots });
  return {
    shooter: gunner?.name ?? '',
    weapons: namesOf(shots),
    needs: shots[0]?.odds?.needs ?? 0,
    hitChance: shots[0]?.odds?.chance ?? 0,
    plastic: past(0),
    metal: past(metal),
    turns: Number.isFinite(turns) ? turns : null,
  };
}

/** The expected damage into each arc in a first turn of fire, with each of the crew firing once. */
export function firepower(design: Design, target: AssumedTarget, ruleset: Ruleset = resolveRuleset()): ArcFirepower[] {
  const vehicle = vehicleOf(design, ruleset);
  return ARCS.map((arc) => {
    const aim: Aim = { ...PLAIN_SHOT, arc };
    // A maneuver is the one modifier that can be any size, so it stands in for them all.
    const now = firingAt(vehicle, { speed: PLAIN_SHOT.targetSpeed, maneuver: -target.modifier }, aim);
    const fired = fireOneTurn(now, aim, (shot) => meanDamage(shot, aim));
    const volleys = fired.map((volley) => volleyOf(vehicle, volley, target.metal));
    const total = (against: 'plastic' | 'metal'): number => volleys.reduce((sum, volley) => sum + volley[against], 0);
    return { arc, volleys, plastic: total('plastic'), metal: total('metal') };
  });
}

/** The mean damage of a T-bone on a car of damage modifier 1, at those speeds that the design can reach. */
export function ramming(
  design: Design,
  { metal }: Pick<AssumedTarget, 'metal'>,
  ruleset: Ruleset = resolveRuleset(),
): Ram[] {
  const vehicle = vehicleOf(design, ruleset);
  const plate: Component = {
    key: 'target',
    name: 'Metal',
    path: [],
    unit: 0,
    section: 'armor',
    metal: true,
    dp: metal,
  };
  return RAM_SPEEDS.filter((speed) => speed <= vehicle.figures.power.topSpeed).map((speed) => {
    const impact = impactOf('t-bone', colliderOf(freshAt(vehicle, speed), { unit: 0, side: 'front' }), PLAIN_CAR);
    const { points, inside } = dentIn(impact, vehicle, [plate]);
    return { speed, dice: impact.dice, plastic: points, metal: inside, taken: ramDamage(impact).taken };
  });
}
