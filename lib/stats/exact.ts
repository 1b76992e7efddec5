/**
 * Ledger amounts are whole numbers of parts, so that sums never drift. 60,000 parts to the dollar, pound or space
 * hold every fraction in the rules: thirds of a space, and a ramplate on sloped reflective metal at $49.9125 a point.
 */
const PARTS = 60_000;

export type Exact = number;

export function exact(amount: number): Exact {
  return Math.round(amount * PARTS);
}

export function inexact(amount: Exact): number {
  return amount / PARTS;
}

/** To the nearest dollar or pound, half up (Classic p. 52). Each unit's totals are rounded here, once. */
export function roundTotal(amount: Exact): number {
  return Math.floor((amount + PARTS / 2) / PARTS);
}

/** For a report: spaces keep their thirds to two decimals. */
export function roundSpaces(amount: number): number {
  return Math.round(amount * 100) / 100;
}

/** Down to a multiple of 2.5 mph. The margin keeps a quotient that is exactly on a step from falling below it. */
export function roundSpeed(mph: number): number {
  return Math.floor(mph / 2.5 + 1e-9) * 2.5;
}
