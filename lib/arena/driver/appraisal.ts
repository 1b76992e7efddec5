/** How a driver sizes up its own vehicle, from its sheet, and another, from what can be seen of it. */
import { accessories, type WeaponCategory } from '@/lib/catalog';
import { colliderOf } from '@/lib/combat/collisions';
import { isBreached } from '@/lib/combat/condition';
import { gunRefusal, gunsOf, nextRound, salvoOf } from '@/lib/combat/guns';
import { immobility, isArmed } from '@/lib/combat/kills';
import { pointsLeft } from '@/lib/combat/state';
import { armorAt, perVehicle } from '@/lib/combat/vehicle';
import { ableFirers, triggersOf } from '@/lib/combat/volleys';
import { ARCS, type Arc } from '@/lib/stats/arcs';
import { collisionModifier } from '@/lib/stats/driving';
import type { Fighter } from '../field';

/** Each list is in the order of `ARCS`. */
export interface Appraisal {
  /** The mean damage of a turn's fire into each arc, if it all hits, and its roll to hit. */
  readonly damage: readonly number[];
  readonly toHit: readonly number[];
  /** What a point of damage to each side is worth: about 1 for fresh armor, and more as it wears. */
  readonly softness: readonly number[];
  /** The same for a collision, which metal stops less well. */
  readonly ramSoftness: readonly number[];
  readonly modifier: number;
  readonly ramplate: boolean;
  /** Half the width of its front and back arcs, in degrees. */
  readonly halfArc: number;
  readonly isArmed: boolean;
  readonly isMobile: boolean;
}

/** The points of armor and innards that count as a side's usual depth. */
const USUAL_DEPTH = 45;
const INNARDS = 14;
const METAL_AGAINST = { fire: 11, rams: 3 };

/** A player sees only a weapon's kind, and guesses at the rest. */
const GUESSED_DAMAGE: Partial<Record<WeaponCategory, number>> = {
  'small-bore': 7,
  'large-bore': 11,
  rocket: 7,
  laser: 10,
  sonic: 7,
  flamethrower: 5,
};
const AGAINST_METAL = 0.6;
const GUESSED_ROLL = 6;
const GUESSED_ARMOR: Readonly<Record<Arc, number>> = { front: 40, right: 30, left: 30, back: 30 };

function halfArcOf({ box }: Fighter): number {
  return box.halfLength > box.halfWidth ? 26.5 : 45;
}

function softnessOf(armor: number): number {
  return USUAL_DEPTH / (armor + INNARDS);
}

const aimingBonus = perVehicle(({ components }) =>
  Math.max(
    0,
    ...[...components.values()].flatMap(
      ({ person }) => person?.fittings.map(({ item }) => accessories.get(item).toHitBonus ?? 0) ?? [],
    ),
  ),
);

export function appraiseOwn(self: Fighter): Appraisal {
  const { vehicle, sheet } = self;
  const damage = [0, 0, 0, 0];
  const toHit = [7, 7, 7, 7];
  for (const { aimed } of ableFirers(self).length > 0 ? triggersOf(vehicle) : []) {
    const ready = aimed.filter((gun) => !gunRefusal(self, gun));
    ARCS.forEach((arc, nth) => {
      let total = 0;
      for (const gun of ready) {
        const blow = gun.arcs.includes(arc) ? gun.rounds[nextRound(self, gun)]?.blow : undefined;
        if (blow) total += blow.mean * salvoOf(self, gun) * (blow.kind === 'soft' ? 0.5 : 1);
      }
      if (total > (damage[nth] ?? 0)) {
        damage[nth] = total;
        toHit[nth] = (ready[0]?.item.toHit ?? 7) - aimingBonus(vehicle);
      }
    });
  }
  const depthAt = (arc: Arc, metalWorth: number): number =>
    armorAt(vehicle, 0, arc).reduce((sum, layer) => sum + pointsLeft(sheet, layer) * (layer.metal ? metalWorth : 1), 0);
  const { modifier, ramplate = false } = colliderOf(self, { unit: 0, side: 'front' });
  return {
    damage,
    toHit,
    modifier,
    ramplate,
    halfArc: halfArcOf(self),
    softness: ARCS.map((arc) => softnessOf(depthAt(arc, METAL_AGAINST.fire))),
    ramSoftness: ARCS.map((arc) => softnessOf(depthAt(arc, METAL_AGAINST.rams))),
    isArmed: damage.some((points) => points > 0),
    isMobile: immobility(self) === null,
  };
}

export function showsMetal({ vehicle, sheet }: Fighter, side: Arc): boolean {
  return armorAt(vehicle, 0, side).some((layer) => layer.metal && pointsLeft(sheet, layer) > 0);
}

/** A weapon is known once it has been fired (Classic p. 55). */
function seenFire(other: Fighter): number[] {
  const damage = [0, 0, 0, 0];
  for (const { key, item, arcs, rounds } of gunsOf(other.vehicle)) {
    const isKnown = key in other.sheet.shotsFired;
    const mean = isKnown ? (item.isShot ? 0 : (rounds[0]?.blow?.mean ?? 0)) : (GUESSED_DAMAGE[item.category] ?? 0);
    for (const arc of arcs) damage[ARCS.indexOf(arc)] = (damage[ARCS.indexOf(arc)] ?? 0) + mean;
  }
  return damage;
}

/** Its ports, its size, a ramplate, the damage that it was seen to take, its holes and its kills. Never its sheet's figures. */
export function appraiseOther(other: Fighter): Appraisal {
  const { vehicle } = other;
  const armed = isArmed(other);
  const isBare = (arc: Arc): boolean => isBreached(other, 0, arc) || armorAt(vehicle, 0, arc).length === 0;
  const softness = ARCS.map((arc) =>
    softnessOf(isBare(arc) ? 0 : Math.max(8, GUESSED_ARMOR[arc] - other.battered[arc] * 0.7)),
  );
  return {
    damage: armed ? seenFire(other) : [0, 0, 0, 0],
    toHit: ARCS.map(() => GUESSED_ROLL),
    softness: ARCS.map((arc, nth) => (softness[nth] ?? 1) * (showsMetal(other, arc) ? AGAINST_METAL : 1)),
    ramSoftness: softness,
    modifier: collisionModifier(vehicle.figures.weight),
    ramplate: vehicle.fitted.some(({ group }) => group === 'ramplate') && !isBreached(other, 0, 'front'),
    halfArc: halfArcOf(other),
    isArmed: armed,
    isMobile: immobility(other) === null,
  };
}

/** The points of collision that its front armor would stop. */
export function frontDepth({ ramSoftness: [front = 1] }: Appraisal): number {
  return USUAL_DEPTH / front - INNARDS;
}
