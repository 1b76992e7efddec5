/** Collects the totals that a text prints. A price or a weight beside a part is that part's, and is passed over. */
import type { Mismatch } from '@/lib/report/report';
import { isKind, object, type Mention, type MentionOf, type UnitWork, type Work } from './work';

type Figure = MentionOf<'figure'>;

const NO_PART = new Set(['figure', 'label', 'capacity', 'setting', 'absence', 'unit-label']);

function isOfPart({ step, clause, phrase }: Figure): boolean {
  const earlier = clause.steps.slice(0, clause.steps.indexOf(step));
  const part = earlier.findLast((other) => !NO_PART.has(other.phrase.kind));
  if (!part || (phrase.field !== 'cost' && phrase.field !== 'weight' && phrase.field !== 'bare')) return false;
  return step.depth > part.depth || (!phrase.labelled && part.phrase.kind !== 'armor' && step.joint !== 'and');
}

const isPrice = (mention: Mention | undefined): boolean => isKind(mention, 'figure') && mention.phrase.field === 'cost';

/** What a figure is the total of, if anything. A bare one beside the price is the weight. */
function fieldOf(mention: Figure): Mismatch['field'] | undefined {
  const { phrase, before, after, host } = mention;
  if (phrase.field === 'aside') return isKind(before, 'figure') || isKind(before, 'fitting') ? undefined : object();
  if (phrase.field !== 'bare') return phrase.field === 'other' ? undefined : phrase.field;
  // A spreadsheet's row with no heading has its price and weight after the part, unless the first may be a count.
  const cells = mention.clause.steps.filter(({ phrase: other, joint }) => other.kind === 'figure' && joint === 'colon');
  const [first] = cells.map(({ phrase: other }) => (other.kind === 'figure' ? other.value : 0));
  if (isOfPart(mention))
    return cells.length > 1 && !(cells.length > 2 && (first ?? 0) > 1 && (first ?? 0) < 10) ? undefined : object();
  if (phrase.labelled) return phrase.value > 100 ? 'cost' : object();
  const followsTotal =
    isKind(before, 'figure') &&
    before.clause === mention.clause &&
    (before.phrase.labelled || before.phrase.field === 'bare');
  if (followsTotal && !before.phrase.labelled) return undefined;
  return phrase.value > 100 && !host && (followsTotal || isPrice(after) || isPrice(before)) ? 'weight' : object();
}

export function noteFigures(work: Work, unit: UnitWork, mentions: readonly Mention[]): void {
  const said = new Map<Mismatch['field'], { rank: number; value: number }[]>();
  const note = (field: Mismatch['field'], rank: number, value: number): void =>
    void said.set(field, [...(said.get(field) ?? []), { rank, value }]);
  let cargo = new Set<string>();
  for (const mention of mentions) {
    work.about(mention.clause, () => {
      if (isKind(mention, 'capacity')) {
        const { units, continues, value = 0 } = mention.phrase;
        if (!continues) cargo = new Set();
        // After the cargo's own figures, a further weight is the vehicle's.
        if (continues && units.join() === 'weight' && (cargo.has('weight') || isPrice(mention.after)))
          note('weight', cargo.has('weight') ? 2 : 1, value);
        for (const name of units) cargo.add(name);
      }
      if (!isKind(mention, 'figure')) return;
      const { value, conditional, hasAlternative } = mention.phrase;
      const field = fieldOf(mention);
      if (hasAlternative) work.assume('A second price, in brackets, is read as that of another version.');
      if (!field || (isOfPart(mention) && mention.step.depth > 0) || (conditional && field !== 'weight')) return;
      note(field, isOfPart(mention) ? 0 : conditional ? 1 : 2, value);
    });
  }
  for (const [field, figures] of said) {
    const best = Math.max(...figures.map(({ rank }) => rank));
    const values = figures.filter(({ rank }) => rank === best).map(({ value }) => value);
    // A lone price that ends the last part's line is the total. Where a list prices each item, the total is the largest.
    if (
      best === 0 &&
      (values.length > 1 ||
        !isKind(mentions.at(-1), 'figure') ||
        (values[0] ?? 0) < unit.body[field === 'cost' ? 'cost' : 'weight'] * 2)
    )
      continue;
    unit.stated[field] = field === 'cost' || field === 'weight' ? Math.max(...values) : values[0];
  }
}
