'use client';

import { useMemo, useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import { readGame, watchGame, writeGame } from '@/app/_storage/games';
import { actionsOf, append, replay, startLog, undo, type Log, type Reducer } from '@/lib/play/log';

/** Keep this object stable (a constant, or `useMemo`): a new one replays the log. */
export interface GameDefinition<State, Action> {
  readonly key: string;
  /** Raise it when stored actions would change their meaning. */
  readonly version: number;
  /** An older version's actions as this one takes them, if it can. */
  readonly upgrade?: (version: number, actions: readonly unknown[]) => unknown[] | undefined;
  readonly actionSchema: z.core.$ZodType<Action>;
  readonly initial: State;
  readonly reducer: Reducer<State, Action>;
}

interface Snapshot<State, Action> extends Log<State, Action> {
  /** False on the server and while the page hydrates. */
  readonly ready: boolean;
  /** A failure to load or to save, in words for the player. */
  readonly problem: string | null;
  /** Why the last action was refused, until the next change. */
  readonly refusal: string | null;
}

interface Controls<Action> {
  /** Returns the reason if the action is refused, and otherwise null. */
  readonly dispatch: (action: Action) => string | null;
  readonly undo: () => void;
  /** Empties the log. This cannot be undone. */
  readonly reset: () => void;
}

export type GameLog<State, Action> = Snapshot<State, Action> & Controls<Action>;

const storedSchema = z.object({ version: z.number(), actions: z.array(z.unknown()) });

function parseStored(text: string): z.infer<typeof storedSchema> | undefined {
  try {
    return storedSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function restore<State, Action>(
  game: GameDefinition<State, Action>,
  text: string,
): [Log<State, Action>, string | null] {
  const stored = parseStored(text);
  if (!stored) return [startLog(game.initial), 'The saved game could not be read, so this is a new one.'];
  const current = stored.version === game.version ? stored.actions : game.upgrade?.(stored.version, stored.actions);
  if (!current) {
    return [startLog(game.initial), 'The saved game is from another version of Scrutineer, so this is a new one.'];
  }
  const parsed = current.map((action) => z.safeParse(game.actionSchema, action));
  const firstBad = parsed.findIndex(({ success }) => !success);
  const actions = parsed
    .slice(0, firstBad < 0 ? undefined : firstBad)
    .flatMap((one) => (one.success ? [one.data] : []));
  const { log, refusal } = replay(game.initial, game.reducer, actions);
  if (log.steps.length === parsed.length) return [log, null];
  const cause = refusal ?? 'The next could not be read.';
  return [log, `Only ${log.steps.length} of the saved game’s ${parsed.length} steps could be restored. ${cause}`];
}

function load<State, Action>(game: GameDefinition<State, Action>): Snapshot<State, Action> {
  const text = readGame(game.key);
  const [log, problem] = text === null ? [startLog<State, Action>(game.initial), null] : restore(game, text);
  // The next action saves over it, so what could not be read is set aside.
  if (text !== null && problem) writeGame(`${game.key}:unreadable`, text);
  return { ...log, ready: true, problem, refusal: null };
}

/** Where a stored game stands, without opening it. */
export function peekAt<State, Action>(game: GameDefinition<State, Action>): State {
  const text = readGame(game.key);
  return text === null ? game.initial : restore(game, text)[0].state;
}

interface GameStore<State, Action> {
  readonly subscribe: (onChange: () => void) => () => void;
  readonly current: () => Snapshot<State, Action>;
  readonly onServer: () => Snapshot<State, Action>;
  readonly controls: Controls<Action>;
}

function openStore<State, Action>(game: GameDefinition<State, Action>): GameStore<State, Action> {
  const blank = { ...startLog<State, Action>(game.initial), ready: false, problem: null, refusal: null };
  let snapshot: Snapshot<State, Action> | undefined;
  let notify: (() => void) | undefined;
  const current = (): Snapshot<State, Action> => (snapshot ??= load(game));
  const show = (next: Snapshot<State, Action>): void => {
    snapshot = next;
    notify?.();
  };
  const save = ({ state, steps }: Log<State, Action>): void => {
    const failure = writeGame(
      game.key,
      JSON.stringify({ version: game.version, actions: actionsOf({ state, steps }) }),
    );
    const problem = failure && `${failure} You can play on, but a reload will lose these steps.`;
    show({ state, steps, ready: true, problem, refusal: null });
  };
  const dispatch = (action: Action): string | null => {
    // What would not load again must not be stored.
    const checked = z.safeParse(game.actionSchema, action);
    const outcome = append(current(), game.reducer, action);
    const refusal = !outcome.ok ? outcome.reason : checked.success ? null : 'A value in that step is out of range.';
    if (outcome.ok && refusal === null) save(outcome.state);
    else show({ ...current(), refusal });
    return refusal;
  };
  return {
    subscribe: (onChange) => {
      notify = onChange;
      return watchGame(game.key, () => show(load(game)));
    },
    current,
    onServer: () => blank,
    controls: { dispatch, undo: () => save(undo(current())), reset: () => save(startLog(game.initial)) },
  };
}

/** A log of actions that this browser keeps under a key, and that its tabs share. */
export function useGameLog<State, Action>(game: GameDefinition<State, Action>): GameLog<State, Action> {
  const store = useMemo(() => openStore(game), [game]);
  return { ...useSyncExternalStore(store.subscribe, store.current, store.onServer), ...store.controls };
}
