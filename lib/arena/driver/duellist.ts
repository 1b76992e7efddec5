/** The driver that every result comes from. */
import { killsOf } from '@/lib/combat/kills';
import { PHASES } from '@/lib/combat/state';
import type { Driver, Field, Fighter } from '../field';
import { distance } from '../geometry';
import { appraiseOther, appraiseOwn, frontDepth, type Appraisal } from './appraisal';
import { bestDrop, bestShot, mayBear } from './gunnery';
import { wantedSpeed } from './pace';
import { nearestFoe, type Picture } from './picture';
import { steer } from './steering';
import { WEIGHTS } from './weights';

const STALE_TURNS = 10;
/** Circling with no shot, it breaks off to this range and comes in afresh. */
const JOUSTING_RANGE = 7;
/** A turn's fire of less than this is no match for a ram. */
const LIGHT_FIRE = 8;

/** Metal is worth less in a ram than under fire, so a metal car does not ram out of impatience. */
function wouldRatherRam(own: Appraisal, patience: number): boolean {
  if (!own.isArmed) return true;
  const isImpatient = patience === 0 && own.ramSoftness[0] === own.softness[0] && frontDepth(own) >= 20;
  return Math.max(...own.damage) < LIGHT_FIRE && (own.ramplate || isImpatient);
}

export function duellist(): Driver {
  let known: { foe: Fighter; own: Appraisal; seen: Appraisal; leads: boolean; at: number } | undefined;
  let lastShot = -1;
  let lastApart = 0;
  let breaksOffUntil = 0;
  const pictureFor = (field: Field, self: Fighter): Picture | undefined => {
    const { clock, lastHarm } = field;
    const foe = nearestFoe(field, self);
    if (!foe) return undefined;
    if (known?.foe !== foe || (known.at < clock && known.at <= Math.max(lastHarm, lastShot))) {
      const own = appraiseOwn(self);
      const seen = appraiseOther(foe);
      known = { foe, own, seen, leads: own.isMobile && !seen.isMobile && !killsOf(self).firepower, at: clock };
    }
    const { own, seen, leads } = known;
    const patience = Math.max(0, 1 - (clock - lastHarm) / (STALE_TURNS * PHASES));
    if (leads || distance(self.box, foe.box) > JOUSTING_RANGE) {
      lastApart = clock;
      breaksOffUntil = 0;
    }
    if (clock - Math.max(lastShot, lastApart, breaksOffUntil) > WEIGHTS.circling * PHASES)
      breaksOffUntil = clock + (1 + field.throwDie(3)) * PHASES;
    // With the other stranded, it has more to lose than to gain.
    const keepsAway = own.isArmed ? leads && !seen.damage.includes(0) : leads || frontDepth(own) < WEIGHTS.spent;
    const caution = leads ? WEIGHTS.leadingCaution : WEIGHTS.caution * patience;
    return {
      foe,
      own,
      seen,
      patience,
      caution,
      rams: !leads && wouldRatherRam(own, patience),
      breaksOff: keepsAway || clock < breaksOffUntil,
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
      const shot = mayBear(self, foe, own) ? bestShot(field, self, foe, seen, patience) : undefined;
      if (shot) lastShot = field.clock;
      return shot ?? bestDrop(self, foe, seen);
    },
  };
}
