import type { ChosenRules } from '@/app/_components/rules/remembered';
import { ARENAS, type ArenaId } from '@/lib/arena/arenas';
import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';

export interface ArenaPick {
  readonly design: Design;
  /** For a design of the garage, which is read again each time that the page opens. */
  readonly garageId?: string;
}

export interface StockChoice extends ChosenRules {
  readonly id: string;
  readonly design: Design;
  readonly cost: number;
}

export interface Setup extends ChosenRules {
  readonly entrants: readonly ArenaPick[];
  readonly arena: ArenaId;
  readonly seed: number;
  readonly runs: number;
}

export const RUN_CHOICES = [200, 1000, 5000] as const;
export const USUAL = { arena: 'open', seed: 1, runs: 1000 } as const;

/** In the form that storage and links give back, so that a reload or a replay fights the very same duels. */
export function entrantOf({ design, garageId }: ArenaPick): ArenaPick {
  const parsed = parseDesign(design);
  if (!parsed.ok) throw new Error(parsed.message);
  return { design: parsed.design, garageId };
}

const KEY = 'scrutineer:arena';

/** For this tab alone, so that two tabs hold two contests. */
export function keepSetup(setup: Setup): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(setup));
  } catch {
    // The page works without storage; only a reload would lose the choice.
  }
}

export function keptSetup(): Setup | null {
  try {
    const kept: Setup = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    const { rules, division } = resolveRuleset({ rules: kept.rules, division: kept.division });
    return {
      ...{ rules, division },
      entrants: kept.entrants.map(entrantOf),
      arena: ARENAS.find(({ id }) => id === kept.arena)?.id ?? USUAL.arena,
      seed: kept.seed >>> 0,
      runs: RUN_CHOICES.find((runs) => runs === kept.runs) ?? USUAL.runs,
    };
  } catch {
    return null;
  }
}
