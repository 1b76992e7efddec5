import { fightBatch } from '@/app/_components/arena/pool';
import type { Evaluation } from '@/lib/report/evaluate';
import { gauntletFor, testInArena, type ArenaTest, type Fight, type Gauntlet } from '@/lib/workshop/gauntlet';
import { budgetFor, improve, type Improvements } from '@/lib/workshop/improve';
import { tweaksOf } from '@/lib/workshop/tweaks';
import type { Session } from '../session/session';

/** An answer, with what it is the answer for. */
export interface Found<Answer> {
  readonly evaluation: Evaluation;
  readonly gauntlet: Gauntlet;
  readonly answer: Answer;
}

export type TrialKind = 'test' | 'improve';

interface TrialsState {
  readonly running?: TrialKind;
  readonly progress?: number;
  readonly failure?: string;
  readonly test?: Found<ArenaTest>;
  readonly improve?: Found<Improvements>;
}

const LONGEST_WORK_MS = 20;

/** Lets the page draw, and take input, while the changes are priced. */
function pauser(signal: AbortSignal): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_WORK_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    since = performance.now();
  };
}

/** The arena's work for one open design. It goes on, and its results last, while another tab is shown. */
export class ArenaTrials {
  state: TrialsState = {};

  private readonly listeners = new Set<() => void>();
  private controller: AbortController | undefined;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  cancel = (): void => {
    this.controller?.abort();
    this.update({ running: undefined });
  };

  async start(kind: TrialKind, evaluation: Evaluation): Promise<void> {
    this.controller?.abort();
    const controller = (this.controller = new AbortController());
    const { signal } = controller;
    const builder = location.pathname;
    const fight: Fight = (contest, from, to) => fightBatch(contest, from, to, signal);
    const onProgress = (progress: number): void => {
      // The pool is shared with whatever page has taken the builder's place.
      if (location.pathname !== builder) this.cancel();
      if (!signal.aborted) this.update({ progress });
    };
    this.update({ running: kind, progress: undefined, failure: undefined });
    try {
      const { design } = evaluation;
      const gauntlet = gauntletFor(evaluation);
      if (kind === 'test') {
        const answer = await testInArena(design, gauntlet, fight, onProgress);
        this.update({ running: undefined, test: { evaluation, gauntlet, answer } });
      } else {
        const tweaks = await tweaksOf(evaluation, budgetFor(evaluation, gauntlet), pauser(signal));
        const answer = await improve(design, tweaks, gauntlet, fight, onProgress);
        this.update({ running: undefined, improve: { evaluation, gauntlet, answer } });
      }
    } catch (error) {
      if (signal.aborted) return;
      controller.abort();
      this.update({ running: undefined, failure: error instanceof Error ? error.message : String(error) });
    }
  }

  private update(change: TrialsState): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

const bySession = new WeakMap<Session, ArenaTrials>();

export function trialsOf(session: Session): ArenaTrials {
  const trials = bySession.get(session) ?? new ArenaTrials();
  bySession.set(session, trials);
  return trials;
}
