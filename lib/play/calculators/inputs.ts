/** What the table aids share: limits on what is typed, and sums that show their working. */
import * as z from 'zod/mini';
import type { Term } from '@/lib/combat/terms';

export interface InputRange {
  readonly min: number;
  readonly max: number;
  /** It takes fractions. */
  readonly decimal?: boolean;
}

export function rangeMessage({ min, max, decimal }: InputRange): string {
  return `Enter a ${decimal ? '' : 'whole '}number from ${min} to ${max}.`;
}

export function isWithin(value: number, { min, max, decimal }: InputRange): boolean {
  return value >= min && value <= max && (decimal || Number.isInteger(value));
}

export function within(range: InputRange): z.ZodMiniNumber<number> {
  const error = rangeMessage(range);
  return z.number(error).check(z.refine((value) => isWithin(value, range), { error }));
}

export type { Term };

export interface Sum {
  readonly terms: readonly Term[];
  readonly total: number;
}

/** The first term is the base. Modifiers that do not apply, or come to nothing, are left out. */
export function sumOf(base: Term, ...modifiers: readonly (Term | false)[]): Sum {
  const terms = [base, ...modifiers.filter((term): term is Term => term !== false && term.value !== 0)];
  return { terms, total: terms.reduce((total, { value }) => total + value, 0) };
}
