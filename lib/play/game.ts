/** The reducer of a live sheet. An action that needs dice waits, and is run again from its start with each roll. */
import * as z from 'zod/mini';
import { deedSchema, type Deed } from '@/lib/combat/actions';
import { perform, refusalOf } from '@/lib/combat/deeds';
import type { CombatEvent } from '@/lib/combat/events';
import { answerRange, blankSheet, type LiveSheet, type Question, type Combatant } from '@/lib/combat/state';
import type { CombatVehicle } from '@/lib/combat/vehicle';
import { inWords } from '@/lib/combat/words';
import { accept, refuse, type Reducer } from './log';

export const GAME_FORMAT = 2;

export const actionSchema = z.union([
  z.object({ type: z.literal('roll'), value: z.int() }),
  z.object({ type: z.literal('by-hand'), deed: deedSchema }),
  deedSchema,
]);

export type PlayAction = z.infer<typeof actionSchema>;

interface Attempt {
  readonly from: LiveSheet;
  readonly deed: Deed;
  readonly byHand: boolean;
  readonly answers: readonly number[];
}

export interface Game {
  readonly sheet: LiveSheet;
  /** The last action, with its dice so far. */
  readonly last?: Pick<Attempt, 'deed' | 'answers'>;
  /** What the last action has done so far, and the same in words. */
  readonly events: readonly CombatEvent[];
  readonly notes: readonly string[];
  readonly waiting: (Attempt & { readonly question: Question }) | null;
}

export const NEW_GAME: Game = { sheet: blankSheet(), events: [], notes: [], waiting: null };

/** The steps of a game stored in format 1 are played as they were then. Those that follow are played in full. */
export function upgradeActions(format: number, actions: readonly unknown[]): unknown[] | undefined {
  if (format !== 1) return undefined;
  return actions.map((action) => (Object(action).type === 'roll' ? action : { type: 'by-hand', deed: action }));
}

function run(vehicle: CombatVehicle, attempt: Attempt): Game {
  const events: CombatEvent[] = [];
  const sheet = structuredClone(attempt.from);
  const combatant: Combatant = { vehicle, sheet, byHand: attempt.byHand, emit: (event) => void events.push(event) };
  const procedure = perform(combatant, attempt.deed);
  const step = attempt.answers.reduce((_, answer) => procedure.next(answer), procedure.next());
  const notes = events.map((event) => inWords(vehicle, event)).filter(Boolean);
  const last = { deed: attempt.deed, answers: attempt.answers };
  return { sheet, last, events, notes, waiting: step.done ? null : { ...attempt, question: step.value } };
}

/** A roll for each question from here on, until the action is over or asks something that dice cannot answer. */
export function remainingRolls(
  vehicle: CombatVehicle,
  from: Game,
  throwDice: (dice: number, sides: number) => number,
): PlayAction[] {
  const rolls: PlayAction[] = [];
  for (let { waiting } = from; waiting && 'dice' in waiting.question;) {
    const value = throwDice(waiting.question.dice, waiting.question.sides);
    rolls.push({ type: 'roll', value });
    ({ waiting } = run(vehicle, { ...waiting, answers: [...waiting.answers, value] }));
  }
  return rolls;
}

export function reducerFor(vehicle: CombatVehicle): Reducer<Game, PlayAction> {
  return ({ sheet, waiting }, action) => {
    if (action.type !== 'roll') {
      const byHand = action.type === 'by-hand';
      const deed = byHand ? action.deed : action;
      const refusal = waiting ? `First: ${waiting.question.label}.` : refusalOf({ vehicle, sheet, byHand }, deed);
      return refusal ? refuse(refusal) : accept(run(vehicle, { from: sheet, deed, byHand, answers: [] }));
    }
    if (!waiting) return refuse('No roll is due.');
    const [least, most] = answerRange(waiting.question);
    if (!(action.value >= least && action.value <= most))
      return refuse(`Enter a whole number from ${least} to ${most}.`);
    return accept(run(vehicle, { ...waiting, answers: [...waiting.answers, action.value] }));
  };
}
