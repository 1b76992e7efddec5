import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { recordInWorker } from '@/app/_components/arena/pool';
import { Notice } from '@/app/_components/ui/notice';
import type { Contest } from '@/lib/arena/match';
import type { Recording } from '@/lib/arena/recording';

interface Answer {
  readonly recording?: Recording;
  readonly failure?: string;
}

export function useRecording(contest: Contest, run: number | undefined): Answer & { retry: () => void } {
  const [attempt, setAttempt] = useState(0);
  const [known, setKnown] = useState<Answer & { contest: Contest; run: number; attempt: number }>();
  useEffect(() => {
    if (run === undefined) return;
    const controller = new AbortController();
    recordInWorker(contest, run, controller.signal).then(
      (recording) => startTransition(() => setKnown({ contest, run, attempt, recording })),
      ({ message }: Error) => controller.signal.aborted || setKnown({ contest, run, attempt, failure: message }),
    );
    return () => controller.abort();
  }, [contest, run, attempt]);
  const answer: Answer = known?.contest === contest && known.run === run && known.attempt === attempt ? known : {};
  return { recording: answer.recording, failure: answer.failure, retry: () => setAttempt(attempt + 1) };
}

interface WaitingProps {
  failure?: string;
  retry: () => void;
  children?: ReactNode;
}

/** What stands in for the player. */
export function Waiting({ failure, retry, children = 'Fighting the duel…' }: WaitingProps): ReactNode {
  if (!failure) {
    return (
      <p className="drafting text-muted flex aspect-3/2 items-center justify-center rounded-sm border p-4 text-center text-sm">
        {children}
      </p>
    );
  }
  return (
    <Notice tone="error">
      The duel could not be replayed. {failure}{' '}
      <button type="button" className="link" onClick={retry}>
        Try again
      </button>
    </Notice>
  );
}
