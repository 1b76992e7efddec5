/** One action on an event's duel: whether it may be done, and what it leads to. Who may ask is the server's business. */
import type { Deed } from '@/lib/combat/actions';
import { colliderOf } from '@/lib/combat/collisions';
import { refusalOf } from '@/lib/combat/deeds';
import { collisionRefusal, impactOf } from '@/lib/combat/impact';
import { describe } from '@/lib/combat/maneuvers';
import { answerRange, PHASES } from '@/lib/combat/state';
import { targetKindOf } from '@/lib/combat/targeting';
import { placeOf } from '@/lib/combat/under-fire';
import { freeFirers, triggerRefusal, triggersOf } from '@/lib/combat/volleys';
import { capitalized } from '@/lib/stats/words';
import { needsReferee, type DuelAction } from './actions';
import {
  isBusy,
  phasesSoFar,
  placesOf,
  proposalsIn,
  yetToMove,
  type Duel,
  type DuelState,
  type Line,
  type TakenSeat,
  type Task,
} from './state';
import { attempt, carryOn, endPhase, say, type DuelUpdate } from './tasks';
import { notPlaying, notTheirMove, untimely, type Moment } from './timing';

type ActionOf<Type extends DuelAction['type']> = Extract<DuelAction, { type: Type }>;

/** Why not, or nothing if it was done. */
type Refusal = string | void;

const OWN_CLOCK = 'The duel keeps one clock for everyone.';
const NOT_HERE: Partial<Record<Deed['type'], string>> = {
  'next-phase': OWN_CLOCK,
  'end-turn': OWN_CLOCK,
  collide: 'Name the vehicle that it collides with.',
};

function momentOf(step: DuelUpdate, { entry, seat }: TakenSeat): Moment {
  return { stage: step.state.stage, entry, moved: seat.moved, movers: yetToMove(step) };
}

/** A sheet that is kept alone lets its player fire out of turn. Among opponents the rule is held. */
function outOfTurn(place: TakenSeat, deed: Deed): Refusal {
  if (deed.type !== 'fire' && deed.type !== 'fire-link') return;
  const trigger = triggersOf(place.vehicle).find(({ key, link }) =>
    deed.type === 'fire' ? key === deed.weapon : link === deed.link,
  );
  const gunner = place.vehicle.people.find(({ key }) => key === deed.gunner) ?? freeFirers(place)[0];
  if (!gunner) return 'The crew have used this turn’s firing actions.';
  return (trigger && triggerRefusal(place, trigger, gunner)) ?? undefined;
}

function begin({ seat }: TakenSeat, task: Task): void {
  seat.queue.push(task);
}

function doDeed(step: DuelUpdate, place: TakenSeat, action: ActionOf<'deed'>): Refusal {
  const { deed } = action;
  const isCorrection = needsReferee(action);
  const refusal =
    NOT_HERE[deed.type] ??
    (isCorrection ? undefined : untimely(momentOf(step, place), deed)) ??
    refusalOf(place, deed) ??
    outOfTurn(place, deed);
  if (refusal) return refusal;
  if (isCorrection) say(step, place.index, 'The referee corrects the sheet.');
  if (deed.type === 'maneuver') say(step, place.index, `${describe(place, deed.maneuver)[0]}.`);
  begin(place, { type: 'deed', deed });
}

function opponent(step: DuelUpdate, place: TakenSeat, entry: string): TakenSeat | undefined {
  return placesOf(step).find((other) => other.entry === entry && other.index !== place.index);
}

const NO_OPPONENT = 'There is no such opponent in this duel.';

function doShoot(
  step: DuelUpdate,
  place: TakenSeat,
  { target, trigger, gunner, round, aim }: ActionOf<'shoot'>,
): Refusal {
  const at = opponent(step, place, target);
  if (!at) return NO_OPPONENT;
  const known = { name: at.entry, target: targetKindOf(at.vehicle.design), targetSpeed: Math.abs(at.sheet.speed) };
  const deed = { type: 'shoot', trigger, gunner, round, aim: { ...aim, ...known } } as const;
  const refusal = untimely(momentOf(step, place), deed) ?? refusalOf(place, deed);
  if (refusal) return refusal;
  say(step, place.index, `Fires at ${at.player}’s ${aim.part ?? aim.side}, from ${aim.range}".`);
  begin(place, { type: 'shot', deed, at: at.index });
}

function doRam(
  step: DuelUpdate,
  place: TakenSeat,
  { target, kind, opposite, contact, targetContact }: ActionOf<'ram'>,
): Refusal {
  const at = opponent(step, place, target);
  if (!at) return NO_OPPONENT;
  const isThere = ({ vehicle }: TakenSeat, { unit, side }: typeof contact): boolean =>
    !!placeOf(vehicle, { unit, target: side });
  if (!isThere(place, contact) || !isThere(at, targetContact)) return 'The vehicle has no such side.';
  if (isBusy(at.seat)) return `${at.player} has a roll to make first.`;
  // Both drivers may report one collision at once. The later is told, and it counts once.
  if (place.seat.metWith.includes(at.index)) return `It has collided with ${at.player} in this phase already.`;
  const [own, other] = [colliderOf(place, contact), colliderOf(at, targetContact)];
  const refusal = notPlaying(step.state) ?? collisionRefusal(kind, own.speed, other.speed);
  if (refusal) return refusal;
  place.seat.metWith.push(at.index);
  at.seat.metWith.push(place.index);
  say(step, place.index, `Rams ${at.player}.`);
  begin(place, {
    type: 'ram',
    impact: impactOf(kind, own, other, opposite),
    at: at.index,
    contacts: [contact, targetContact],
  });
}

function doRoll(step: DuelUpdate, place: TakenSeat, value?: number): Refusal {
  const { waiting } = place.seat;
  if (!waiting) return 'No roll is due.';
  const isCount = 'most' in waiting.question;
  if (value === undefined)
    return isCount ? 'This is a count of dice already rolled. Type it in.' : attempt(step, place, waiting, true);
  if (!step.state.typedDice && !isCount) return 'The server rolls the dice in this duel.';
  const [least, most] = answerRange(waiting.question);
  if (value < least || value > most) return `Enter a whole number from ${least} to ${most}.`;
  attempt(step, place, { ...waiting, answers: [...waiting.answers, value] });
}

function doForSeat(step: DuelUpdate, place: TakenSeat, action: Extract<DuelAction, { entry: string }>): Refusal {
  const { seat, index, entry } = place;
  if (action.type === 'roll') return doRoll(step, place, action.value);
  if (action.type === 'absent') {
    seat.absent = action.absent;
    return say(step, index, action.absent ? 'Is skipped while absent.' : 'Is back.');
  }
  if (seat.waiting) return `First: ${seat.waiting.question.label}.`;
  switch (action.type) {
    case 'deed':
      return doDeed(step, place, action);
    case 'shoot':
      return doShoot(step, place, action);
    case 'ram':
      return doRam(step, place, action);
    case 'moved':
      return notPlaying(step.state) ?? notTheirMove(momentOf(step, place)) ?? void (seat.moved = true);
    case 'ready': {
      const until = { phase: phasesSoFar(step.state), turn: step.state.turn * PHASES };
      return notPlaying(step.state) ?? void (seat.readyUntil = action.until ? until[action.until] : 0);
    }
    case 'status':
      seat.sheet.status = action.status;
      return say(step, index, 'The referee corrects the sheet.', `The referee sets the status to ${action.status}.`);
    case 'kill':
      if (!proposalsIn(step).some((each) => each.entry === entry && each.kind === action.kind))
        return 'No such kill is proposed.';
      seat.settled.push(action.kind);
      return say(step, index, action.scored ? `${capitalized(action.kind)} kill.` : undefined);
  }
}

function doAction(step: DuelUpdate, action: DuelAction): Refusal {
  const { state } = step;
  if (state.paused && !needsReferee(action)) return 'The referee has paused the duel.';
  if ('entry' in action) {
    const place = placesOf(step).find(({ entry }) => entry === action.entry);
    return place ? doForSeat(step, place, action) : 'That entry is not in this duel.';
  }
  if (action.type === 'pause') {
    state.paused = action.paused;
    return say(step, null, action.paused ? 'Paused.' : 'Play goes on.');
  }
  if (action.type === 'typed-dice') {
    state.typedDice = action.allowed;
    return say(step, null, action.allowed ? 'Dice may be typed in.' : 'The server rolls all dice.');
  }
  const busy = placesOf(step).find(({ seat }) => isBusy(seat));
  if (state.paused) return 'The duel is paused.';
  return notPlaying(step.state) ?? (busy ? `${busy.player} has a roll to make first.` : endPhase(step));
}

export type DuelOutcome =
  | { readonly ok: true; readonly state: DuelState; readonly lines: readonly Line[] }
  | { readonly ok: false; readonly reason: string };

/** It leaves `duel` as it was. The referee may end a phase whoever has yet to move or to say that they are ready. */
export function act(duel: Duel, action: DuelAction, throwDice: DuelUpdate['throwDice']): DuelOutcome {
  const step: DuelUpdate = { contenders: duel.contenders, state: structuredClone(duel.state), lines: [], throwDice };
  const reason = doAction(step, action);
  if (reason) return { ok: false, reason };
  carryOn(step);
  return { ok: true, state: step.state, lines: step.lines };
}
