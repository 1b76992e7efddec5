/** What a driver makes of the duel just now. */
import { travelOf } from '../contact';
import type { Field, Fighter } from '../field';
import { distance } from '../geometry';
import type { Appraisal } from './appraisal';
import type { Mover } from './prospects';

/** A ram is not worth making below this speed. */
export const CHARGED = 35;
/** The speed at which a vehicle can pivot. */
export const CREEP = 5;

export interface Picture {
  readonly foe: Fighter;
  readonly own: Appraisal;
  readonly seen: Appraisal;
  /** From 1, falling to 0 as the turns pass with no damage done. */
  readonly patience: number;
  /** What a point of damage taken counts for, against one dealt. */
  readonly caution: number;
  readonly rams: boolean;
  readonly breaksOff: boolean;
}

export function nearestFoe({ fighters }: Field, self: Fighter): Fighter | undefined {
  let nearest: Fighter | undefined;
  for (const other of fighters) {
    if (other !== self && !other.out && (!nearest || distance(self.box, other.box) < distance(self.box, nearest.box)))
      nearest = other;
  }
  return nearest;
}

export function moverOf(fighter: Fighter, appraisal: Appraisal): Mover {
  return { box: fighter.box, course: travelOf(fighter), speed: fighter.sheet.speed, appraisal };
}
