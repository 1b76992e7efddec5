/** What a thread of `scrutineer duel` runs. The build bundles it as dist/duels.mjs. */
import { matchOf, type Contest, type Match } from '@/lib/arena/match';
import { fightRuns, type Tally } from '@/lib/arena/tally';
import { Piscina } from 'piscina';

export interface RunBatch {
  readonly from: number;
  readonly to: number;
}

let match: Match | undefined;

export default function fightBatch({ from, to }: RunBatch): Tally {
  match ??= matchOf(Piscina.workerData as Contest);
  return fightRuns(match, from, to);
}
