import type { Design } from '@/lib/design/schema';
import { cardOf, termsOfCard, type Card } from '@/lib/library/card';
import { evaluate } from '@/lib/report/evaluate';
import type { Ruleset } from '@/lib/ruleset/resolve';

export interface Candidate {
  readonly design: Design;
  readonly ruleset: Ruleset;
  readonly advice: string;
}

export function libraryCard({ design, ruleset, advice }: Candidate): Card | null {
  return cardOf(evaluate(design, ruleset), advice);
}

export function libraryTerms({ design, ruleset, advice }: Candidate): string {
  return termsOfCard(evaluate(design, ruleset), advice).join(' ');
}
