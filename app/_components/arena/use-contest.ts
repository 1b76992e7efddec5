import { useCallback, useEffect, useRef, useState } from 'react';
import type { Contest } from '@/lib/arena/match';
import { addTally, emptyTally, type Tally } from '@/lib/arena/tally';
import { runContest } from './run-contest';

export interface ContestProgress {
  /** Null until the first batch is in. */
  readonly tally: Tally | null;
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  readonly failure: string;
}

interface Controls {
  /** Keeps the runs so far. */
  readonly cancel: () => void;
  /** Goes on from there, after Cancel or a failure. */
  readonly resume: () => void;
}

const BEGUN: ContestProgress = { tally: null, status: 'running', failure: '' };

/** Fights a contest whenever it changes, so memoize it. Asking for more runs adds to those already fought. */
export function useContest(contest: Contest, runs: number): ContestProgress & Controls {
  const [attempt, setAttempt] = useState(0);
  const [known, setKnown] = useState({ ...BEGUN, contest, runs, attempt });
  const fought = useRef<{ contest: Contest; tally: Tally }>(null);
  const stop = useRef<() => void>(null);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const kept = fought.current?.contest === contest ? fought.current.tally : null;
    const before = kept && kept.results.length <= runs ? kept : null;
    const from = before?.results.length ?? 0;
    let tally = before;
    const show = (status: ContestProgress['status'], failure = ''): void =>
      setKnown({ contest, runs, attempt, tally, status, failure });
    const onProgress = (more: Tally): void => {
      tally = before ? addTally(addTally(emptyTally(more.vehicles.length), before), more) : more;
      fought.current = { contest, tally };
      show('running');
    };
    stop.current = () => {
      controller.abort();
      show('cancelled');
    };
    runContest(contest, runs - from, { from, signal, onProgress }).then(
      () => show('done'),
      (error: unknown) => signal.aborted || show('failed', error instanceof Error ? error.message : String(error)),
    );
    return () => controller.abort();
  }, [contest, runs, attempt]);

  const cancel = useCallback(() => stop.current?.(), []);
  const resume = useCallback(() => setAttempt((count) => count + 1), []);
  const isCurrent = known.contest === contest && known.runs === runs && known.attempt === attempt;
  const { tally, status, failure } = isCurrent
    ? known
    : { ...BEGUN, tally: known.contest === contest ? known.tally : null };
  return { tally, status, failure, cancel, resume };
}
