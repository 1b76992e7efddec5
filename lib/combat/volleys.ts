/** One firing action, worked out before the dice: which weapons fire, which are aimed, and what each needs. */
import { accessories, UNTRAINED } from '@/lib/catalog';
import { skillLevel } from '@/lib/design/queries';
import { sitTogether } from '@/lib/stats/arcs';
import { firingPenalty, isGone, UNCONSCIOUS } from './condition';
import { gunRefusal, gunsOf, nextRound, salvoOf, type Gun, type Round } from './guns';
import type { Situation } from './state';
import { aimTerms, chanceToHit, partsToAimAt, rollNeeded, type Aim } from './targeting';
import { sumOf, type Term } from './terms';
import { perVehicle, type Component } from './vehicle';

/** A button: one weapon, or a link with one of its weapons chosen to be aimed (p. 33). */
export interface Trigger {
  /** Unique in its vehicle. */
  readonly key: string;
  readonly link?: number;
  readonly guns: readonly Gun[];
  /** Those that are aimed together. The rest fire as if on automatic. */
  readonly aimed: readonly Gun[];
}

export interface Order {
  readonly trigger: Trigger;
  /** Absent for a weapon that is on automatic. */
  readonly gunner?: Component;
  readonly aim: Aim;
  /** Which of its rounds an aimed weapon with a magazine switch fires. */
  readonly round?: number;
}

export interface HitOdds {
  readonly needs: number;
  readonly chance: number;
  readonly modifiers: readonly Term[];
}

export interface PlannedShot {
  readonly gun: Gun;
  readonly round: number;
  readonly isAimed: boolean;
  /** Absent for a dropped weapon, and for one that cannot hit this target. */
  readonly odds?: HitOdds;
  /** The rockets that are each rolled for. */
  readonly salvo: number;
}

const UNTRAINED_GUNNER = -3;
const WOUNDED = -2;
const PAINTED = -2;
const ROUGH_SURFACES: readonly string[] = ['oil', 'gravel', 'off-road'];

export const triggersOf = perVehicle((vehicle): readonly Trigger[] => {
  const all = gunsOf(vehicle);
  const linked = vehicle.design.links.flatMap(({ item, weapons }, link) => {
    const guns = all.filter(({ weapon }) => weapons.includes(weapon.id));
    const { aimsAcrossPlaces } = accessories.get(item);
    const goWith = (lead: Gun): Gun[] =>
      guns.filter(
        (gun) =>
          gun.item === lead.item &&
          (aimsAcrossPlaces || (gun.unit === lead.unit && sitTogether(gun.weapon, lead.weapon))),
      );
    const aimable = guns.filter((gun) => gun.rounds.some(({ blow }) => blow) && goWith(gun)[0] === gun);
    const groups = aimable.length > 0 ? aimable.map(goWith) : [[]];
    return guns.length < 2
      ? []
      : groups.map((aimed) => ({ key: `link/${link}/${aimed[0]?.key ?? ''}`, link, guns, aimed }));
  });
  const single = all.map((gun) => ({
    key: gun.key,
    guns: [gun],
    aimed: gun.rounds.some(({ blow }) => blow) ? [gun] : [],
  }));
  return [...linked, ...single];
});

const firersOf = perVehicle(({ people }) => people.filter(({ person }) => person?.role !== 'passenger'));

export function ableFirers({ vehicle, sheet }: Situation): Component[] {
  return firersOf(vehicle).filter(({ key }) => (sheet.damage[key] ?? 0) < UNCONSCIOUS);
}

/** Those who still have this turn's firing action. */
export function freeFirers(now: Situation): Component[] {
  return ableFirers(now).filter(({ key }) => !now.sheet.acted.includes(key));
}

/** A weapon fires once a turn at most (p. 25). */
export function isReady(now: Situation, gun: Gun): boolean {
  return now.sheet.lastFired[gun.key] !== now.sheet.turn && !gunRefusal(now, gun);
}

/** Computers do not add. A single-weapon one that is set to none is taken as set to this one. */
function computerTerm(now: Situation, { person }: Component, gun: Gun, { guns }: Trigger): Term | undefined {
  const neighbors = guns.filter((other) => other.item === gun.item && sitTogether(other.weapon, gun.weapon));
  let best: Term | undefined;
  for (const { item, weapons: served = [] } of person?.fittings ?? []) {
    const { name, toHitBonus = 0, servesWeapons, outlastsPlant } = accessories.get(item);
    if (toHitBonus <= (best?.value ?? 0) || (!outlastsPlant && isGone(now, '0/plant'))) continue;
    if (servesWeapons && served.length > 0 && !neighbors.some(({ weapon }) => served.includes(weapon.id))) continue;
    best = { label: name, value: toHitBonus };
  }
  return best;
}

/** +1 for a second shot at one target in as many turns, and +2 after that (p. 28). */
export function sustainedShots({ sheet }: Situation, gun: Gun, aim: Aim): number {
  const run = sheet.sustained[gun.key];
  return run && run.turn === sheet.turn - 1 && run.target === (aim.name ?? aim.target) ? run.shots : 0;
}

function aimerTerms(now: Situation, { trigger, aim }: Order, gunner: Component, gun: Gun): (Term | undefined)[] {
  const level = gunner.person ? skillLevel(gunner.person, 'gunner') : 0;
  return [
    computerTerm(now, gunner, gun, trigger),
    level === UNTRAINED
      ? { label: 'No Gunner skill', value: UNTRAINED_GUNNER }
      : { label: 'Gunner skill', value: level },
    { label: 'Wounded', value: now.sheet.damage[gunner.key] ? WOUNDED : 0 },
    { label: 'Sustained fire', value: Math.min(2, sustainedShots(now, gun, aim)) },
  ];
}

function oddsOf(now: Situation, order: Order, gun: Gun, isAimed: boolean): HitOdds {
  const { sheet } = now;
  const { aim, gunner } = order;
  const modifiers = [
    ...aimTerms(isAimed ? aim : { ...aim, part: undefined }, Math.abs(sheet.speed)),
    ...(isAimed && gunner ? aimerTerms(now, order, gunner, gun) : []),
    { label: 'Maneuver or hazard', value: firingPenalty(sheet).toHit ?? 0 },
    { label: 'Bad surface', value: ROUGH_SURFACES.includes(sheet.surface) ? -1 : 0 },
    { label: 'Paint on the windows', value: sheet.paintedUntil >= sheet.turn ? PAINTED : 0 },
    { label: 'Fired straight at it', value: gun.item.directFire ?? 0 },
  ].filter((term): term is Term => !!term?.value);
  const needs = rollNeeded(gun.item.toHit ?? 0, sumOf(modifiers));
  return { needs, chance: chanceToHit(needs), modifiers };
}

/** Why a weapon that is aimed cannot hit this target. */
export function reachRefusal({ item, arcs, piercesSmoke }: Gun, round: Round | undefined, aim: Aim): string | null {
  if (!round?.blow) return 'This shot is not aimed at a vehicle.';
  if (!arcs.includes(aim.arc)) return `It does not bear to the ${aim.arc}.`;
  if (aim.range > (item.range ?? Infinity)) return `It reaches ${item.range}".`;
  return aim.smoke && item.category === 'laser' && !piercesSmoke ? 'A laser cannot fire through smoke or paint.' : null;
}

/** A weapon that is not aimed fires straight out from its side, and never from a turret (pp. 31-32). */
export function planVolley(now: Situation, order: Order): PlannedShot[] {
  const { trigger, gunner, aim } = order;
  return trigger.guns
    .filter((gun) => isReady(now, gun))
    .map((gun) => {
      const isAimed = !!gunner && trigger.aimed.includes(gun);
      const round = nextRound(now, gun, isAimed ? order.round : undefined);
      const pointsThere = isAimed || (gun.weapon.mount === null ? gun.weapon.side === aim.arc : gun.arcs.length === 1);
      const canHit = pointsThere && !reachRefusal(gun, gun.rounds[round], aim);
      return {
        gun,
        round,
        isAimed,
        odds: canHit ? oddsOf(now, order, gun, isAimed) : undefined,
        salvo: salvoOf(now, gun),
      };
    });
}

/** Why this trigger cannot be pulled, whatever the target. */
export function triggerRefusal(now: Situation, { guns }: Trigger, gunner?: Component): string | null {
  const [first] = guns;
  if (now.sheet.exploded) return 'The vehicle has exploded.';
  if (gunner && !ableFirers(now).includes(gunner)) return `The ${gunner.name.toLowerCase()} cannot fire.`;
  if (gunner && !freeFirers(now).includes(gunner)) return `The ${gunner.name.toLowerCase()} has fired this turn.`;
  if (guns.some((gun) => isReady(now, gun))) return null;
  if (guns.some((gun) => !gunRefusal(now, gun))) return 'It has fired this turn.';
  return first && guns.length === 1 ? gunRefusal(now, first) : 'No weapon on that link can fire.';
}

export function orderRefusal(now: Situation, order: Order): string | null {
  const { trigger, gunner, aim } = order;
  const refusal = triggerRefusal(now, trigger, gunner);
  if (refusal) return refusal;
  if (gunner && firingPenalty(now.sheet).toHit === null) return 'No aimed fire just now.';
  if (aim.part && !partsToAimAt(aim.target, aim.side).includes(aim.part))
    return 'That part cannot be aimed at from there.';
  const reasons = (gunner ? trigger.aimed : trigger.guns)
    .filter((gun) => isReady(now, gun))
    .map((gun) => reachRefusal(gun, gun.rounds[nextRound(now, gun, order.round)], aim));
  if (!reasons.includes(null)) return reasons[0] ?? 'None of its weapons can be aimed.';
  return gunner || planVolley(now, order).some(({ odds }) => odds)
    ? null
    : 'On automatic, it fires only straight out from its side.';
}
