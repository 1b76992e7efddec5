import { matchup, orderedPairs, type MatchupSide, type Stance } from '@/lib/garage/matchups';

export interface MatchupRequest {
  readonly fighters: readonly MatchupSide[];
  readonly stance: Stance;
}

// Each pair is sent as soon as it is known.
addEventListener('message', ({ data: { fighters, stance } }: MessageEvent<MatchupRequest>) => {
  for (const [attacker, target] of orderedPairs(fighters.length)) {
    const [first, second] = [fighters[attacker], fighters[target]];
    if (first && second) postMessage(matchup(first, second, stance));
  }
});
