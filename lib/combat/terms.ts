import { signed } from '@/lib/stats/format';

/** One line of a sum that shows its working. */
export interface Term {
  readonly label: string;
  readonly value: number;
}

export function sumOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { value }) => sum + value, 0);
}

export function termsInWords(terms: readonly Term[]): string {
  return terms.map(({ label, value }) => `${label} ${signed(value)}`).join(', ');
}
