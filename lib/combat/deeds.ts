/** The one door to a vehicle's sheet, for people and for simulated drivers: may this be done, and what follows. */
import type { Deed } from './actions';
import { setBurning } from './burning';
import { colliderOf, hitWall, rollImpact, sufferImpact } from './collisions';
import { CHART_SPEEDS, reachableSpeeds, speedError, speedRefusal, startingSpeeds } from './condition';
import { withAftermath } from './control';
import { counterById } from './counters';
import { cross, crossingRefusal } from './crossing';
import { endMotion, makeManeuver, nextPhase, recoverFromSpin, runOver, start } from './drive';
import { gunRefusal, gunsOf, type Gun } from './guns';
import { collisionRefusal, impactOf, turnedAbout, type Impact } from './impact';
import { maneuverRefusal } from './maneuvers';
import { discharge, dropAutomatically, setAutomatic, shoot } from './shots';
import { mark, pointsLeft, type Procedure, type Situation, type Combatant } from './state';
import { placeOf, suffer } from './under-fire';
import type { Component } from './vehicle';
import { freeFirers, isReady, orderRefusal, triggersOf, type Order } from './volleys';

type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>;
type Judged = Situation & Pick<Combatant, 'byHand'>;

const NO_WEAPON = 'The vehicle has no such weapon.';
const NO_SIDE = 'The vehicle has no such side.';

function gunAt({ vehicle }: Situation, key: string): Gun | undefined {
  return gunsOf(vehicle).find((gun) => gun.key === key);
}

function personAt({ vehicle }: Situation, key?: string): Component | undefined {
  return vehicle.people.find((person) => person.key === key);
}

/** The weapons on a link that can still fire. */
export function readyOnLink(now: Judged, link: number): Gun[] {
  const members = now.vehicle.design.links[link]?.weapons ?? [];
  const canFire = (gun: Gun): boolean => (now.byHand ? !gunRefusal(now, gun) : isReady(now, gun));
  return gunsOf(now.vehicle).filter((gun) => members.includes(gun.weapon.id) && canFire(gun));
}

/** Undefined if it names a trigger or a gunner that the vehicle lacks. */
export function orderOf(
  now: Situation,
  { trigger: key, gunner: seat, aim, round }: DeedOf<'shoot'>,
): Order | undefined {
  const trigger = triggersOf(now.vehicle).find((each) => each.key === key);
  const gunner = personAt(now, seat);
  return trigger && (gunner || seat === undefined) ? { trigger, gunner, aim, round } : undefined;
}

/** From this vehicle's point of view. */
export function impactIn(now: Situation, { kind, rammed, opposite, contact, other }: DeedOf<'collide'>): Impact {
  const own = colliderOf(now, contact);
  return rammed ? turnedAbout(impactOf(kind, other, own, opposite)) : impactOf(kind, own, other, opposite);
}

function markRefusal({ vehicle, sheet }: Situation, deed: DeedOf<'mark'>): string | null {
  const part = vehicle.components.get(deed.part);
  if (!part) return 'The vehicle has no such part.';
  const left = pointsLeft(sheet, part) - deed.points;
  return left >= 0 && left <= part.dp ? null : `${part.name} has from 0 to ${part.dp} points.`;
}

function drivingRefusal(now: Situation, deed: Deed): string | null {
  const { vehicle, sheet } = now;
  if (!vehicle.figures.powered) return 'A trailer alone cannot be driven.';
  if (deed.type === 'start')
    return sheet.started ? 'The game has started.' : speedError(deed.speed, startingSpeeds(vehicle));
  if (!sheet.started && deed.type !== 'surface') return 'Set the starting speed first.';
  switch (deed.type) {
    case 'maneuver':
      return maneuverRefusal(now, deed.maneuver);
    case 'speed':
      return speedRefusal(now) ?? speedError(deed.speed, reachableSpeeds(now));
    case 'force-speed':
      return speedError(deed.speed, CHART_SPEEDS);
    case 'recover':
      return sheet.motion?.kind !== 'spinout'
        ? 'The vehicle is not spinning.'
        : sheet.maneuvered
          ? 'One try a phase.'
          : null;
    case 'automatic': {
      const gun = gunAt(now, deed.weapon);
      if (!gun?.rounds.some(({ counter }) => counter)) return 'The vehicle has no such dropped weapon.';
      return freeFirers(now).length > 0
        ? deed.on
          ? gunRefusal(now, gun)
          : null
        : 'That takes a firing action, and none is left this turn.';
    }
    case 'cross': {
      const counter = counterById(deed.counter);
      return counter ? crossingRefusal(now, counter, deed.passage) : 'There is no such counter.';
    }
    case 'wall':
      if (!placeOf(vehicle, { unit: deed.contact.unit, target: deed.contact.side })) return NO_SIDE;
      return sheet.speed === 0 ? 'The vehicle is not moving.' : null;
    case 'collide': {
      if (!placeOf(vehicle, { unit: deed.contact.unit, target: deed.contact.side })) return NO_SIDE;
      const [own, other] = [Math.abs(sheet.speed), deed.other.speed];
      return deed.rammed ? collisionRefusal(deed.kind, other, own) : collisionRefusal(deed.kind, own, other);
    }
    default:
      return null;
  }
}

export function refusalOf(now: Judged, deed: Deed): string | null {
  switch (deed.type) {
    case 'hit':
      return placeOf(now.vehicle, deed.hit) ? null : NO_SIDE;
    case 'burn':
      return now.vehicle.design.units[deed.unit] ? null : 'The vehicle has no such unit.';
    case 'mark':
      return markRefusal(now, deed);
    case 'fire': {
      const gun = gunAt(now, deed.weapon);
      return gun ? gunRefusal(now, gun) : NO_WEAPON;
    }
    case 'fire-link':
      return readyOnLink(now, deed.link).length > 0 ? null : 'No weapon on that link can fire.';
    case 'shoot': {
      const order = orderOf(now, deed);
      return order ? orderRefusal(now, order) : NO_WEAPON;
    }
    default:
      return drivingRefusal(now, deed);
  }
}

/** Negative points rub damage out. */
function* markByHand(combatant: Combatant, part: Component, points: number): Procedure {
  const { sheet } = combatant;
  if (points > 0) return void mark(combatant, part, points);
  sheet.damage[part.key] = (sheet.damage[part.key] ?? 0) + points;
  sheet.lostWheels = sheet.lostWheels.filter((key) => key !== part.key);
  combatant.emit({ type: 'mended', part, left: pointsLeft(sheet, part) });
}

export function endPhase(combatant: Combatant): Procedure {
  dropAutomatically(combatant);
  return nextPhase(combatant);
}

function* carryOut(combatant: Combatant, deed: Deed): Procedure<unknown> {
  const { vehicle, sheet, emit } = combatant;
  switch (deed.type) {
    case 'start':
      return yield* start(combatant, deed.speed);
    case 'next-phase':
      return yield* endPhase(combatant);
    case 'end-turn':
      do yield* endPhase(combatant);
      while (sheet.phase > 1);
      return;
    case 'speed':
    case 'force-speed':
      sheet.speed = deed.speed;
      sheet.changedSpeed ||= deed.type === 'speed';
      return emit({ type: 'speed', speed: deed.speed });
    case 'surface':
      sheet.surface = deed.surface;
      return emit({ type: 'surface', surface: deed.surface });
    case 'lean-out':
      sheet.leaningOut = true;
      return emit({ type: 'lean-out' });
    case 'recover':
      return yield* recoverFromSpin(combatant);
    case 'maneuver':
      return yield* makeManeuver(combatant, deed.maneuver);
    case 'hazard':
      return yield* runOver(combatant, deed.hazard);
    case 'hit':
      return yield* suffer(combatant, [deed.hit]);
    case 'burn':
      return setBurning(combatant, deed.unit, deed.burning);
    case 'mark': {
      const part = vehicle.components.get(deed.part);
      return part && (yield* withAftermath(combatant, markByHand(combatant, part, deed.points)));
    }
    case 'fire': {
      const gun = gunAt(combatant, deed.weapon);
      return gun && (yield* discharge(combatant, [gun], deed.ahead, personAt(combatant, deed.gunner), deed.round));
    }
    case 'fire-link':
      return yield* discharge(
        combatant,
        readyOnLink(combatant, deed.link),
        deed.ahead,
        personAt(combatant, deed.gunner),
      );
    case 'shoot': {
      const order = orderOf(combatant, deed);
      return order && (yield* shoot(combatant, order));
    }
    case 'automatic': {
      const gun = gunAt(combatant, deed.weapon);
      return gun && setAutomatic(combatant, gun, deed.on);
    }
    case 'cross': {
      const counter = counterById(deed.counter);
      return counter && (yield* cross(combatant, counter, deed.passage));
    }
    case 'wall':
      return yield* hitWall(combatant, deed.kind, deed.contact, deed.points);
    case 'collide': {
      const impact = impactIn(combatant, deed);
      const { given, taken } = yield* rollImpact(impact);
      return yield* sufferImpact(combatant, deed.contact, impact, given, taken);
    }
  }
}

/** Ask `refusalOf` first. */
export function* perform(combatant: Combatant, deed: Deed): Procedure {
  yield* carryOut(combatant, deed);
  if (combatant.sheet.speed === 0) endMotion(combatant);
}
