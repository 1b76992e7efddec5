import { displayName } from '@/lib/design/queries';
import { writeStatBlock } from '@/lib/notation/write';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import type { Verdict } from '@/lib/report/report';
import { linesOf } from '@/lib/report/summary';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { SavedDesign } from './saved-design';

/** A saved design, priced and checked under its own rules. */
export interface Parked {
  readonly saved: SavedDesign;
  readonly name: string;
  readonly evaluation: Evaluation;
}

export interface Search {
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

export const EVERYTHING: Search = { text: '', division: 'any', legality: 'any', order: 'latest' };

export function park(saved: SavedDesign): Parked {
  return { saved, name: displayName(saved.design), evaluation: evaluate(saved.design, resolveRuleset(saved)) };
}

function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

const searchable = new WeakMap<Parked, string>();

/** The ledger names each part in full, and the stat block by its abbreviation. */
function textOf(parked: Parked): string {
  const known = searchable.get(parked);
  if (known !== undefined) return known;
  const { name, evaluation } = parked;
  const { designer, notes } = evaluation.design;
  const parts = linesOf(evaluation.figures).map(({ part }) => part);
  const text = folded([name, designer, notes, ...parts, writeStatBlock(evaluation)].join(' '));
  searchable.set(parked, text);
  return text;
}

export function search(garage: readonly Parked[], { text, division, legality, order }: Search): Parked[] {
  const words = folded(text).split(/\s+/).filter(Boolean);
  return garage
    .filter(({ saved }) => division === 'any' || division === String(saved.division ?? 'none'))
    .filter(({ evaluation }) => legality === 'any' || evaluation.verdict === legality)
    .filter((parked) => words.every((word) => textOf(parked).includes(word)))
    .sort(ORDERS[order]);
}

/** The divisions in use, lowest first. */
export function divisionsIn(garage: readonly Parked[]): number[] {
  return [...new Set(garage.flatMap(({ saved }) => saved.division ?? []))].sort((a, b) => a - b);
}
