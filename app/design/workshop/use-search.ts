import { useEffect, useMemo, useState } from 'react';
import type { Evaluation } from '@/lib/report/evaluate';
import type { Answers, Inputs, Job, JobKind } from '@/lib/workshop/jobs';
import { useEvaluation } from '../session/context';
import { startSearch, type Reply } from './searcher';

const TYPING_PAUSE_MS = 150;

export interface Search<Kind extends JobKind> {
  /** The latest answer. While `busy`, or after a failure, it is to an earlier job. */
  readonly answer: Answers[Kind] | undefined;
  /** Whether the answer is to the present job. */
  readonly current: boolean;
  readonly busy: boolean;
  readonly progress: number | undefined;
  readonly failure: string | undefined;
  retry(): void;
}

/** Answers outlive the component that asked, so that a visit to another tab does not repeat a search. */
const answered = new WeakMap<Job, unknown>();

export function jobOf<Kind extends JobKind>(
  kind: Kind,
  { design, ruleset }: Evaluation,
  input: Inputs[Kind],
): Job<Kind> {
  // The settings go too, as they may hold an event's house changes.
  return { kind, design, rules: { rules: ruleset.rules, division: ruleset.division }, input };
}

/** Runs the job in the worker. Another job, no job, or leaving the page cancels it. */
export function useSearch<Kind extends JobKind>(job: Job<Kind> | null, delay = 0): Search<Kind> {
  const [heard, setHeard] = useState<{ job: Job<Kind>; reply: Reply<Kind> }>();
  const [latest, setLatest] = useState<Answers[Kind]>();
  const reply = heard?.job === job ? heard.reply : undefined;
  const failure = reply && 'failure' in reply ? reply.failure : undefined;
  const known = job ? (answered.get(job) as Answers[Kind] | undefined) : undefined;

  useEffect(() => {
    if (!job || answered.has(job) || failure) return;
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => {
      cancel = startSearch(job, (reply) => {
        if ('answer' in reply) {
          answered.set(job, reply.answer);
          setLatest(reply.answer);
        }
        setHeard({ job, reply });
      });
    }, delay);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  }, [job, delay, failure]);

  return {
    answer: known ?? latest,
    current: known !== undefined,
    busy: job !== null && known === undefined && !failure,
    progress: reply && 'progress' in reply ? reply.progress : undefined,
    failure,
    retry: () => setHeard(undefined),
  };
}

/** A search that follows every edit. Keep the input's identity between renders. */
export function useLiveSearch<Kind extends JobKind>(kind: Kind, input: Inputs[Kind]): Search<Kind> {
  const evaluation = useEvaluation();
  const job = useMemo(() => jobOf(kind, evaluation, input), [kind, evaluation, input]);
  return useSearch(job, TYPING_PAUSE_MS);
}
