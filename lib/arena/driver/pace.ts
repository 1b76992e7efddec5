/** Choosing the turn's speed. */
import { fighterAt, wallAt } from '../contact';
import type { Field, Fighter } from '../field';
import { bearing, distance, gapTo, moved, type Box } from '../geometry';
import { frontDepth, type Appraisal } from './appraisal';
import { CHARGED, CREEP, moverOf, type Picture } from './picture';
import { fireWorth, turningRoom, wallDanger } from './prospects';
import { WEIGHTS } from './weights';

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

function cruisingSpeed(field: Field, { box }: Fighter, { foe, own, seen, rams, breaksOff }: Picture): number {
  const range = distance(box, foe.box);
  const isAhead = Math.abs(bearing(box, foe.box)) < 45;
  // A pass at a vehicle near a wall ends at that wall.
  const runOff = 30 + 6 * Math.min(...field.solids.map((solid) => gapTo(solid, foe.box)));
  if (rams && !breaksOff) {
    const bearable = own.ramplate ? Infinity : 30 + frontDepth(own);
    return Math.min(isAhead ? WEIGHTS.rammingSpeed : CHARGED + 5, Math.max(CHARGED, Math.min(runOff, bearable)));
  }
  if (!seen.isMobile && seen.damage.includes(0)) return range > 10 ? 30 : range > 6 ? 20 : 10;
  if (range > 12 && isAhead) return WEIGHTS.closingSpeed;
  return Math.min(runOff, firesAbeam(own) ? WEIGHTS.broadsideSpeed : WEIGHTS.fightingSpeed);
}

/** Nose against something, it backs out, which takes a turn at rest first. */
function isBoxedIn(field: Field, self: Fighter): boolean {
  const { box } = self;
  return isBlocked(field, self, moved(box, box.heading, 0.6)) && !isBlocked(field, self, moved(box, box.heading, -0.3));
}

export function wantedSpeed(field: Field, self: Fighter, picture: Picture): number {
  const { box, sheet } = self;
  if (sheet.speed < 0 || holdsStill(self, picture)) return 0;
  if (sheet.speed === 0 && isBoxedIn(field, self)) return -CREEP;
  if (sheet.speed === 0 && wallDanger(field, box, box.heading, 10) > 0.4) return CREEP;
  if (slugs(picture) && distance(box, picture.foe.box) < WEIGHTS.slugRange) return CREEP;
  const whim = picture.seen.isMobile ? field.throwDie(3) - 2 : 0;
  let speed = 5 * (Math.floor(cruisingSpeed(field, self, picture) / 5) + whim);
  if (sheet.status < -2) speed = Math.min(speed, 25);
  const soon = (mph: number): Box => moved(box, box.heading, Math.max(0, mph / 18 - turningRoom(mph) / 2));
  while (speed > 20 && wallDanger(field, soon(speed), box.heading, speed) > 0.6) speed -= 10;
  return speed;
}
