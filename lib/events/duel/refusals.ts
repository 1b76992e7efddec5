/**
 * Why an action cannot be taken now. The server refuses by this, and a page disables its controls by it.
 * Both work from the actor's own view, so no reason can give a secret away.
 */
import type { Deed } from '@/lib/combat/actions';
import type { Contact } from '@/lib/combat/collisions';
import { refusalOf } from '@/lib/combat/deeds';
import { collisionRefusal } from '@/lib/combat/impact';
import { inLine } from '@/lib/combat/outline';
import { answerRange, type Situation } from '@/lib/combat/state';
import { SIDECAR_SIDE } from '@/lib/combat/under-fire';
import { OPPOSITES } from '@/lib/combat/paths';
import { freeFirers, triggerRefusal, triggersOf } from '@/lib/combat/volleys';
import { needsReferee, type ActionOf, type DuelAction } from './actions';
import { momentIn } from './prompts';
import { notPlaying, notTheirMove, untimely } from './timing';
import type { DuelView, VehicleView } from './views';

type Reason = string | undefined;

const OWN_CLOCK = 'The duel keeps one clock for everyone.';
const NOT_HERE: Partial<Record<Deed['type'], string>> = {
  'next-phase': OWN_CLOCK,
  'end-turn': OWN_CLOCK,
  collide: 'Name the vehicle that it collides with.',
};

export function seatIn({ vehicles }: DuelView, entry: string): VehicleView | undefined {
  return vehicles.find((seat) => seat.entry === entry);
}

/** The shot as the engine takes it, with what is known of its target. */
export function shotAt(at: VehicleView, action: ActionOf<'shoot'>): Extract<Deed, { type: 'shoot' }> {
  const { trigger, gunner, round, aim } = action;
  const known = { name: at.entry, target: at.kind, targetSpeed: Math.abs(at.speed) };
  return { type: 'shoot', trigger, gunner, round, aim: { ...aim, ...known } };
}

/** Classic p. 26 for sidecars. */
function placeRefusal({ outline }: VehicleView, { unit = 0, aim }: ActionOf<'shoot'>): Reason {
  const { length } = inLine(outline);
  if (unit >= length) return 'It has no such trailer.';
  if (aim.part !== 'sidecar') return;
  if (length === outline.length) return 'It has no sidecar.';
  if (aim.side === OPPOSITES[SIDECAR_SIDE]) return 'The sidecar is on the other side.';
}

function ramRefusal(own: VehicleView, at: VehicleView, { kind, contact, targetContact }: ActionOf<'ram'>): Reason {
  const has = ({ outline }: VehicleView, { unit, side }: Contact): boolean => !!outline[unit]?.sides.includes(side);
  if (!has(own, contact) || !has(at, targetContact)) return 'The vehicle has no such side.';
  if (at.rolling) return `${at.player} has a roll to make first.`;
  // Both drivers may report one collision at once. The later is told, and it counts once.
  if (own.collidedWith.includes(at.entry)) return `It has collided with ${at.player} in this phase already.`;
  return collisionRefusal(kind, Math.abs(own.speed), Math.abs(at.speed)) ?? undefined;
}

function rollRefusal({ typedDice }: DuelView, { question }: VehicleView, value?: number): Reason {
  if (!question) return 'No roll is due.';
  const isCount = 'most' in question;
  if (value === undefined) return isCount ? 'This is a count of dice already rolled. Type it in.' : undefined;
  if (!typedDice && !isCount) return 'The server rolls the dice in this duel.';
  const [least, most] = answerRange(question);
  if (value < least || value > most) return `Enter a whole number from ${least} to ${most}.`;
}

function seatRefusal(duel: DuelView, seat: VehicleView, action: Extract<DuelAction, { entry: string }>): Reason {
  if (action.type === 'roll') return rollRefusal(duel, seat, action.value);
  if (action.type === 'absent') return;
  if (seat.question) return `First: ${seat.question.label}.`;
  const moment = momentIn(duel, seat);
  switch (action.type) {
    case 'deed':
      return NOT_HERE[action.deed.type] ?? (needsReferee(action) ? undefined : untimely(moment, action.deed));
    case 'shoot':
    case 'ram': {
      const at = seatIn(duel, action.target);
      if (!at || at.entry === seat.entry) return 'There is no such opponent in this duel.';
      return action.type === 'ram'
        ? (notPlaying(duel) ?? ramRefusal(seat, at, action))
        : (untimely(moment, shotAt(at, action)) ?? placeRefusal(at, action));
    }
    case 'moved':
      return notPlaying(duel) ?? notTheirMove(moment);
    case 'ready':
      return notPlaying(duel);
    case 'kill':
      if (!duel.proposals?.some(({ entry, kind }) => entry === seat.entry && kind === action.kind))
        return 'No such kill is proposed.';
  }
}

function tableRefusal(duel: DuelView, action: DuelAction): Reason {
  if (duel.paused && !needsReferee(action)) return 'The referee has paused the duel.';
  if ('entry' in action) {
    const seat = seatIn(duel, action.entry);
    return seat ? seatRefusal(duel, seat, action) : 'That entry is not in this duel.';
  }
  if (action.type !== 'end-phase') return;
  if (duel.paused) return 'The duel is paused.';
  const busy = duel.vehicles.find(({ rolling }) => rolling);
  return notPlaying(duel) ?? (busy && `${busy.player} has a roll to make first.`);
}

/** A sheet that is kept alone lets its player fire out of turn. Among opponents the rule is held. */
function outOfTurn(now: Situation, deed: Deed): Reason {
  if (deed.type !== 'fire' && deed.type !== 'fire-link') return;
  const trigger = triggersOf(now.vehicle).find(({ key, link }) =>
    deed.type === 'fire' ? key === deed.weapon : link === deed.link,
  );
  const gunner = now.vehicle.people.find(({ key }) => key === deed.gunner) ?? freeFirers(now)[0];
  if (!gunner) return 'The crew have used this turn’s firing actions.';
  return (trigger && triggerRefusal(now, trigger, gunner)) ?? undefined;
}

function sheetRefusal(duel: DuelView, action: DuelAction, now: Situation): Reason {
  if (action.type === 'deed') return refusalOf(now, action.deed) ?? outOfTurn(now, action.deed);
  if (action.type !== 'shoot') return;
  const at = seatIn(duel, action.target);
  return (at && refusalOf(now, shotAt(at, action))) ?? undefined;
}

/** `now` is the acting vehicle, which only a deed or a shot needs. */
export function actionRefusal(duel: DuelView, action: DuelAction, now?: Situation): Reason {
  return tableRefusal(duel, action) ?? (now && sheetRefusal(duel, action, now));
}
