import { bodyOf, displayName, layerPoints, weaponsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { termsDescribing } from '@/lib/garage/search';
import type { Evaluation } from '@/lib/report/evaluate';
import type { ReportStats } from '@/lib/report/report';
import { statsOf } from '@/lib/report/summary';
import { PACKS } from '@/lib/ruleset/packs';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { anyOf, type Filter } from './query';
import { filterTerm, wordsOrMarks } from './wanted';

/** A vehicle as the library shows it. Only a legal one has a card. */
export interface Card {
  readonly name: string;
  /** What it is legal under, as ids and then for people. */
  readonly rules: string;
  readonly division: number | null;
  readonly legalUnder: string;
  /** How to drive it. */
  readonly advice: string;
  readonly stats: ReportStats;
  readonly design: Design;
}

export function cardOf({ design, ruleset, figures, verdict }: Evaluation, advice: string): Card | null {
  if (verdict !== 'legal') return null;
  const { rules, division, label } = ruleset;
  return { name: displayName(design), rules, division, legalUnder: label, advice, stats: statsOf(figures), design };
}

/** Each book brings those before it, so only the latest tells one ruleset from another. */
function packsOf({ packs }: Ruleset): string[] {
  const active = PACKS.filter(({ id }) => packs.has(id));
  const latestBook = active.findLast(({ kind }) => kind === 'book');
  return active.filter((pack) => pack.kind !== 'book' || pack === latestBook).map(({ id }) => id);
}

/** Every word and filter that finds a vehicle. */
export function termsOfCard(evaluation: Evaluation, advice: string): string[] {
  const { design, ruleset } = evaluation;
  const under = (filter: Filter, values: readonly (string | number)[]): string[] =>
    values.map((value) => filterTerm(filter, value));
  const bodies = design.units.map(bodyOf).flatMap(({ id, family }) => [id, anyOf(family)]);
  const weapons = weaponsOf(design).map(({ item }) => item);
  const armors = design.units.flatMap((unit) =>
    (['plastic', 'metal'] as const).filter((layer) => layerPoints(unit, layer) > 0).map((layer) => unit.armor[layer]),
  );
  const terms = new Set([
    ...termsDescribing(evaluation, [advice, ruleset.label]),
    ...wordsOrMarks(displayName(design)),
    ...under('division', ruleset.division === null ? [] : [ruleset.division]),
    ...under('rules', packsOf(ruleset)),
    ...under('body', bodies),
    ...under('weapon', weapons),
    ...under('armor', armors),
  ]);
  return [...terms];
}
