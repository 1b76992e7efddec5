import type { ReactNode } from 'react';
import { isTowed, leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { dollars, number, pounds } from '@/lib/stats/format';
import { useEvaluation } from '../session/context';

export type Comparison = readonly [name: string, of: (evaluation: Evaluation) => string];

const TOTALS: readonly Comparison[] = [
  ['Cost', ({ figures }) => dollars(figures.cost)],
  ['Weight', ({ figures }) => pounds(figures.weight)],
  ['Armor points', ({ figures }) => number(figures.armorPoints)],
];

const PERFORMANCE: readonly Comparison[] = [
  ['Acceleration', ({ figures }) => number(figures.power.acceleration)],
  ['Top speed', ({ figures }) => number(figures.power.topSpeed)],
];

/** A trailer by itself has no performance to compare. */
export function totalsOf(design: Design, ...whenPowered: Comparison[]): readonly Comparison[] {
  return isTowed(leadUnit(design)) ? TOTALS : [...TOTALS, ...PERFORMANCE, ...whenPowered];
}

/** The open design beside a proposal. What would change is in bold. */
export function BeforeAfter({ design, rows }: { design: Design; rows: readonly Comparison[] }): ReactNode {
  const before = useEvaluation();
  const after = evaluate(design, before.ruleset);
  return (
    <table aria-label="Before and after" className="w-full table-fixed text-right">
      <thead>
        <tr className="caption">
          <td />
          <th className="font-semibold">Before</th>
          <th className="font-semibold">After</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, of]) => (
          <tr key={name} className="border-t">
            <th scope="row" className="py-1 text-left font-normal">
              {name}
            </th>
            <td className="text-muted">{of(before)}</td>
            <td className={of(before) === of(after) ? 'text-muted' : 'font-semibold'}>{of(after)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
