import type { Part } from '@/lib/design/parts';
import { dollars } from '@/lib/stats/format';
import { lessArmor } from '../fixes/armor';
import { otherPlants, withoutPart } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

const DEAREST = 6;

export const overBudget = defineRule({
  id: 'over-budget',
  title: 'Cost within the division',
  source: sources.classic(62),
  *check(context) {
    const { figures, lead, parts, ruleset } = context;
    const { budget, division } = ruleset;
    if (budget === null || figures.cost <= budget) return;
    const dearest = (): Part[] =>
      lead.figures.ledger
        .toSorted((a, b) => b.cost - a.cost)
        .flatMap((line) => parts.filter(({ kind, path }) => kind === 'equipment' && path.join() === line.path.join()))
        .slice(0, DEAREST);
    yield error(
      `${dollars(figures.cost - budget)} over budget: it costs ${dollars(figures.cost)}, and Division ${division} allows ${dollars(budget)}.`,
      {
        path: lead.at(),
        fixes: () => [
          ...lessArmor(context, lead, ({ cost }) => cost <= budget),
          ...otherPlants(ruleset, lead).map((plant) => ({ ...plant, oneOf: 'plant' })),
          ...dearest()
            .reverse()
            .flatMap((part) => withoutPart(ruleset, part)),
        ],
      },
    );
  },
});
