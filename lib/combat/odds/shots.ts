/** Exact odds of fire, from the same plans that the dice resolve. */
import { expectation, rollOdds, type DamageRoll } from '@/lib/stats/dice';
import { gunsOf } from '../guns';
import { damageRollOf, noteSustained, spend, takeFiringAction } from '../shots';
import { blankSheet, type Situation, type Table } from '../state';
import type { Aim } from '../targeting';
import type { Vehicle } from '../vehicle';
import { ableFirers, freeFirers, planVolley, triggersOf, type Order, type PlannedShot } from '../volleys';

export interface Volley {
  readonly order: Order;
  readonly shots: readonly PlannedShot[];
}

/** An undamaged vehicle, under way. */
export function freshAt(vehicle: Vehicle, speed: number): Situation {
  return { vehicle, sheet: { ...blankSheet(), started: true, speed, turnStartSpeed: speed } };
}

/** What a hit rolls. Undefined for a shot that cannot hit. */
export function damageOf({ gun, round, odds }: PlannedShot, aim: Aim): DamageRoll | undefined {
  const blow = gun.rounds[round]?.blow;
  return odds && blow && damageRollOf(gun, blow, aim);
}

/** The mean of one hit, less what this much metal stops. */
export function meanOnHit(shot: PlannedShot, aim: Aim, metal = 0): number {
  const roll = damageOf(shot, aim);
  return roll ? expectation(rollOdds(roll.dice), (total) => Math.max(0, total + roll.plus - metal)) : 0;
}

/** Misses counted. */
export function meanDamage(shot: PlannedShot, aim: Aim, metal = 0): number {
  return (shot.odds?.chance ?? 0) * shot.salvo * meanOnHit(shot, aim, metal);
}

export function harmsVehicles({ gun, round, odds }: PlannedShot): boolean {
  return !!odds && gun.rounds[round]?.blow?.kind !== 'soft';
}

/** Each weapon that bears, fired alone by whichever of the crew aims it best. */
export function singleShots(now: Situation, aim: Aim): PlannedShot[] {
  return gunsOf(now.vehicle).flatMap((gun) => {
    const trigger = { key: gun.key, guns: [gun], aimed: [gun] };
    const tries = ableFirers(now).flatMap((gunner) =>
      planVolley(now, { trigger, gunner, aim }).filter(({ odds }) => odds),
    );
    return tries.toSorted((a, b) => (a.odds?.needs ?? 0) - (b.odds?.needs ?? 0)).slice(0, 1);
  });
}

type Worth = (shot: PlannedShot) => number;

/** A lone weapon beats a link that would add nothing. */
function bestVolley(now: Situation, aim: Aim, worth: Worth): Volley | undefined {
  let best: { volley: Volley; value: number } | undefined;
  for (const gunner of freeFirers(now)) {
    for (const trigger of triggersOf(now.vehicle).toReversed()) {
      const order = { trigger, gunner, aim };
      const shots = planVolley(now, order);
      const value = shots.reduce((sum, shot) => sum + (harmsVehicles(shot) ? worth(shot) : 0), 0);
      if (value > (best?.value ?? 0)) best = { volley: { order, shots }, value };
    }
  }
  return best?.volley;
}

/** Turn after turn at one target until nothing is left to fire: the volley worth most, then the next, one for each of the crew. */
export function* turnsOfFire(vehicle: Vehicle, speed: number, aim: Aim, worth: Worth): Generator<Volley[]> {
  const table: Table = { ...freshAt(vehicle, speed), emit: () => {} };
  for (; ; table.sheet.turn += 1, table.sheet.acted = []) {
    const volleys: Volley[] = [];
    for (let next = bestVolley(table, aim, worth); next; next = bestVolley(table, aim, worth)) {
      volleys.push(next);
      takeFiringAction(table, next.order.gunner);
      for (const shot of next.shots) {
        spend(table, shot.gun, shot.round);
        noteSustained(table, shot, aim);
      }
    }
    if (volleys.length === 0) return;
    yield volleys;
  }
}
