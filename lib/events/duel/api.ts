/**
 * What the duel's routes take and give. All are under /api/v1/events/:id, and take the referee's key or an entry's
 * as a bearer token. A key that is sent must be right (403 `wrong-key`); with none, the reader is a spectator.
 *
 *   POST   /duel                  referee  DuelStart      201 SharedDuel
 *   GET    /duel                                          200 SharedDuel, or 404 `no-duel`
 *   DELETE /duel?number=N         referee                 204: discards that duel, and takes its kills off the scoreboard
 *   POST   /duel/actions          a key    ActionRequest  200 ActionAnswer, or 409 `not-now` with the reason
 *   POST   /duel/undo             referee  UndoRequest    200 SharedDuel; a repeat undoes nothing more
 *   GET    /duel/news?after=CURSOR&wait=S                 200 DuelNews, or 204 if there was none in that time
 *   GET    /duel/log?since=REVISION                       200 DuelLog
 *   GET    /duel/log.md?turn=N                            200 that turn's public lines, as Markdown
 *   POST   /finish                referee                 200 { finishedAt }; changes are then 409 `event-finished`
 *   POST   /entries/:entryId/key  referee                 201 { entryKey }, to hand a seat over
 */
import * as z from 'zod/mini';
import type { Bill } from '@/lib/combat/repairs';
import type { Standing } from '../scoring/scoreboard';
import { duelActionSchema } from './actions';
import type { DuelView, LineView, Viewer, VehicleView } from './views';

export const LEAST_DUEL_VEHICLES = 2;
export const MOST_DUEL_VEHICLES = 32;
/** Undos count too. */
export const MOST_DUEL_ACTIONS = 50_000;
/** An action can be undone until this many revisions have followed it. */
export const UNDO_REACH = 500;
/** The revisions that one answer's lines cover, at most. */
export const LOG_PAGE = 200;
/** In seconds. Proxies commonly give up at 30 or 60. */
export const LONGEST_WAIT = 25;

const BODY = 'The request body must be a JSON object.';
const KEY = 'Give a key of 16 to 64 letters, digits or dashes, chosen at random for this action.';

export const duelStartSchema = z.object({ typedDice: z.optional(z.boolean('Give true or false.')) }, BODY);

export const actionRequestSchema = z.object(
  {
    /** Send the same one again after a lost reply. */
    key: z.string(KEY).check(z.regex(/^[\w-]{16,64}$/, KEY)),
    action: duelActionSchema,
    /** The clock as the sender saw it. If that has moved on, the action is refused. */
    at: z.optional(z.object({ turn: z.int32(), phase: z.int32() }, 'Give the "turn" and the "phase".')),
    /** For a kill that is scored: the entry to credit, or null for nobody, in place of the one proposed. */
    by: z.nullish(z.string('Give the id of an entry.').check(z.maxLength(64, 'Give the id of an entry.'))),
  },
  BODY,
);

export const undoRequestSchema = z.object({ revision: z.int32('Give the revision of the action to undo.') }, BODY);

export type DuelStart = z.output<typeof duelStartSchema>;
export type ActionRequest = z.output<typeof actionRequestSchema>;
export type UndoRequest = z.output<typeof undoRequestSchema>;

export interface SeatView extends VehicleView {
  /** Of its counters, as six hex digits. */
  readonly colour: string;
  /** With the sheet, once the event is finished. */
  readonly bill?: Bill;
}

export interface SharedDuel extends DuelView {
  /** Tells it from an earlier duel of this event that was discarded. */
  readonly number: number;
  /** Counts actions and undos, from 0. */
  readonly revision: number;
  /** As at the start, house changes included. With a seat's `design`, `resolveRuleset` and `vehicleOf` give its vehicle. */
  readonly rules: string;
  readonly division: number | null;
  readonly vehicles: readonly SeatView[];
  /** Whose view this is. The entry may be one that has no seat. */
  readonly reader: Viewer;
  readonly standings: readonly Standing[];
  /** The referee has finished the event. */
  readonly finished: boolean;
  /** For the referee: the last action that stands, if it can be undone, in a few words. */
  readonly undoable?: { readonly revision: number; readonly text: string } | null;
}

export interface LoggedLine extends LineView {
  /** Of the action that wrote it. */
  readonly revision: number;
}

export interface ActionAnswer {
  /** These two are the same for a repeat. */
  readonly revision: number;
  readonly lines: readonly LoggedLine[];
  /** As it is now. */
  readonly duel: SharedDuel;
}

export interface DuelLog {
  /** Oldest first, without those that have been undone. */
  readonly lines: readonly LoggedLine[];
  /** Drop any lines that you hold of these revisions. */
  readonly undone: readonly number[];
  /** The last revision covered. While it is below the duel's, ask again with it as `since`. */
  readonly upTo: number;
}

/** With no `after`, it is answered at once. */
export interface DuelNews extends Omit<DuelLog, 'upTo'> {
  /** Send it as `after` next time. */
  readonly cursor: string;
  /** Null until the referee starts one. */
  readonly duel: SharedDuel | null;
  /** The lines do not follow on from `after`: they are the latest, and replace all that you hold. */
  readonly fresh: boolean;
}
