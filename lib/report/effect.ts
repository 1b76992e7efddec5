import type { Design } from '@/lib/design/schema';
import { dollars, number, plural, pounds, signed } from '@/lib/stats/format';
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

function errorsGained(before: Evaluation, after: Evaluation): Finding[] {
  const known = before.findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
  return after.findings.filter(({ severity, rule }) => {
    if (severity !== 'error') return false;
    const index = known.indexOf(rule);
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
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

/** As in "+$1,500, +200 lb, accel 10 → 5". Empty if no figure changes. */
export function describeEffect({ before, after, cost, weight, spaces }: Effect): string {
  const shift = (name: string, of: (evaluation: Evaluation) => number): string | false =>
    of(before) !== of(after) && `${name} ${number(of(before))} → ${number(of(after))}`;
  return [
    cost !== 0 && signed(cost, dollars),
    weight !== 0 && signed(weight, pounds),
    Math.abs(spaces) > 0.01 && signed(spaces, (count) => plural(count, 'space')),
    shift('max load', ({ figures }) => figures.maxWeight),
    shift('accel', ({ figures }) => figures.power.acceleration),
    shift('HC', ({ figures }) => figures.handling.road.hc),
  ]
    .filter(Boolean)
    .join(', ');
}
