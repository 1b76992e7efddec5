import { displayName } from '@/lib/design/queries';
import { writeStatBlock } from '@/lib/notation/write';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import type { Verdict } from '@/lib/report/report';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { SavedDesign } from './saved-design';
import { termsIn, termsWanted } from './search-words';

/** A saved design, priced and checked under its own rules. */
export interface Parked {
  readonly saved: SavedDesign;
  readonly name: string;
  readonly evaluation: Evaluation;
}

export interface GarageSearch {
  readonly text: string;
  /** A number as text, `none` for designs without one, or `any`. */
  readonly division: string;
  readonly legality: 'any' | Verdict;
  readonly order: keyof typeof ORDERS;
}

const ORDERS = {
  latest: (a: Parked, b: Parked) => b.saved.updatedAt - a.saved.updatedAt,
  name: (a: Parked, b: Parked) => a.name.localeCompare(b.name, 'en', { numeric: true }),
  cost: (a: Parked, b: Parked) => a.evaluation.figures.cost - b.evaluation.figures.cost,
} as const;

export const EVERYTHING: GarageSearch = { text: '', division: 'any', legality: 'any', order: 'latest' };

export function park(saved: SavedDesign): Parked {
  return { saved, name: displayName(saved.design), evaluation: evaluate(saved.design, resolveRuleset(saved)) };
}

/** The ledger names each part in full, and the stat block as players write it. */
export function termsDescribing(evaluation: Evaluation, further: readonly string[] = []): Set<string> {
  const { design, figures } = evaluation;
  const { designer = '', notes = '' } = design;
  const lines = figures.units.flatMap(({ ledger }) => ledger);
  const texts = [
    displayName(design),
    designer,
    notes,
    ...lines.map(({ label }) => label()),
    writeStatBlock(evaluation),
  ];
  return termsIn(
    [...texts, ...further],
    lines.flatMap(({ item }) => item ?? []),
  );
}

const searchable = new WeakMap<Parked, ReadonlySet<string>>();

function termsOf(parked: Parked): ReadonlySet<string> {
  const terms = searchable.get(parked) ?? termsDescribing(parked.evaluation);
  searchable.set(parked, terms);
  return terms;
}

function matcher(text: string): (parked: Parked) => boolean {
  const wanted = termsWanted(text);
  // A name may be all punctuation.
  if (wanted.length === 0) return ({ name }) => name.includes(text.trim());
  return (parked) => wanted.every((term) => termsOf(parked).has(term));
}

export function search(garage: readonly Parked[], { text, division, legality, order }: GarageSearch): Parked[] {
  return garage
    .filter(({ saved }) => division === 'any' || division === String(saved.division ?? 'none'))
    .filter(({ evaluation }) => legality === 'any' || evaluation.verdict === legality)
    .filter(matcher(text))
    .sort(ORDERS[order]);
}

/** The divisions in use, lowest first. */
export function divisionsIn(garage: readonly Parked[]): number[] {
  return [...new Set(garage.flatMap(({ saved }) => saved.division ?? []))].sort((a, b) => a - b);
}
