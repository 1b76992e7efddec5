import { contestRefusal, matchOf, type Contest, type Match } from '@/lib/arena/match';
import { recordRun } from '@/lib/arena/recording';
import { fightRuns } from '@/lib/arena/tally';
import type { ArenaJob, ArenaReply } from './pool';

const reply = (message: ArenaReply): void => postMessage(message);

/** Setting up a match costs more than a duel, and batches of several contests come in turn. */
const KEPT_MATCHES = 64;
const matches = new Map<string, Match>();

function matchFor(contest: Contest): Match {
  const key = JSON.stringify(contest);
  const kept = matches.get(key);
  if (kept) return kept;
  const refusal = contestRefusal(contest);
  if (refusal) throw new Error(refusal);
  if (matches.size >= KEPT_MATCHES) matches.clear();
  const match = matchOf(contest);
  matches.set(key, match);
  return match;
}

addEventListener('message', ({ data: job }: MessageEvent<ArenaJob>) => {
  try {
    const match = matchFor(job.contest);
    reply({ answer: 'run' in job ? recordRun(match, job.run) : fightRuns(match, job.from, job.to) });
  } catch (error) {
    reply({ failure: error instanceof Error ? error.message : String(error) });
  }
});
