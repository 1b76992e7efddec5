const MOST_STEPS = 200;

export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
}

export function startHistory<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function record<State>({ past, present }: History<State>, next: State): History<State> {
  return { past: [...past.slice(1 - MOST_STEPS), present], present: next, future: [] };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
}

export function redo<State>(history: History<State>): History<State> {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}

export function stepsOf<State>({ past, present, future }: History<State>): State[] {
  return [...past, present, ...future];
}
