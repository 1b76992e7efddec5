/** The driver that every result comes from. It tries each legal move, and takes the one with the best prospects. */
import { firingPenalty } from '@/lib/combat/condition';
import { PHASES } from '@/lib/combat/state';
import { fighterAt, travelOf, wallAt } from '../contact';
import type { Driver, Field, Fighter, Move } from '../field';
import { bearing, distance, moved, turned, type Box, type Point } from '../geometry';
import { afterMove } from '../movement';
import { appraiseOther, appraiseOwn, type Appraisal } from './appraisal';
import { bestDrop, bestShot } from './gunnery';
import {
  fireWorth,
  later,
  markerDanger,
  meeting,
  ramWorth,
  turningRoom,
  wallDanger,
  waypoint,
  type Mover,
} from './prospects';
import { WEIGHTS } from './weights';

/** A ram is not worth making below this speed. */
const CHARGED = 35;
const STALE_TURNS = 10;
/** Circling with no shot, it breaks off to this range and comes in afresh. */
const JOUSTING_RANGE = 7;
/** The worth of a kill, and about what a side takes before its vehicle is in danger. */
const KILL = 45;
const DANGER = 28;
const CREEP = 5;

interface Picture {
  readonly foe: Fighter;
  readonly own: Appraisal;
  readonly seen: Appraisal;
  /** From 1, falling to 0 as the turns pass with no damage done. */
  readonly patience: number;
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

function moverOf(fighter: Fighter, appraisal: Appraisal): Mover {
  return { box: fighter.box, course: travelOf(fighter), speed: fighter.sheet.speed, appraisal };
}

function exchangeAt(
  { own, seen, patience }: Picture,
  self: Mover,
  foe: Mover,
  phases: number,
  penalty: number,
): number {
  const [from, to] = phases === 0 ? [self.box, foe.box] : [later(self, phases), later(foe, phases)];
  const [toFoe, toSelf, range] = [bearing(from, to), bearing(to, from), distance(from, to)];
  const threat = fireWorth(seen, toSelf, self, toFoe, range, 0, seen.isMobile ? WEIGHTS.theirOffArc : 0.1);
  return fireWorth(own, toFoe, foe, toSelf, range, penalty, WEIGHTS.ownOffArc) - WEIGHTS.caution * patience * threat;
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

function steer(field: Field, self: Fighter, moves: readonly Move[], picture: Picture): Move | undefined {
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
  const crash = 5 + (speed * speed) / 80;
  let [best, bestWorth] = [moves[0], -Infinity];
  for (const move of moves) {
    if (move.chanceOfLoss > 0.4 || (move.drift !== 0 && markers.length === 0)) continue;
    const box = afterMove(self, move);
    // Backing out, it will go the way that it then points.
    const mover = { box, course: box.heading, speed: speed < 0 ? 10 : speed, appraisal: own };
    const spoiled = Math.max(penalty, move.difficulty);
    let worth =
      -move.chanceOfLoss * crash - move.difficulty * WEIGHTS.handling * (status < 0 ? 2 : 1) * (1 + speed / 25);
    worth +=
      headingWorth(picture, mover, goal, range) - WEIGHTS.wall * wallDanger(field, box, box.heading, mover.speed);
    // Two alike would otherwise mirror each other for ever.
    worth += (WEIGHTS.whim * field.throwDie(100)) / 100;
    if (goal === foe.box && range < 16) {
      worth +=
        (exchangeAt(picture, mover, target, 0, spoiled) +
          exchangeAt(picture, mover, target, WEIGHTS.lookahead, lingers ? spoiled : 0)) /
        2;
      worth += collisionWorth(picture, mover, target, true);
    }
    for (const other of bystanders) worth += collisionWorth(picture, mover, other, false);
    if (markers.length > 0) worth -= markerDanger(markers, box);
    if (worth > bestWorth && move.maneuver && wallAt(field, box)) worth -= WEIGHTS.wall;
    if (worth > bestWorth && Math.abs(speed) === CREEP && fighterAt(field, box, self)) worth -= WEIGHTS.wall;
    if (worth > bestWorth) [best, bestWorth] = [move, worth];
  }
  return best;
}

function isBlocked(field: Field, self: Fighter, box: Box): boolean {
  return !!(wallAt(field, box) ?? fighterAt(field, box, self));
}

/** It stops, or stays stopped, where its guns bear and it gives better than it gets. */
function holdsStill(self: Fighter, picture: Picture): boolean {
  const { foe, own, seen, patience } = picture;
  const [toFoe, toSelf, range] = [bearing(self.box, foe.box), bearing(foe.box, self.box), distance(self.box, foe.box)];
  if (foe.sheet.speed !== 0 || range > 4.5 || patience < 0.7) return false;
  const gives = fireWorth(own, toFoe, moverOf(foe, seen), toSelf, range, 0, 0);
  const gets = fireWorth(seen, toSelf, moverOf(self, own), toFoe, range, 0, 0);
  return (
    gives > 0 && (self.sheet.speed === 0 ? gives > (seen.isMobile ? 0.6 : 2) * gets : !seen.isMobile && gets === 0)
  );
}

/** Such a vehicle can fight at speed, side on, where it is hardest to hit. */
function firesAbeam({ damage: [, right = 0, left = 0] }: Appraisal): boolean {
  return right + left > 0;
}

/** With much the better of a slugging match, it creeps and pivots, which keeps its guns on and costs them no aim. */
function slugs({ own, seen, rams, patience }: Picture): boolean {
  const [gives, gets] = [
    Math.max(...own.damage) * (seen.softness[0] ?? 1),
    Math.max(...seen.damage) * (own.softness[0] ?? 1),
  ];
  return (
    !rams && !firesAbeam(own) && !seen.ramplate && seen.isMobile && patience > 0.6 && gives > WEIGHTS.slugging * gets
  );
}

function wantedSpeed(field: Field, self: Fighter, picture: Picture): number {
  const { box, sheet } = self;
  const { foe, rams, seen } = picture;
  const range = distance(box, foe.box);
  if (sheet.speed < 0 || holdsStill(self, picture)) return 0;
  if (sheet.speed === 0 && isBlocked(field, self, moved(box, box.heading, 0.6))) {
    const behind = moved(box, turned(box.heading, 12), 0.3);
    if (!isBlocked(field, self, behind))
      return self.sheet.turnStartSpeed > 0 ? 0 : self.vehicle.figures.power.acceleration > 0 ? -CREEP : 0;
  }
  if (sheet.speed === 0 && wallDanger(field, box, box.heading, 10) > 0.4) return CREEP;
  if (slugs(picture) && range < WEIGHTS.slugRange) return CREEP;
  const isAhead = Math.abs(bearing(box, foe.box)) < 45;
  let speed = rams
    ? isAhead
      ? WEIGHTS.rammingSpeed
      : CHARGED + 5
    : range > 12 && isAhead
      ? WEIGHTS.closingSpeed
      : firesAbeam(picture.own)
        ? WEIGHTS.broadsideSpeed
        : WEIGHTS.fightingSpeed;
  if (!rams && !seen.isMobile && seen.damage.includes(0)) speed = range > 10 ? 30 : range > 6 ? 20 : 10;
  if (seen.isMobile) speed += CREEP * (field.throwDie(3) - 2);
  if (sheet.status < -2) speed = Math.min(speed, 25);
  const room = (mph: number): Box => moved(box, box.heading, Math.max(0, mph / 25 - turningRoom(mph) / 2));
  while (speed > 20 && wallDanger(field, room(speed), box.heading, speed) > 0.6) speed -= 10;
  return speed;
}

export function duellist(): Driver {
  let known: { foe: Fighter; own: Appraisal; seen: Appraisal; at: number } | undefined;
  let [lastShot, lastApart, breaksOffUntil] = [-1, 0, 0];
  const pictureFor = (field: Field, self: Fighter): Picture | undefined => {
    const foe = nearestFoe(field, self);
    if (!foe) return undefined;
    if (known?.foe !== foe || (known.at < field.clock && known.at <= Math.max(field.lastHarm, lastShot))) {
      known = { foe, own: appraiseOwn(self), seen: appraiseOther(foe), at: field.clock };
    }
    const { own, seen } = known;
    const patience = Math.max(0, 1 - (field.clock - field.lastHarm) / (STALE_TURNS * PHASES));
    const isOutgunned =
      Math.max(...own.damage) < 8 &&
      (own.ramplate || (patience === 0 && (own.ramSoftness[0] ?? 1) <= (own.softness[0] ?? 1)));
    const isSpent = !own.isArmed && (own.ramSoftness[0] ?? 1) > WEIGHTS.spent * Math.max(...seen.ramSoftness);
    const range = distance(self.box, foe.box);
    if (range > JOUSTING_RANGE) [lastApart, breaksOffUntil] = [field.clock, 0];
    if (field.clock - Math.max(lastShot, lastApart, breaksOffUntil) > WEIGHTS.circling * PHASES)
      breaksOffUntil = field.clock + (1 + field.throwDie(3)) * PHASES;
    return {
      foe,
      own,
      seen,
      patience,
      rams: !own.isArmed || isOutgunned,
      breaksOff: isSpent || field.clock < breaksOffUntil,
    };
  };
  return {
    speed(field, self) {
      const picture = pictureFor(field, self);
      return picture ? wantedSpeed(field, self, picture) : 0;
    },
    steer(field, self, moves) {
      const picture = moves.length > 1 ? pictureFor(field, self) : undefined;
      return picture && steer(field, self, moves, picture);
    },
    fire(field, self) {
      const picture = pictureFor(field, self);
      if (!picture) return undefined;
      const { foe, own, seen, patience } = picture;
      const shot = own.isArmed ? bestShot(field, self, foe, seen, patience) : undefined;
      if (shot) lastShot = field.clock;
      return shot ?? bestDrop(self, foe, seen);
    },
  };
}
