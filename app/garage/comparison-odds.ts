import { useEffect, useState } from 'react';
import type { Matchup } from '@/lib/garage/matchups';
import type { MatchupRequest } from './comparison.worker';

/** So that a figure that is being typed starts only one worker. */
const PAUSE_MS = 200;

interface Progress {
  /** One for each ordered pair so far. Those past `fresh` answer an earlier question. */
  readonly matchups: readonly Matchup[];
  readonly fresh: number;
  readonly failed: boolean;
}

/** Thick composite armor can take seconds, so the odds are worked out off the main thread. */
export function useMatchups(question: MatchupRequest): Progress {
  const [known, setKnown] = useState<Progress & { question?: MatchupRequest }>({
    matchups: [],
    fresh: 0,
    failed: false,
  });
  useEffect(() => {
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      let count = 0;
      worker = new Worker(new URL('./comparison.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Matchup>) => {
        const fresh = (count += 1);
        setKnown(({ matchups }) => ({
          question,
          matchups: matchups.toSpliced(fresh - 1, 1, data),
          fresh,
          failed: false,
        }));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        setKnown({ question, matchups: [], fresh: 0, failed: true });
      };
      worker.postMessage(question);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [question]);
  return known.question === question ? known : { matchups: known.matchups, fresh: 0, failed: false };
}
