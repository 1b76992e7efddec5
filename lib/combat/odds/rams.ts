import { expectation, rollOdds, type DamageRoll, type Odds } from '@/lib/stats/dice';
import { colliderOf } from '../collisions';
import {
  damageDealt,
  impactOf,
  turnedAbout,
  wallImpactOf,
  wallOutcome,
  type Collider,
  type CollisionKind,
  type Impact,
} from '../impact';
import { through } from '../penetration';
import { settle } from '../state';
import type { Component, CombatVehicle } from '../vehicle';
import { freshAt } from './shots';

/** The sides that meet: the rammer's, then the other's. */
export const SIDES_MEETING = {
  'head-on': ['front', 'front'],
  'rear-end': ['front', 'back'],
  't-bone': ['front', 'right'],
  sideswipe: ['right', 'left'],
} as const satisfies Record<CollisionKind, unknown>;

/** Between two undamaged vehicles. */
export function impactBetween(
  kind: CollisionKind,
  [rammer, speed]: readonly [CombatVehicle, number],
  [rammed, rammedSpeed]: readonly [CombatVehicle, number],
  opposite = false,
): Impact {
  const [own, other] = SIDES_MEETING[kind];
  // A rig is run into at its tail.
  const unit = kind === 'rear-end' ? rammed.design.units.length - 1 : 0;
  return impactOf(
    kind,
    colliderOf(freshAt(rammer, speed), { unit: 0, side: own }),
    colliderOf(freshAt(rammed, rammedSpeed), { unit, side: other }),
    opposite,
  );
}

/** The collision speeds at which designs are compared. */
export const RAM_SPEEDS = [40, 60, 80] as const;

/** The totals of each party's bumper spikes. */
export interface SpikeRolls {
  readonly ours?: number;
  readonly theirs?: number;
}

/** Why so many dice cannot total this, or null. */
export function rollRefusal(dice: number, total: number): string | null {
  if (Number.isInteger(total) && total >= dice && total <= 6 * dice) return null;
  if (dice === 0) return 'No dice are rolled for this.';
  return `${dice === 1 ? 'One die shows' : `${dice} dice total`} from ${dice} to ${6 * dice}.`;
}

function totalsOf(dice: number, rolled?: number): Odds {
  return rolled === undefined ? rollOdds(dice) : new Map([[rolled, 1]]);
}

/** Spikes do nothing where the two only touch. */
export function spikeDice({ speed }: Impact, { extraDice = 0 }: Collider): number {
  return speed > 0 ? extraDice : 0;
}

/** The chance of each number of points that our party gives, before armor. */
export function givenOdds(impact: Impact, rolled?: number, spikes?: number): Odds {
  const { dice, ours, theirs } = impact;
  const extras = totalsOf(spikeDice(impact, ours), spikes);
  const odds = new Map<number, number>();
  for (const [total, chance] of totalsOf(dice.dice, rolled)) {
    for (const [extra, likelihood] of extras) {
      const points = damageDealt(ours, theirs, total + dice.plus, extra);
      odds.set(points, (odds.get(points) ?? 0) + chance * likelihood);
    }
  }
  return odds;
}

/** Points before armor, for these totals of the dice. Any that are not given are averaged. */
export function ramDamage(impact: Impact, rolled?: number, spikes: SpikeRolls = {}): { given: number; taken: number } {
  return {
    given: expectation(givenOdds(impact, rolled, spikes.ours), Number),
    taken: expectation(givenOdds(turnedAbout(impact), rolled, spikes.theirs), Number),
  };
}

export interface Dent {
  /** The mean, before armor. */
  readonly points: number;
  /** The mean of what gets past the armor, and the chance that anything does. */
  readonly inside: number;
  readonly pierces: number;
}

/** What our party does to these undamaged layers of a vehicle's armor. */
export function dentIn(impact: Impact, vehicle: CombatVehicle, armor: readonly Component[]): Dent {
  const odds = givenOdds(impact);
  const past = (damage: number): number => {
    const hit = { unit: 0, target: 'front', damage, kind: 'collision' } as const;
    const strike = { ...freshAt(vehicle, 0), emit: () => {}, hit, dice: { strips: 0 } };
    return settle(through(strike, armor, damage), () => 0);
  };
  return {
    points: expectation(odds, Number),
    inside: expectation(odds, past),
    pierces: expectation(odds, (points) => Number(past(points) > 0)),
  };
}

export interface WallOdds {
  readonly speed: number;
  readonly dice: DamageRoll;
  readonly given: number;
  readonly taken: number;
  /** The chance that the obstacle breaks. */
  readonly breaks: number;
  /** Each is absent if no roll leads to it. */
  readonly ifItHolds?: ReturnType<typeof wallOutcome>;
  readonly ifItBreaks?: ReturnType<typeof wallOutcome>;
}

/** Against a fixed object, for this total of the ram dice or else on average. */
export function wallOdds(kind: 'head-on' | 'sideswipe', vehicle: Collider, points?: number, rolled?: number): WallOdds {
  const { speed, dice } = wallImpactOf(kind, vehicle);
  const totals = totalsOf(dice.dice, rolled);
  const outcomeOf = (total: number): ReturnType<typeof wallOutcome> =>
    wallOutcome(kind, vehicle, total + dice.plus, points);
  const mean = (of: 'given' | 'taken' | 'breaks'): number =>
    expectation(totals, (total) => Number(outcomeOf(total)[of]));
  const outcomes = Array.from(totals.keys(), outcomeOf);
  return {
    ...{ speed, dice, given: mean('given'), taken: mean('taken'), breaks: mean('breaks') },
    ifItHolds: outcomes.find(({ breaks }) => !breaks),
    ifItBreaks: outcomes.find(({ breaks }) => breaks),
  };
}
