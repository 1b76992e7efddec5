import type { ReactNode } from 'react';
import { inexact } from '@/lib/stats/exact';
import type { Figures } from '@/lib/stats/figures';
import { dollars, number, pounds } from '@/lib/stats/format';
import { useSelectedLate } from '../session/context';
import { lineageOf, type At } from '../session/paths';

type Sum = Record<'cost' | 'weight' | 'spaces', number>;

const NOTHING: Sum = { cost: 0, weight: 0, spaces: 0 };
const sumsByFigures = new WeakMap<Figures, Map<At, Sum>>();

function plus(a: Sum = NOTHING, b: Sum = NOTHING): Sum {
  return { cost: a.cost + b.cost, weight: a.weight + b.weight, spaces: a.spaces + b.spaces };
}

/** For a price that leaves out the parts below a path, which have rows of their own. */
export function alone(at: At): At {
  return `${at}.`;
}

/** The ledger summed under every path, once an edit. */
function sumsOf(figures: Figures): Map<At, Sum> {
  let sums = sumsByFigures.get(figures);
  if (sums) return sums;
  sums = new Map();
  for (const line of figures.units.flatMap(({ ledger }) => ledger)) {
    for (const at of [alone(line.path.join('.')), ...lineageOf(line.path)]) sums.set(at, plus(sums.get(at), line));
  }
  sumsByFigures.set(figures, sums);
  return sums;
}

function describe({ cost, weight, spaces }: Sum): string {
  return [cost && dollars(inexact(cost)), weight && pounds(inexact(weight)), spaces && `${number(inexact(spaces))} sp`]
    .filter(Boolean)
    .join(' · ');
}

/** What the parts under these paths add up to. */
export function Price({ of, className = '' }: { of: readonly At[]; className?: string }): ReactNode {
  const text = useSelectedLate(({ evaluation }) => {
    const sums = sumsOf(evaluation.figures);
    return describe(of.reduce((sum, at) => plus(sum, sums.get(at)), NOTHING));
  });
  return <span className={`text-muted whitespace-nowrap ${className}`}>{text}</span>;
}
