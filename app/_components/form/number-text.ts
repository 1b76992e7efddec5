import { number } from '@/lib/stats/format';

export interface NumberLimits {
  readonly min: number;
  readonly max: number;
  readonly decimal?: boolean;
}

const IN_THOUSANDS = /^[-+]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/;
const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)$/;

/** NaN for what is no number. A comma is a decimal point, unless it sets off thousands as in "1,500". */
export function readNumber(typed: string, { thousands = true } = {}): number {
  const text = typed.normalize('NFKC').trim().replace(/^[−–]/, '-');
  const digits = thousands && IN_THOUSANDS.test(text) ? text.replace(/[, ]/g, '') : text.replace(',', '.');
  // Adding 0 turns -0 into 0.
  return PLAIN.test(digits) ? Number(digits) + 0 : NaN;
}

/** Nothing yet, or only the sign or point that a number starts with. */
export function isUnfinished(typed: string): boolean {
  return /^\s*[-+−–]?[.,]?$/.test(typed);
}

export function rangeRefusal(value: number, { min, max, decimal }: NumberLimits): string | null {
  if (value >= min && value <= max && (decimal || Number.isInteger(value))) return null;
  return `Enter a ${decimal ? '' : 'whole '}number from ${number(min)} to ${number(max)}.`;
}
