import { expectation, rollOdds } from '@/lib/stats/dice';
import { colliderOf } from '../collisions';
import { damageDealt, impactOf, type Collider, type CollisionKind, type Impact } from '../impact';
import type { Vehicle } from '../vehicle';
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
  [rammer, speed]: readonly [Vehicle, number],
  [rammed, rammedSpeed]: readonly [Vehicle, number],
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

/** Points before armor, for this total of the ram dice or else on average. The dice of bumper spikes are averaged. */
export function ramDamage({ speed, dice, ours, theirs }: Impact, rolled?: number): { given: number; taken: number } {
  const totals = rolled === undefined ? rollOdds(dice.dice) : new Map([[rolled, 1]]);
  const mean = (giver: Collider, taker: Collider): number => {
    const extras = rollOdds(speed > 0 ? (giver.extraDice ?? 0) : 0);
    return expectation(totals, (total) =>
      expectation(extras, (extra) => damageDealt(giver, taker, total + dice.plus, extra)),
    );
  };
  return { given: mean(ours, theirs), taken: mean(theirs, ours) };
}
