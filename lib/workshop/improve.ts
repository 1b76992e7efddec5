/** Finds the single changes that win more duels, and keeps luck from passing for a gain. */
import type { RunResult } from '@/lib/arena/tally';
import type { Design } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import {
  counting,
  isWin,
  runGauntlet,
  scoreOf,
  trialOf,
  type Fight,
  type Gauntlet,
  type GauntletRuns,
} from './gauntlet';
import type { Tweak } from './tweaks';

/** Each sieve fights so many duels with every change that is left, and keeps the best by all their duels so far. */
const SIEVES = [
  { duels: 24, keeps: 12 },
  { duels: 40, keeps: 6 },
  { duels: 60, keeps: 3 },
] as const;
const CONFIRMING_DUELS = 360;

/** Standard errors for 95% intervals that hold for one, two or three changes at once, by Bonferroni's correction. */
const ERRORS_FOR = [1.96, 2.242, 2.394] as const;

export interface Difference {
  /** In the share of duels won. */
  readonly gain: number;
  readonly error: number;
}

/** Both met the same dice, so only the runs that one won and the other did not tell them apart. */
export function differenceOf(before: readonly RunResult[], after: readonly RunResult[], confirmed: number): Difference {
  const steps = after.map((result, nth) => Number(isWin(result)) - Number(before[nth]?.winner === 0));
  const net = steps.reduce((sum, step) => sum + step, 0);
  // One more than there were, as Agresti and Min advise, so that a few runs never look certain.
  const differing = steps.filter(Boolean).length + 1;
  const standardError = Math.sqrt(differing - net ** 2 / steps.length) / steps.length;
  return { gain: net / steps.length, error: (ERRORS_FOR[confirmed - 1] ?? Infinity) * standardError };
}

export interface Confirmed extends Tweak, Difference {
  readonly share: number;
}

export interface Improvements {
  readonly tried: number;
  readonly duels: number;
  /** The design's own share of the confirming duels. Null if there was nothing to try. */
  readonly share: number | null;
  /** Those whose gain exceeds its error, the greatest first. */
  readonly gains: readonly Confirmed[];
  readonly unproven: readonly Confirmed[];
}

/** With no division set, a change must not lift the design out of the division that it is tested in. */
export function budgetFor({ ruleset, figures }: Evaluation, { division }: Gauntlet): number {
  return ruleset.budget ?? Math.max(division * 1000, figures.cost);
}

interface Plan {
  readonly sieves: readonly { readonly trial: GauntletRuns; readonly keeps: number }[];
  readonly confirming: GauntletRuns;
  readonly duels: number;
}

function planFor(gauntlet: Gauntlet, tweaks: number): Plan {
  const sieves: Plan['sieves'][number][] = [];
  let [left, runs] = [tweaks, 0];
  for (const { duels, keeps } of SIEVES) {
    if (left <= keeps) continue;
    const trial = trialOf(gauntlet, duels, sieves.at(-1)?.trial);
    sieves.push({ trial, keeps });
    [left, runs] = [keeps, runs + left * trial.each];
  }
  // Fresh dice: the luck that got a change through the sieves must not vouch for it.
  const confirming = trialOf(gauntlet, CONFIRMING_DUELS, sieves.at(-1)?.trial);
  return { sieves, confirming, duels: (runs + (left + 1) * confirming.each) * gauntlet.rivals.length };
}

export async function improve(
  design: Design,
  tweaks: readonly Tweak[],
  gauntlet: Gauntlet,
  fight: Fight,
  onProgress?: (share: number) => void,
): Promise<Improvements> {
  if (tweaks.length === 0) return { tried: 0, duels: 0, share: null, gains: [], unproven: [] };
  const { sieves, confirming, duels } = planFor(gauntlet, tweaks.length);
  const counted = counting(fight, duels, onProgress);
  const resultsOf = async (each: Design, trial: GauntletRuns): Promise<RunResult[]> =>
    (await runGauntlet(each, gauntlet, trial, counted)).flat();

  let left = tweaks.map((tweak) => ({ tweak, wins: 0 }));
  for (const { trial, keeps } of sieves) {
    const fought = left.map(async ({ tweak, wins }) => {
      const results = await resultsOf(tweak.design, trial);
      return { tweak, wins: wins + results.filter(isWin).length };
    });
    left = (await Promise.all(fought)).sort((a, b) => b.wins - a.wins).slice(0, keeps);
  }

  const finalists = [design, ...left.map(({ tweak }) => tweak.design)];
  const [before = [], ...afters] = await Promise.all(finalists.map((each) => resultsOf(each, confirming)));
  const confirmed = left
    .map(({ tweak }, nth): Confirmed => {
      const after = afters[nth] ?? [];
      return { ...tweak, share: scoreOf(after).share, ...differenceOf(before, after, left.length) };
    })
    .sort((a, b) => b.gain - a.gain);
  return {
    tried: tweaks.length,
    duels,
    share: scoreOf(before).share,
    gains: confirmed.filter(({ gain, error }) => gain > error),
    unproven: confirmed.filter(({ gain, error }) => gain <= error),
  };
}
