/** Plays out each seat's tasks as far as the dice allow, and moves the clock on when nothing is left to wait for. */
import { rollImpact, sufferImpact } from '@/lib/combat/collisions';
import { orderOf, perform } from '@/lib/combat/deeds';
import type { CombatEvent } from '@/lib/combat/events';
import { turnedAbout } from '@/lib/combat/impact';
import { shoot } from '@/lib/combat/shots';
import { PHASES, type Procedure, type Question, type Combatant } from '@/lib/combat/state';
import { sufferAttack } from '@/lib/combat/under-fire';
import { inWords } from '@/lib/combat/words';
import { openWords } from './open-words';
import {
  isBusy,
  isReady,
  killsAt,
  placesOf,
  yetToMove,
  type Attempt,
  type Duel,
  type Line,
  type TakenSeat,
  type Task,
} from './state';

/** One action's changes to a private copy of the duel. */
export interface DuelUpdate extends Duel {
  readonly lines: Line[];
  /** The total of these dice. */
  readonly throwDice: (dice: number, sides: number) => number;
}

export function say(
  { state: { turn, phase }, lines }: DuelUpdate,
  seat: number | null,
  open?: string,
  secret?: string,
): void {
  if (open || secret)
    lines.push({ turn, phase, seat, ...(open && { open }), ...(secret && secret !== open && { secret }) });
}

/** What a finished task passes on. It is put off until then, since an unfinished one is run again. */
type Sequel = (step: DuelUpdate) => void;

function* play(combatant: Combatant, task: Task, own: number): Procedure<Sequel | undefined> {
  if (task.type === 'deed') yield* perform(combatant, task.deed);
  if (task.type === 'attack') yield* sufferAttack(combatant, task.attack);
  if (task.type === 'impact') yield* sufferImpact(combatant, task.contact, task.impact, task.given, task.taken);
  if (task.type === 'shot') {
    const order = orderOf(combatant, task.deed);
    const attacks = order ? yield* shoot(combatant, order) : [];
    const { unit, half } = task;
    return ({ state }) =>
      state.seats[task.at]?.incoming.push(
        ...attacks.map(({ gun: _gun, ...attack }) => ({
          type: 'attack' as const,
          attack: { ...attack, unit, half },
          by: own,
        })),
      );
  }
  if (task.type !== 'ram') return undefined;
  const { impact, at, contacts } = task;
  const { given, taken } = yield* rollImpact(impact);
  return ({ state }) => {
    state.seats[own]?.queue.push({ type: 'impact', impact, contact: contacts[0], given, taken, by: at });
    state.seats[at]?.queue.push({
      type: 'impact',
      impact: turnedAbout(impact),
      contact: contacts[1],
      given: taken,
      taken: given,
      by: own,
    });
  };
}

/**
 * With the server's dice, a player is stopped only for a control roll that someone else has forced on them.
 * One who is out of the fight is stopped only for what they do themselves.
 */
function waitsForPlayer({ state }: DuelUpdate, place: TakenSeat, task: Task, question: Question): boolean {
  const isForced = 'by' in task || (task.type === 'deed' && task.deed.type === 'next-phase');
  if (place.seat.absent || (isForced && killsAt(place).out)) return false;
  return state.typedDice || 'most' in question || (question.label === 'Control roll' && 'by' in task);
}

export function answerOf({ throwDice }: DuelUpdate, question: Question): number {
  return 'most' in question ? 0 : throwDice(question.dice, question.sides);
}

/** `rollsOn` has the server roll whatever this task still needs. */
export function attempt(
  step: DuelUpdate,
  place: TakenSeat,
  { task, from, answers, told }: Omit<Attempt, 'question'>,
  rollsOn = false,
): void {
  const { vehicle, seat, index } = place;
  const events: CombatEvent[] = [];
  const sheet = structuredClone(from);
  const procedure = play({ vehicle, sheet, emit: (event) => void events.push(event) }, task, index);
  const now = { ...place, sheet };
  const given = [...answers];
  let next = answers.reduce((_, answer) => procedure.next(answer), procedure.next());
  while (!next.done && ((rollsOn && 'dice' in next.value) || !waitsForPlayer(step, now, task, next.value))) {
    const answer = answerOf(step, next.value);
    given.push(answer);
    next = procedure.next(answer);
  }
  for (const event of events.slice(told)) say(step, index, openWords(vehicle, event), inWords(vehicle, event));
  seat.sheet = sheet;
  seat.waiting = next.done ? null : { task, from, answers: given, told: events.length, question: next.value };
  if ('by' in task) seat.lastHitBy = task.by;
  if (next.done) next.value?.(step);
}

function workThroughQueues(step: DuelUpdate): void {
  for (;;) {
    const place = placesOf(step).find(({ seat }) => (seat.waiting ? seat.absent : seat.queue.length > 0));
    if (!place) return;
    const task = place.seat.waiting ? undefined : place.seat.queue.shift();
    const next = task ? { task, from: place.sheet, answers: [], told: 0 } : place.seat.waiting;
    if (next) attempt(step, place, next);
  }
}

export function endPhase({ state }: DuelUpdate): void {
  state.stage = 'landing';
  for (const seat of state.seats) seat.queue.push(...seat.incoming.splice(0));
}

/** False if the duel must now wait for someone. `hasEnded` stops one action from running on past the turn. */
function moveOn(step: DuelUpdate, hasEnded: boolean): boolean {
  const { state } = step;
  const places = placesOf(step);
  if (state.stage === 'setting-up') {
    const missing = places.filter(({ sheet, seat }) => !sheet.started && seat.absent);
    for (const { seat } of missing) seat.queue.push({ type: 'deed', deed: { type: 'start', speed: 0 } });
    if (missing.length > 0) return true;
    if (!places.every(({ sheet }) => sheet.started)) return false;
    state.stage = 'playing';
  } else if (state.stage === 'playing') {
    for (const { seat, sheet } of places) if (seat.moveBegun && sheet.speed === 0) seat.moved = true;
    const [mover] = yetToMove(step);
    const isDeserted = places.every((place) => place.seat.absent || killsAt(place).out);
    if (mover || hasEnded || isDeserted || !places.every((place) => isReady(step, place))) return false;
    endPhase(step);
  } else if (state.stage === 'landing') {
    state.stage = 'stepping';
    for (const seat of state.seats) seat.queue.push({ type: 'deed', deed: { type: 'next-phase' } });
  } else {
    Object.assign(state, {
      stage: 'playing',
      turn: state.turn + Number(state.phase === PHASES),
      phase: (state.phase % PHASES) + 1,
    });
    for (const seat of state.seats) Object.assign(seat, { moved: false, moveBegun: undefined, metWith: [] });
  }
  return true;
}

/** An absent player's counter still has to be moved, so the clock waits for the referee to say that it has been. */
export function carryOn(step: DuelUpdate): void {
  const { turn } = step.state;
  do workThroughQueues(step);
  while (!step.state.paused && !step.state.seats.some(isBusy) && moveOn(step, step.state.turn > turn));
}
