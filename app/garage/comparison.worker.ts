import { matchup, orderedPairs, type Fighter, type Stance } from '@/lib/garage/matchups';

export interface Question {
  readonly fighters: readonly Fighter[];
  readonly stance: Stance;
}

// Each pair is sent as soon as it is known.
addEventListener('message', ({ data: { fighters, stance } }: MessageEvent<Question>) => {
  for (const [attacker, target] of orderedPairs(fighters.length)) {
    const [first, second] = [fighters[attacker], fighters[target]];
    if (first && second) postMessage(matchup(first, second, stance));
  }
});
