/** Options tried on the real engine, and the filters and the order that follow from the result. */
import { nameOf } from '@/lib/catalog/search';
import { edit } from '@/lib/design/edits';
import { effectOf, type Effect } from '@/lib/report/effect';
import type { Evaluation, Finding } from '@/lib/report/evaluate';
import { dollars, pounds, signed } from '@/lib/stats/format';
import { low, type Cell } from './cells';
import type { Option } from './option';

export interface Trial {
  readonly effect: Effect;
  readonly own: readonly Cell[];
  /** The change in cost, weight and spaces. */
  readonly totals: readonly Cell[];
  readonly objections: readonly Finding[];
  readonly fits: boolean;
  readonly affordable: boolean;
}

export type Trials = (option: Option) => Trial;

export interface Sort {
  readonly heading: string;
  readonly descending: boolean;
}

export const BY_NAME = 'Name';

/** Limits on weight and room. To move a figure that is still over one is not to fit, although the error is not new. */
const LIMIT_RULES = ['overweight', 'underpowered', 'hitch', 'spaces', 'side-spaces', 'mount-contents'];

function objectionsTo({ before, after, newErrors }: Effect): Finding[] {
  const isStillOver = ({ rule, severity, message }: Finding): boolean =>
    severity === 'error' && LIMIT_RULES.includes(rule) && !before.findings.some((old) => old.message === message);
  return [...new Set([...newErrors, ...after.findings.filter(isStillOver)])];
}

function changeCell(heading: string, change: number, format?: (value: number) => string): Cell {
  const text = (): string => (Math.abs(change) < 0.01 ? '' : signed(change, format));
  return { ...low(heading, change, text), caption: 'Change in the totals' };
}

function trialOf(before: Evaluation, { change, current, cells }: Option): Trial {
  const effect = effectOf(before, current ? before.design : edit(before.design, change));
  const objections = objectionsTo(effect);
  return {
    effect,
    own: cells?.(effect) ?? [],
    totals: [
      changeCell('Cost', effect.cost, dollars),
      changeCell('Weight', effect.weight, pounds),
      changeCell('Spaces', effect.spaces),
    ],
    objections,
    fits: objections.every(({ rule }) => rule === 'over-budget'),
    affordable: effect.cost <= 0 || effect.after.figures.cost <= (before.ruleset.budget ?? Infinity),
  };
}

/** Each option is tried once, when it is first asked about. */
export function trialsOn(before: Evaluation): Trials {
  const tried = new Map<Option, Trial>();
  return (option) => {
    const trial = tried.get(option) ?? trialOf(before, option);
    tried.set(option, trial);
    return trial;
  };
}

/** A heading sorts best first, then worst first, then not at all. */
export function nextSort(sort: Sort | null, { heading, best }: Pick<Cell, 'heading' | 'best'>): Sort | null {
  const descending = best === 'high';
  if (sort?.heading !== heading) return { heading, descending };
  return sort.descending === descending ? { heading, descending: !descending } : null;
}

export function sorted(options: readonly Option[], { heading, descending }: Sort, trials: Trials): Option[] {
  const sign = descending ? -1 : 1;
  if (heading === BY_NAME)
    return options.toSorted((a, b) => sign * nameOf(a).localeCompare(nameOf(b), 'en', { numeric: true }));
  const rankOf = (option: Option): number => {
    const { own, totals } = trials(option);
    const value = [...own, ...totals].find((cell) => cell.heading === heading)?.value ?? null;
    return value === null ? Number.MAX_SAFE_INTEGER : sign * value;
  };
  return options.toSorted((a, b) => rankOf(a) - rankOf(b));
}
