/** Exact odds of fire, from the same plans that the dice resolve. */
import { expectation, rollOdds, type DamageRoll } from '@/lib/stats/dice';
import { gunsOf, powerLeft, shotsLeft } from '../guns';
import { damageRollOf, noteSustained, spend, takeFiringAction } from '../shots';
import { blankSheet, clock, type Situation, type Combatant } from '../state';
import type { Surface } from '../tables';
import type { Aim } from '../targeting';
import type { Component, CombatVehicle } from '../vehicle';
import { ableFirers, freeFirers, isReady, planVolley, triggersOf, type Order, type PlannedShot } from '../volleys';

export interface Volley {
  readonly order: Order;
  readonly shots: readonly PlannedShot[];
}

/** An undamaged vehicle, under way. */
export function freshAt(vehicle: CombatVehicle, speed: number): Situation {
  return { vehicle, sheet: { ...blankSheet(), started: true, speed, turnStartSpeed: speed } };
}

/** What a live sheet would know of the firer, told by someone who keeps none. */
export interface Firer {
  readonly speed: number;
  /** The turns in a row, just before this one, in which the weapon fired at this target. */
  readonly sustained?: number;
  /** What a maneuver, hazard or skid takes off the roll. */
  readonly maneuver?: number;
  readonly surface?: Surface;
  readonly painted?: boolean;
  readonly wounded?: boolean;
}

/** The sheet that such a firer would have. */
export function firingAt(vehicle: CombatVehicle, firer: Firer, aim: Aim): Situation {
  const { speed, sustained = 0, maneuver = 0, surface = 'road', painted, wounded } = firer;
  const { sheet } = freshAt(vehicle, speed);
  sheet.surface = surface;
  if (maneuver) sheet.penalties.push({ toHit: -maneuver, until: clock(sheet) });
  if (painted) sheet.paintedUntil = sheet.turn;
  if (wounded) for (const { key } of vehicle.people) sheet.damage[key] = 1;
  for (const { key } of gunsOf(vehicle))
    sheet.sustained[key] = { target: aim.name ?? aim.target, turn: sheet.turn - 1, shots: sustained };
  return { vehicle, sheet };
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

/** One of each kind, since those with the same skills, gear and wounds aim alike. */
function unlikeFirers(now: Situation): Component[] {
  const kindOf = ({ key, person }: Component): string =>
    JSON.stringify([person?.role, person?.skills, person?.fittings, now.sheet.damage[key]]);
  return [...new Map(ableFirers(now).map((firer) => [kindOf(firer), firer])).values()];
}

/** Each weapon that bears, fired alone by whichever of the crew aims it best. */
export function singleShots(now: Situation, aim: Aim): PlannedShot[] {
  const gunners = unlikeFirers(now);
  return gunsOf(now.vehicle).flatMap((gun) => {
    const trigger = { key: gun.key, guns: [gun], aimed: [gun] };
    const tries = gunners.flatMap((gunner) => planVolley(now, { trigger, gunner, aim }).filter(({ odds }) => odds));
    return tries.toSorted((a, b) => (a.odds?.needs ?? 0) - (b.odds?.needs ?? 0)).slice(0, 1);
  });
}

/** How many turns running a volley can be fired whole. Infinity if nothing that it uses is known to run out. */
export function turnsItLasts(now: Situation, { shots }: Volley): number {
  const drain = shots.reduce((sum, { gun }) => sum + (gun.item.powerDrain ?? 0), 0);
  const charges = drain > 0 ? Math.floor(powerLeft(now) / drain) : Infinity;
  return Math.min(charges, ...shots.map(({ gun }) => shotsLeft(now, gun)));
}

type Worth = (shot: PlannedShot) => number;

/** Fires the volley worth most, then the next, one for each of the crew. A lone weapon beats a link that adds nothing. */
export function fireOneTurn(now: Situation, aim: Aim, worth: Worth): Volley[] {
  const combatant: Combatant = { ...now, emit: () => {} };
  const rated = (order: Order): (Volley & { value: number })[] => {
    const shots = planVolley(now, order);
    const value = shots.reduce((sum, shot) => sum + (harmsVehicles(shot) ? worth(shot) : 0), 0);
    return value > 0 ? [{ order, shots, value }] : [];
  };
  const triggers = triggersOf(now.vehicle)
    .filter(({ aimed }) => aimed.some(({ arcs }) => arcs.includes(aim.arc)))
    .toReversed();
  let open = freeFirers(now).flatMap((gunner) => triggers.flatMap((trigger) => rated({ trigger, gunner, aim })));
  const volleys: Volley[] = [];
  while (open.length > 0) {
    const { order, shots } = open.reduce((best, each) => (each.value > best.value ? each : best));
    volleys.push({ order, shots });
    takeFiringAction(combatant, order.gunner);
    for (const shot of shots) {
      spend(combatant, shot.gun, shot.round);
      noteSustained(combatant, shot, aim);
    }
    // Only what has lost a weapon is planned again, or a big crew would take minutes.
    const ready = new Set(gunsOf(now.vehicle).filter((gun) => isReady(now, gun)));
    open = open
      .filter((each) => each.order.gunner !== order.gunner)
      .flatMap((each) => (each.shots.every(({ gun }) => ready.has(gun)) ? each : rated(each.order)));
  }
  return volleys;
}

/** Turn after turn at one target, until nothing is left to fire. */
export function* turnsOfFire(vehicle: CombatVehicle, speed: number, aim: Aim, worth: Worth): Generator<Volley[]> {
  const now = freshAt(vehicle, speed);
  for (; ; now.sheet.turn += 1, now.sheet.acted = []) {
    const volleys = fireOneTurn(now, aim, worth);
    if (volleys.length === 0) return;
    yield volleys;
  }
}
