/** Trying each legal move, and taking the one with the best prospects. */
import { firingPenalty } from '@/lib/combat/condition';
import { fighterAt, wallAt } from '../contact';
import type { Field, Fighter, Move } from '../field';
import { bearing, distance, type Point } from '../geometry';
import { afterMove } from '../movement';
import { CHARGED, CREEP, moverOf, type Picture } from './picture';
import { fireWorth, later, markerDanger, meeting, ramWorth, wallDanger, waypoint, type Mover } from './prospects';
import { WEIGHTS } from './weights';

/** The worth of a kill, and about what a side takes before its vehicle is in danger. */
const KILL = 45;
const DANGER = 28;

function exchangeAt({ own, seen, caution }: Picture, self: Mover, foe: Mover, phases: number, penalty: number): number {
  const from = phases === 0 ? self.box : later(self, phases);
  const to = phases === 0 ? foe.box : later(foe, phases);
  const toFoe = bearing(from, to);
  const toSelf = bearing(to, from);
  const range = distance(from, to);
  const threat = fireWorth(seen, toSelf, self, toFoe, range, 0, seen.isMobile ? WEIGHTS.theirOffArc : 0.1);
  return fireWorth(own, toFoe, foe, toSelf, range, penalty, WEIGHTS.ownOffArc) - caution * threat;
}

function collisionWorth({ patience }: Picture, self: Mover, other: Mover, isFoe: boolean): number {
  const { chance, phases } = meeting(self, other);
  if (chance === 0) return 0;
  const before = Math.max(0, phases - 1.5);
  const { given, taken } = ramWorth(self, other, later(self, before), later(other, before));
  const dread =
    WEIGHTS.dread * (0.7 + 0.3 * patience) * taken + WEIGHTS.ruin * Math.max(0, Math.min(KILL, taken - DANGER));
  return chance * (WEIGHTS.ram * ((isFoe ? Math.min(KILL, given) : 0) - dread) - WEIGHTS.bump);
}

/** Toward the foe while it is far or hidden; away from it while a rammer gathers speed. */
function headingWorth({ rams, foe, breaksOff }: Picture, self: Mover, goal: Point, range: number): number {
  const facing = 1 - Math.abs(bearing(self.box, goal)) / 90;
  if (goal !== foe.box) return 2 * WEIGHTS.pursuit * facing;
  if (breaksOff) return -2 * WEIGHTS.pursuit * facing;
  if (!rams) return WEIGHTS.pursuit * facing * Math.max(0, Math.min(1, (range - 4) / 4));
  const isCharged = self.speed >= CHARGED || range > 12;
  return WEIGHTS.pursuit * facing * (isCharged ? 2 : -0.5);
}

export function steer(field: Field, self: Fighter, moves: readonly Move[], picture: Picture): Move | undefined {
  const { foe, own, seen } = picture;
  const { speed, status } = self.sheet;
  const target = moverOf(foe, seen);
  const range = distance(self.box, foe.box);
  const goal = waypoint(field, self.box, foe.box);
  const bystanders = field.fighters
    .filter((other) => other !== self && other !== foe && distance(other.box, self.box) < 6)
    .map((other) => moverOf(other, seen));
  const markers = field.markers.filter(
    ({ box, counter, passing }) => counter.kind !== 'smoke' && distance(box, self.box) < 5 && !passing.includes(self),
  );
  const penalty = -(firingPenalty(self.sheet).toHit ?? -6);
  const lingers = self.vehicle.rules.advancedManeuvers;
  const crash = WEIGHTS.crash * (5 + (speed * speed) / 80);
  const isGunfight = own.isArmed || seen.damage.some((points) => points > 0);
  let best = moves[0];
  let bestWorth = -Infinity;
  // Each way, it tries no sharper bend once one past the gentlest has been the worse.
  const sharpest = { left: -Infinity, right: -Infinity };
  for (const move of moves) {
    const way = move.steps < 0 ? 'left' : 'right';
    const isBend = move.maneuver?.kind === 'bend';
    if (isBend && sharpest[way] === Infinity) continue;
    if (move.chanceOfLoss > 0.4 || (move.drift !== 0 && markers.length === 0)) continue;
    const box = afterMove(self, move);
    // Backing out, it will go the way that it then points.
    const mover = { box, course: box.heading, speed: speed < 0 ? 10 : speed, appraisal: own };
    const spoiled = Math.max(penalty, move.difficulty);
    let worth =
      -move.chanceOfLoss * crash - move.difficulty * WEIGHTS.handling * (status < 0 ? 2 : 1) * (1 + speed / 25);
    worth +=
      headingWorth(picture, mover, goal, range) - WEIGHTS.wall * wallDanger(field, box, box.heading, mover.speed);
    if (goal === foe.box && range < 16) {
      if (isGunfight)
        worth +=
          (exchangeAt(picture, mover, target, 0, spoiled) +
            exchangeAt(picture, mover, target, WEIGHTS.lookahead, lingers ? spoiled : 0)) /
          2;
      worth += collisionWorth(picture, mover, target, true);
    }
    for (const other of bystanders) worth += collisionWorth(picture, mover, other, false);
    if (markers.length > 0) worth -= markerDanger(markers, box);
    if (isBend) sharpest[way] = worth < sharpest[way] ? Infinity : worth;
    // Two alike would otherwise mirror each other for ever.
    if (worth + WEIGHTS.whim > bestWorth) worth += (WEIGHTS.whim * field.throwDie(100)) / 100;
    if (worth > bestWorth && move.maneuver && wallAt(field, box)) worth -= WEIGHTS.wall;
    if (worth > bestWorth && Math.abs(speed) === CREEP && fighterAt(field, box, self)) worth -= WEIGHTS.wall;
    if (worth > bestWorth) {
      best = move;
      bestWorth = worth;
    }
  }
  return best;
}
