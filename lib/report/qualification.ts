import type { Design } from '@/lib/design/schema';
import { PACKS, USUAL_DIVISIONS, type Pack } from '@/lib/ruleset/packs';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { evaluate, type Finding } from './evaluate';

export interface FormatStanding {
  readonly format: Pack;
  /** Whether it breaks none of the format's rules, whatever it costs. */
  readonly admitted: boolean;
  readonly errors: readonly Finding[];
  readonly cost: number;
  /** The lowest whole division that covers the cost. */
  readonly leastDivision: number;
  /** The usual divisions, and the design's own. */
  readonly divisions: readonly { readonly division: number; readonly qualifies: boolean }[];
}

/** The house rules that were chosen for a design, as against those that its format brought. */
export function ownHousePacks({ rules }: Ruleset): Pack[] {
  const named = rules.split(',');
  return PACKS.filter(({ id, kind }) => kind === 'house' && named.includes(id));
}

/** There are few, and working one out takes longer than checking a design under it. */
const formatRulesets = new Map<string, Ruleset>();

function formatRuleset(rules: string): Ruleset {
  const ruleset = formatRulesets.get(rules) ?? resolveRuleset({ rules });
  formatRulesets.set(rules, ruleset);
  return ruleset;
}

/** How a design fares in each format. It is priced afresh for each, since a format can change what gear weighs. */
export function qualificationOf(design: Design, ruleset: Ruleset): FormatStanding[] {
  const house = ownHousePacks(ruleset).map(({ id }) => id);
  const divisions = [...new Set([...USUAL_DIVISIONS, ruleset.division ?? USUAL_DIVISIONS[0]])].sort((a, b) => a - b);
  return PACKS.filter(({ kind }) => kind === 'format').map((format) => {
    const { legal, findings, figures } = evaluate(design, formatRuleset([format.id, ...house].join(',')));
    const { cost } = figures;
    return {
      format,
      admitted: legal,
      errors: findings.filter(({ severity }) => severity === 'error'),
      cost,
      leastDivision: Math.ceil(cost / 1000),
      divisions: divisions.map((division) => ({ division, qualifies: legal && cost <= Math.round(division * 1000) })),
    };
  });
}
