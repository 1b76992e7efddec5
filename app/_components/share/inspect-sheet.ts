import { briefly } from '@/app/_storage/links';
import { fetchSheet } from '@/app/_storage/sheets';
import { keepUnchanged } from '@/lib/design/keep-unchanged';
import { parseDesign } from '@/lib/design/parse';
import { withoutShelf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { changesBetween, describeChange } from '@/lib/report/changes';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { dollars, pounds } from '@/lib/stats/format';
import type { Inspect } from './link-state';

/** As a server would store it. */
function asStored(design: Design): Design {
  const parsed = parseDesign(JSON.parse(JSON.stringify(withoutShelf(design))));
  return parsed.ok ? parsed.design : design;
}

function changesFrom(shared: Evaluation, { design, ruleset }: Evaluation): string[] {
  const current = evaluate(keepUnchanged(shared.design, asStored(design)), ruleset);
  return changesBetween(shared, current).parts.map(describeChange);
}

/** `text` is for a vehicle read from one: its sheet also shows what was printed and assumed there. */
export function sheetInspector(current?: Evaluation, text?: string | null): Inspect {
  return async ({ id }) => {
    const sheet = await fetchSheet(id, briefly());
    const shared = evaluate(sheet.design, resolveRuleset(sheet));
    const changes = current ? changesFrom(shared, current) : null;
    return {
      summary: `${dollars(shared.figures.cost)}, ${pounds(shared.figures.weight)}, ${shared.ruleset.label}`,
      changes: changes && text !== undefined && text !== sheet.text ? [...changes, 'The wording'] : changes,
      related: sheet.related,
      published: !!sheet.listing,
    };
  };
}
