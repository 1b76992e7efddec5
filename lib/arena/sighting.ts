/** What a person at the table would measure for a shot: arc, line of fire, range and side (Classic pp. 25-27). */
import type { Gun } from '@/lib/combat/guns';
import { targetKindOf, type Aim } from '@/lib/combat/targeting';
import { travelOf } from './contact';
import type { Field, Fighter } from './field';
import { ahead, arcOf, cornersOf, crossing, gapTo, middleOf, type Point } from './geometry';
import { smokeBetween } from './markers';

export interface Sighting {
  readonly aim: Aim;
  readonly from: Point;
}

export function isClear({ arena, fighters }: Field, from: Point, to: Point, self: Fighter, target: Fighter): boolean {
  return (
    arena.blocks.every((block) => !crossing(block, from, to)) &&
    fighters.every((other) => other === self || other === target || !crossing(other.box, from, to))
  );
}

function isHeadingFor(fighter: Fighter, point: Point): boolean {
  return (
    fighter.sheet.speed !== 0 && ahead({ x: fighter.box.x, y: fighter.box.y, heading: travelOf(fighter) }, point) > 0
  );
}

/** The line runs from the middle of the weapon's side, or of the counter for a turret, to any part of the target. */
export function sight(field: Field, self: Fighter, gun: Gun, target: Fighter): Sighting | undefined {
  const { box } = self;
  for (const point of [target.box, ...cornersOf(target.box)]) {
    const arc = arcOf(box, point);
    if (!gun.arcs.includes(arc)) continue;
    const from = gun.arcs.length === 4 ? { x: box.x, y: box.y } : middleOf(box, arc);
    if (!isClear(field, from, point, self, target)) continue;
    const aim: Aim = {
      target: targetKindOf(target.vehicle.design),
      name: String(target.index),
      range: gapTo(target.box, from),
      arc,
      side: arcOf(target.box, from),
      targetSpeed: Math.abs(target.sheet.speed),
      approaching: isHeadingFor(self, target.box) && isHeadingFor(target, box),
      smoke: smokeBetween(field, from, point),
    };
    return { aim, from };
  }
  return undefined;
}
