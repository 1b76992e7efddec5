import { edit, removeAt, type Change } from '@/lib/design/edits';
import { partsOf, type ItemUse } from '@/lib/design/parts';
import type { Design } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';
import { dollars } from '@/lib/stats/format';
import { listed } from '@/lib/stats/words';
import { lessArmor } from '../fixes/armor';
import { otherPlants, withoutPart } from '../fixes/parts';
import { cheaper } from '../fixes/savings';
import { defineRule, error, fix, overrun, type Fix } from '../rule';
import { sources } from '../sources';

const MOST_REMOVALS = 6;

/** The equipment that costs most, dearest first. A weapon's price includes its ammunition. */
function dearestParts(design: Design, ruleset: Ruleset): ItemUse[] {
  const costs = new Map<string, number>();
  for (const { path, cost } of figuresOf(design, ruleset).units.flatMap(({ ledger }) => ledger)) {
    costs.set(path.join(), (costs.get(path.join()) ?? 0) + cost);
  }
  const costOf = ({ path }: ItemUse): number => costs.get(path.join()) ?? 0;
  return partsOf(design)
    .filter(({ kind, path }) => kind === 'equipment' && path.at(-1) !== 'tank')
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, MOST_REMOVALS);
}

/** For an overrun that no one part explains: the dearest parts go, one after another, until it is within budget. */
function severalRemovals(start: Design, ruleset: Ruleset, budget: number): Fix[] {
  const removed: ItemUse[] = [];
  const removeAll: Change = (draft) => removed.forEach(({ path }) => removeAt(draft, path));
  for (let design = start; figuresOf(design, ruleset).cost > budget; design = edit(start, removeAll)) {
    const [dearest] = dearestParts(design, ruleset);
    if (!dearest || removed.push(dearest) > MOST_REMOVALS) return [];
  }
  return removed.length > 1 ? [fix(`Remove the ${listed(removed.map(({ item }) => item.name))}`, removeAll)] : [];
}

export const overBudget = defineRule({
  id: 'over-budget',
  title: 'Cost within the division',
  source: sources.classic(62),
  inForce: ({ budget }) => budget !== null,
  check(context, report) {
    const { design, figures, lead, ruleset } = context;
    const { budget, division } = ruleset;
    if (budget === null || figures.cost <= budget) return;
    report(
      error(
        `${dollars(figures.cost - budget)} over budget: it costs ${dollars(figures.cost)}, and Division ${division} allows ${dollars(budget)}.`,
        {
          path: lead.at(),
          overrun: overrun(figures.cost, budget, () => cheaper(context)),
          fixes: () => [
            ...context.units.flatMap((each) => lessArmor(context, each, ({ cost }) => cost <= budget)),
            ...otherPlants(ruleset, lead).map((plant) => ({ ...plant, oneOf: 'plant' })),
            ...dearestParts(design, ruleset)
              .reverse()
              .flatMap((part) => withoutPart(ruleset, part)),
            ...severalRemovals(design, ruleset, budget),
          ],
        },
      ),
    );
  },
});
