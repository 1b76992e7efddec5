/** Choosing what to fire, and when. */
import { firingPenalty } from '@/lib/combat/condition';
import { gunsOf, nextRound, roundsLeft, shotsLeft, type Gun } from '@/lib/combat/guns';
import { blowbackOf } from '@/lib/combat/shots';
import { PHASES } from '@/lib/combat/state';
import { chanceToHit, partsToAimAt, rangeModifier, type Aim } from '@/lib/combat/targeting';
import { perVehicle, tiresOf } from '@/lib/combat/vehicle';
import {
  freeFirers,
  isReady,
  orderRefusal,
  planVolley,
  triggersOf,
  type Order,
  type PlannedShot,
  type Trigger,
} from '@/lib/combat/volleys';
import { ARCS, sitTogether } from '@/lib/stats/arcs';
import { travelOf } from '../contact';
import type { Field, Fighter, Firing } from '../field';
import { ahead, arcOf, bearing, distance, moved, rightward } from '../geometry';
import { sight } from '../sighting';
import { showsMetal, type Appraisal } from './appraisal';
import { inchesAPhase, sideAt } from './prospects';
import { WEIGHTS } from './weights';

export type FireOrder = Extract<Firing, { order: Order }>;

/** Beyond this nothing hits. */
const FARTHEST = 26;
const AIMED_AT_TIRE = 3;
/** It tries for a tire only with a blow of two dice or more, since it seldom gets a second shot at the same one. */
const TIRE_BLOW = 7;
/** What share of a blow a player expects to get through metal, at least. */
const THROUGH_METAL = 0.25;

/** A lone driver has no reason to fire part of what one link aims, if it all sits in one place. */
const aimedTriggers = perVehicle((vehicle) => {
  const all = triggersOf(vehicle).filter(({ aimed }) => aimed.length > 0);
  const isBattery = ({ guns, aimed }: Trigger): boolean =>
    guns.length > 1 &&
    guns.length === aimed.length &&
    guns.every((gun) => guns.every((other) => sitTogether(gun.weapon, other.weapon)));
  const pairs = vehicle.people.length === 1 ? all.filter(isBattery) : [];
  return all.filter(
    ({ guns }) => guns.length > 1 || !pairs.some((pair) => guns.every((gun) => pair.guns.includes(gun))),
  );
});

/** A quick test, before any measuring: some part of the target may lie in an arc that has guns. */
export function mayBear({ box }: Fighter, at: Fighter, { damage, halfArc }: Appraisal): boolean {
  const toward = bearing(box, at.box);
  const spread = 40 / distance(box, at.box);
  const isArmedAt = (degrees: number): boolean => (damage[sideAt(degrees, halfArc)] ?? 0) > 0;
  return isArmedAt(toward) || isArmedAt(toward - spread) || isArmedAt(toward + spread);
}

/** Each shot that the rules allow at this target, at its body, by each free member of the crew. */
export function shotsAt(field: Field, self: Fighter, at: Fighter): FireOrder[] {
  if (firingPenalty(self.sheet).toHit === null || distance(self.box, at.box) > FARTHEST) return [];
  const shots: FireOrder[] = [];
  for (const trigger of aimedTriggers(self.vehicle)) {
    const lead = trigger.aimed.find((gun) => isReady(self, gun));
    const sighting = lead && sight(field, self, lead, at);
    // A smart link's weapons must all bear (p. 58). Those that do are tried alone.
    if (!sighting || trigger.aimed.some((gun) => isReady(self, gun) && !gun.arcs.includes(sighting.aim.arc))) continue;
    for (const gunner of freeFirers(self)) {
      const order = { trigger, gunner, aim: sighting.aim };
      if (!orderRefusal(self, order)) shots.push({ order, at, from: sighting.from });
    }
  }
  return shots;
}

export function meanDamageOf(shots: readonly PlannedShot[]): number {
  return shots.reduce(
    (sum, { gun, round, odds, salvo }) => sum + (odds?.chance ?? 0) * salvo * (gun.rounds[round]?.blow?.mean ?? 0),
    0,
  );
}

/** The least chance that is worth a shot, by the shots that are left. */
function thrift(self: Fighter, gun: Gun): number {
  const left = shotsLeft(self, gun);
  return left > 24 ? 0.05 : WEIGHTS.thrift + (left > 11 ? 0 : left > 2 ? 0.05 : 0.2);
}

function hardestRound(self: Fighter, gun: Gun): number | undefined {
  if (!gun.choosesShot) return undefined;
  const mean = (round: number): number =>
    roundsLeft(self, gun, round) > 0 ? (gun.rounds[round]?.blow?.mean ?? 0) : -1;
  return [...gun.rounds.keys()].reduce((best, round) => (mean(round) > mean(best) ? round : best));
}

/** Wheelguards and hubs can be seen, and stop about two hits in three. */
const tireExposure = perVehicle((vehicle) => {
  const tires = tiresOf(vehicle, 0);
  const bare = tires.filter(({ wheel }) => !wheel?.guard && !wheel?.hub).length;
  return ((bare + (tires.length - bare) * 0.5) / (tires.length || 1)) * (tires.length < 4 ? 1.5 : 1);
});

function worthOf(self: Fighter, { order, at }: FireOrder, seen: Appraisal, shots: readonly PlannedShot[]): number {
  const { part, side } = order.aim;
  const isMetal = showsMetal(at, side);
  let worth = 0;
  for (const { gun, round, odds, salvo } of shots) {
    const blow = gun.rounds[round]?.blow;
    if (!blow || !odds) continue;
    const through = blow.kind === 'soft' ? 0 : isMetal ? Math.max(THROUGH_METAL, 1 - 6 / blow.mean) : 1;
    const value =
      part === 'tire'
        ? Math.min(blow.mean, 10) * WEIGHTS.tire * tireExposure(at.vehicle)
        : blow.mean * through * (seen.softness[ARCS.indexOf(side)] ?? 1);
    worth += odds.chance * salvo * value - (blowbackOf(self, gun) && order.aim.arc === 'front' ? 2 * blow.mean : 0);
  }
  return worth;
}

/** Whether the target will be nearer, and still in this arc, before the turn is out. */
function improvesSoon(self: Fighter, at: Fighter, aim: Aim): boolean {
  if (self.sheet.phase === PHASES) return false;
  const phases = PHASES - self.sheet.phase;
  for (let count = 1; count <= phases; count += 1) {
    const from = moved(self.box, travelOf(self), inchesAPhase(self.sheet.speed) * count);
    const to = moved(at.box, travelOf(at), inchesAPhase(at.sheet.speed) * count);
    if (arcOf(from, to) !== aim.arc) return false;
    if (rangeModifier(aim.range + distance(from, to) - distance(self.box, at.box)) > rangeModifier(aim.range))
      return true;
  }
  return false;
}

/** `patience` falls from 1 as a duel stalls. */
export function bestShot(
  field: Field,
  self: Fighter,
  at: Fighter,
  seen: Appraisal,
  patience: number,
): FireOrder | undefined {
  let best: { shot: FireOrder; worth: number } | undefined;
  for (const plain of shotsAt(field, self, at)) {
    const { trigger, aim } = plain.order;
    const [lead] = trigger.aimed;
    if (!lead || improvesSoon(self, at, aim)) continue;
    const order = { ...plain.order, round: hardestRound(self, lead) };
    const shots = planVolley(self, order);
    const needs = Math.min(...shots.map(({ odds }) => odds?.needs ?? Infinity));
    const least = thrift(self, lead) * (0.3 + 0.7 * patience);
    if (!(chanceToHit(needs) > least)) continue;
    const tries = [{ ...plain, order }];
    const blow = shots[0]?.gun.rounds[shots[0].round]?.blow;
    const suitsTires =
      blow?.kind === 'soft'
        ? chanceToHit(needs + AIMED_AT_TIRE) > least
        : (blow?.mean ?? 0) >= TIRE_BLOW && needs + AIMED_AT_TIRE <= WEIGHTS.tireRoll;
    if (seen.isMobile && suitsTires && partsToAimAt(aim.target, aim.side).includes('tire')) {
      tries.push({ ...plain, order: { ...order, aim: { ...aim, part: 'tire' } } });
    }
    for (const shot of tries) {
      const worth = worthOf(self, shot, seen, shot.order === order ? shots : planVolley(self, shot.order));
      if (worth > (best?.worth ?? 0)) best = { shot, worth };
    }
  }
  return best?.shot;
}

const droppers = perVehicle((vehicle) => gunsOf(vehicle).filter(({ rounds }) => rounds.some(({ counter }) => counter)));

/** Mines and the like for a pursuer, or for anyone about to cross its trail; smoke for guns that bear from behind. */
export function bestDrop(self: Fighter, other: Fighter, seen: Appraisal): Firing | undefined {
  const guns = droppers(self.vehicle);
  if (guns.length === 0 || self.sheet.speed <= 0 || distance(self.box, other.box) > 7) return undefined;
  const spot = moved(self.box, self.box.heading, -0.75);
  const [along, across] = [ahead(other.box, spot), Math.abs(rightward(other.box, spot))];
  const isInPath =
    other.sheet.speed > 0 && along > 0.6 && along < 2 + other.sheet.speed / 15 && across < 0.6 + along / 8;
  const isUnderGuns =
    arcOf(self.box, other.box) === 'back' && (seen.damage[ARCS.indexOf(arcOf(other.box, self.box))] ?? 0) > 0;
  const gun = guns.find((each) => {
    const kind = isReady(self, each) && each.rounds[nextRound(self, each)]?.counter?.kind;
    return kind === 'smoke' ? isUnderGuns : !!kind && isInPath;
  });
  if (!gun) return undefined;
  const linked = triggersOf(self.vehicle).find(({ guns: all, aimed }) => aimed.length === 0 && all.includes(gun));
  return { drop: (linked?.guns ?? [gun]).filter((each) => isReady(self, each)) };
}
