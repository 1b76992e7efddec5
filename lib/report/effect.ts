import { traitsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { dollars, number, pounds, signed } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { driveOf, performanceAt } from '@/lib/stats/power';
import { evaluate, type Evaluation, type Finding } from './evaluate';

/** What a change would do, for a picker's option or a fix's button. */
export interface Effect {
  readonly before: Evaluation;
  readonly after: Evaluation;
  readonly cost: number;
  readonly weight: number;
  readonly spaces: number;
  /** Errors under rules that the design did not break before, or broke less often. */
  readonly newErrors: readonly Finding[];
}

function errorsOf({ findings }: Evaluation): Finding[] {
  return findings.filter(({ severity }) => severity === 'error');
}

/** Pairs each old error with its twin, or else with another of its rule, whose figures may have moved. The rest are new. */
function errorsGained(before: Evaluation, after: Evaluation): Finding[] {
  const gained = errorsOf(after);
  const dropFirst = (matches: (error: Finding) => boolean): boolean => {
    const index = gained.findIndex(matches);
    return index >= 0 && gained.splice(index, 1).length > 0;
  };
  const unpaired = errorsOf(before).filter((old) => !dropFirst(({ message }) => message === old.message));
  for (const old of unpaired) dropFirst(({ rule }) => rule === old.rule);
  return gained;
}

export function effectOf(before: Evaluation, changed: Design): Effect {
  const after = evaluate(changed, before.ruleset);
  return {
    before,
    after,
    cost: after.figures.cost - before.figures.cost,
    weight: after.figures.weight - before.figures.weight,
    spaces: after.figures.spacesUsed - before.figures.spacesUsed,
    newErrors: errorsGained(before, after),
  };
}

/** A finding gives one unit's limit, so this does too where only one unit's changes. On a rig it says whose. */
function loadShift({ figures: was }: Evaluation, { figures: is, design }: Evaluation): string | false {
  const changed = was.units.flatMap((unit, at) => (unit.maxWeight === is.units[at]?.maxWeight ? [] : [at]));
  const [only = -1] = was.units.length === is.units.length && changed.length === 1 ? changed : [];
  const [from, to] = [was, is].map((whole) => (whole.units[only] ?? whole).maxWeight);
  if (from == null || to == null || from === to) return false;
  const unit = design.units[only];
  const whose = unit ? `${traitsOf(unit).name.toLowerCase()}’s ` : 'combined ';
  return `${was.units.length + is.units.length > 2 ? whose : ''}max load ${number(from)} → ${number(to)}`;
}

/** As in "+$1,500, +200 lb, accel 10 → 5". Empty if no figure changes. */
export function describeEffect({ before, after, cost, weight, spaces }: Effect): string {
  const shift = (name: string, of: (evaluation: Evaluation) => number): string | false =>
    of(before) !== of(after) && `${name} ${number(of(before))} → ${number(of(after))}`;
  // Every pound moves top speed a little. It is shown where something else does.
  const isSpeedChange =
    performanceAt(driveOf(before.design), after.figures.weight).topSpeed !== after.figures.power.topSpeed;
  return [
    cost !== 0 && signed(cost, dollars),
    weight !== 0 && signed(weight, pounds),
    Math.abs(spaces) > 0.01 && signed(spaces, (count) => plural(count, 'space')),
    loadShift(before, after),
    shift('accel', ({ figures }) => figures.power.acceleration),
    isSpeedChange && shift('top speed', ({ figures }) => figures.power.topSpeed),
    shift('HC', ({ figures }) => figures.handling.road.hc),
  ]
    .filter(Boolean)
    .join(', ');
}
