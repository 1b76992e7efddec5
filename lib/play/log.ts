/** What an action leads to: the next state, or the reason why the rules forbid it. */
export type Outcome<State> =
  { readonly ok: true; readonly state: State } | { readonly ok: false; readonly reason: string };

/** Pure: dice are rolled beforehand and travel in the action, so that a log always replays to the same state. */
export type Reducer<State, Action> = (state: State, action: Action) => Outcome<State>;

export function accept<State>(state: State): Outcome<State> {
  return { ok: true, state };
}

export function refuse(reason: string): Outcome<never> {
  return { ok: false, reason };
}

export interface LogStep<State, Action> {
  readonly action: Action;
  readonly before: State;
  readonly after: State;
}

export interface Log<State, Action> {
  readonly state: State;
  readonly steps: readonly LogStep<State, Action>[];
}

export function startLog<State, Action>(state: State): Log<State, Action> {
  return { state, steps: [] };
}

export function append<State, Action>(
  log: Log<State, Action>,
  reducer: Reducer<State, Action>,
  action: Action,
): Outcome<Log<State, Action>> {
  const outcome = reducer(log.state, action);
  if (!outcome.ok) return outcome;
  return accept({ state: outcome.state, steps: [...log.steps, { action, before: log.state, after: outcome.state }] });
}

export function undo<State, Action>(log: Log<State, Action>): Log<State, Action> {
  const last = log.steps.at(-1);
  return last ? { state: last.before, steps: log.steps.slice(0, -1) } : log;
}

export function actionsOf<State, Action>(log: Log<State, Action>): Action[] {
  return log.steps.map(({ action }) => action);
}

/** Plays the actions in order, as far as the first one that is refused. */
export function replay<State, Action>(
  initial: State,
  reducer: Reducer<State, Action>,
  actions: readonly Action[],
): { log: Log<State, Action>; refusal: string | null } {
  const steps: LogStep<State, Action>[] = [];
  let state = initial;
  for (const action of actions) {
    const outcome = reducer(state, action);
    if (!outcome.ok) return { log: { state, steps }, refusal: outcome.reason };
    steps.push({ action, before: state, after: outcome.state });
    state = outcome.state;
  }
  return { log: { state, steps }, refusal: null };
}
