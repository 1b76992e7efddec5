/** What one action on an event's duel leads to. Who may ask is the server's business. */
import { colliderOf } from '@/lib/combat/collisions';
import { inchesToMove } from '@/lib/combat/condition';
import { impactOf } from '@/lib/combat/impact';
import { describe } from '@/lib/combat/maneuvers';
import { backHalf, inLine, sideInWords, usualUnit } from '@/lib/combat/outline';
import { PHASES } from '@/lib/combat/state';
import { capitalized } from '@/lib/stats/words';
import { needsReferee, type ActionOf, type DuelAction } from './actions';
import { actionRefusal, seatIn, shotAt } from './refusals';
import {
  isIdle,
  phasesSoFar,
  placesOf,
  yetToMove,
  type Duel,
  type DuelState,
  type Line,
  type TakenSeat,
} from './state';
import { attempt, carryOn, endPhase, say, type DuelUpdate } from './tasks';
import { viewOf, type DuelView } from './views';

function placeIn(duel: Duel, entry: string): TakenSeat | undefined {
  return placesOf(duel).find((place) => place.entry === entry);
}

/** A collision in a vehicle's own move changes its speed, but gives it no second move (Classic p. 20). */
function breakMove(step: DuelUpdate, { seat, sheet, index }: TakenSeat, endsIt = false): void {
  if (yetToMove(step)[0]?.index !== index) return;
  seat.moveBegun ??= inchesToMove(sheet);
  seat.moved = endsIt;
}

function doDeed(step: DuelUpdate, place: TakenSeat, action: ActionOf<'deed'>): void {
  const { deed } = action;
  if (needsReferee(action)) say(step, place.index, 'The referee corrects the sheet.');
  if (deed.type === 'maneuver') say(step, place.index, `${describe(place, deed.maneuver)[0]}.`);
  if (deed.type === 'wall') breakMove(step, place);
  place.seat.queue.push({ type: 'deed', deed });
}

function doShoot(step: DuelUpdate, view: DuelView, place: TakenSeat, action: ActionOf<'shoot'>): void {
  const at = seatIn(view, action.target);
  if (!at) return;
  const { outline } = at;
  const { aim, half, unit = usualUnit(outline, aim.side) } = action;
  const side = (half === 'back' && backHalf(outline[unit], aim.side)) || aim.side;
  const whose = inLine(outline).length > 1 ? `${outline[unit]?.name.toLowerCase()} ` : '';
  const where = aim.part ?? sideInWords(outline[unit], side);
  say(step, place.index, `Fires at ${at.player}’s ${whose}${where}, from ${aim.range}".`);
  const section = { ...(unit > 0 && { unit }), ...(half === 'back' && { half }) };
  place.seat.queue.push({ type: 'shot', deed: shotAt(at, action), at: view.vehicles.indexOf(at), ...section });
}

function doRam(step: DuelUpdate, place: TakenSeat, action: ActionOf<'ram'>): void {
  const { kind, opposite, contact, targetContact } = action;
  const at = placeIn(step, action.target);
  if (!at) return;
  const [own, other] = [colliderOf(place, contact), colliderOf(at, targetContact)];
  place.seat.metWith.push(at.index);
  at.seat.metWith.push(place.index);
  breakMove(step, place, kind === 'rear-end' && own.modifier <= other.modifier);
  say(step, place.index, `Rams ${at.player}.`);
  const impact = impactOf(kind, own, other, opposite);
  place.seat.queue.push({ type: 'ram', impact, at: at.index, contacts: [contact, targetContact] });
}

function doRoll(step: DuelUpdate, place: TakenSeat, value?: number): void {
  const { waiting } = place.seat;
  if (!waiting) return;
  if (value === undefined) attempt(step, place, waiting, true);
  else attempt(step, place, { ...waiting, answers: [...waiting.answers, value] });
}

function doPass({ state }: DuelUpdate, place: TakenSeat, until: ActionOf<'ready'>['until']): void {
  place.seat.readyUntil = until ? { phase: phasesSoFar(state), turn: state.turn * PHASES }[until] : 0;
  if (!until && isIdle(place)) place.seat.awaitedInTurn = state.turn;
}

function doForSeat(step: DuelUpdate, view: DuelView, place: TakenSeat, action: DuelAction): void {
  const { seat, index } = place;
  switch (action.type) {
    case 'roll':
      return doRoll(step, place, action.value);
    case 'absent':
      seat.absent = action.absent;
      return say(step, index, action.absent ? 'Is skipped while absent.' : 'Is back.');
    case 'deed':
      return doDeed(step, place, action);
    case 'shoot':
      return doShoot(step, view, place, action);
    case 'ram':
      return doRam(step, place, action);
    case 'moved':
      return void (seat.moved = true);
    case 'ready':
      return doPass(step, place, action.until);
    case 'status':
      seat.sheet.status = action.status;
      return say(step, index, 'The referee corrects the sheet.', `The referee sets the status to ${action.status}.`);
    case 'kill':
      seat.settled.push(action.kind);
      return say(step, index, action.scored ? `${capitalized(action.kind)} kill.` : undefined);
  }
}

function doForTable(step: DuelUpdate, action: DuelAction): void {
  switch (action.type) {
    case 'pause':
      step.state.paused = action.paused;
      return say(step, null, action.paused ? 'Paused.' : 'Play goes on.');
    case 'typed-dice':
      step.state.typedDice = action.allowed;
      return say(step, null, action.allowed ? 'Dice may be typed in.' : 'The server rolls all dice.');
    case 'end-phase':
      return endPhase(step);
  }
}

export type DuelOutcome =
  | { readonly ok: true; readonly state: DuelState; readonly lines: readonly Line[] }
  | { readonly ok: false; readonly reason: string };

/** It leaves `duel` as it was. The referee may end a phase whoever has yet to move or to say that they are ready. */
export function act(duel: Duel, action: DuelAction, throwDice: DuelUpdate['throwDice']): DuelOutcome {
  const step: DuelUpdate = { contenders: duel.contenders, state: structuredClone(duel.state), lines: [], throwDice };
  const place = 'entry' in action ? placeIn(step, action.entry) : undefined;
  const view = viewOf(duel, place && !needsReferee(action) ? { entry: place.entry } : 'referee');
  const reason = actionRefusal(view, action, place);
  if (reason) return { ok: false, reason };
  if (place) doForSeat(step, view, place, action);
  else doForTable(step, action);
  carryOn(step);
  return { ok: true, state: step.state, lines: step.lines };
}
