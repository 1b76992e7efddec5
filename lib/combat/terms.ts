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

/** To the quarter, such as 1½". */
export function inchesInWords(inches: number): string {
  return `${Math.floor(inches) || ''}${['', '¼', '½', '¾'][(inches % 1) * 4]}"`;
}
