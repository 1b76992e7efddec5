import type { ReactNode } from 'react';
import { ToneIcon, type Tone } from '@/app/_components/ui/tone-icon';
import { describeDoubt } from '@/lib/report/doubts';
import { isRounding, PRINTED_FIGURES, realMismatches } from '@/lib/report/mismatches';
import type { Mismatch, Report } from '@/lib/report/report';
import { signed } from '@/lib/stats/format';

/** What the reader has to say of a text, as the check page, the builder and a shared sheet all show it. */

function Remarks({ tone, remarks }: { tone: Tone; remarks: readonly string[] }): ReactNode {
  return (
    <ul className="space-y-2 text-sm normal-nums">
      {remarks.map((remark, index) => (
        <li key={index} className="flex gap-2.5">
          <ToneIcon tone={tone} />
          <span className="min-w-0 wrap-anywhere">{remark}</span>
        </li>
      ))}
    </ul>
  );
}

export function DoubtList({ design: { doubts = [] } }: Pick<Report, 'design'>): ReactNode {
  const remarks = doubts.map((doubt) => {
    if (doubt.readAs !== undefined) return describeDoubt(doubt);
    const [meaning] = doubt.options ?? [];
    return `“${doubt.text}” is left out.${meaning ? ` It may mean “${meaning}”.` : ''}`;
  });
  return <Remarks tone="warning" remarks={remarks} />;
}

/** Goes beside a stamp, which says nothing of what was printed. */
export function PrintedOtherwise({
  mismatches,
  className = '',
}: Pick<Report, 'mismatches'> & { className?: string }): ReactNode {
  const figures = realMismatches({ mismatches }).map(({ field, stated }) => {
    const { name, format } = PRINTED_FIGURES[field];
    return `${field === 'hc' ? name : name.toLowerCase()} ${format(stated).replace(' ', '\u00a0')}`;
  });
  return (
    figures.length > 0 && (
      <span className={`text-warn block font-medium ${className}`}>Printed otherwise: {figures.join(', ')}</span>
    )
  );
}

export function AssumptionList({ assumptions }: Pick<Report, 'assumptions'>): ReactNode {
  return <Remarks tone="info" remarks={assumptions} />;
}

function MismatchRow({ mismatch }: { mismatch: Mismatch }): ReactNode {
  const { name, format } = PRINTED_FIGURES[mismatch.field];
  const harmless = mismatch.stated === mismatch.computed ? 'none' : isRounding(mismatch) && 'rounding';
  return (
    <tr className={`border-t *:py-1.5 ${harmless ? 'text-muted' : ''}`}>
      <th scope="row" className="text-left font-normal">
        {name}
      </th>
      <td>{format(mismatch.stated)}</td>
      <td className={harmless ? undefined : 'font-semibold'}>{format(mismatch.computed)}</td>
      <td className={harmless ? undefined : 'text-warn font-semibold'}>
        {harmless || signed(mismatch.computed - mismatch.stated, format)}
      </td>
    </tr>
  );
}

export function MismatchTable({ mismatches, slip }: Pick<Report, 'mismatches' | 'slip'>): ReactNode {
  return (
    <table aria-label="Printed against computed totals" className="w-full text-right text-sm">
      {slip && <caption className="caption-bottom pt-2 text-left normal-nums">{slip}</caption>}
      <thead>
        <tr className="caption *:pb-1 *:font-semibold">
          <th className="text-left">Figure</th>
          <th>Printed</th>
          <th>Computed</th>
          <th>Difference</th>
        </tr>
      </thead>
      <tbody>
        {mismatches.map((mismatch, index) => (
          <MismatchRow key={index} mismatch={mismatch} />
        ))}
      </tbody>
    </table>
  );
}
