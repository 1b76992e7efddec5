import { useMemo, type ReactNode } from 'react';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Panel } from '@/app/_components/ui/panel';
import { VERDICT_NAMES } from '@/app/_components/vehicle/stamp';
import { isRounding } from '@/lib/notation/read/readings';
import { describeTally, writeReply, type Tally } from '@/lib/report/reply';
import type { Report, Verdict } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { dollars, plural, pounds } from '@/lib/stats/format';

const COLOURS: Readonly<Record<Verdict, string>> = { legal: 'text-good', illegal: 'text-bad', incomplete: 'text-warn' };
const FIGURE = 'px-2 text-right whitespace-nowrap';

function remarksOn({ findings, unread, mismatches }: Report): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const wrong = mismatches.filter((mismatch) => !isRounding(mismatch)).length;
  return [
    errors > 0 && plural(errors, 'error'),
    unread.length > 0 && plural(unread.length, 'piece unread', 'pieces unread'),
    wrong > 0 && plural(wrong, 'total differs', 'totals differ'),
  ]
    .filter(Boolean)
    .join(', ');
}

function Row({ report, current, onShow }: { report: Report; current: boolean; onShow: () => void }): ReactNode {
  return (
    <tr className={`relative border-t ${current ? 'bg-sunken' : 'hover:bg-sunken/50'}`}>
      <th scope="row" className="w-full px-2 py-2 text-left font-normal wrap-anywhere normal-nums">
        <button
          type="button"
          aria-current={current}
          onClick={onShow}
          className="link text-left font-medium after:absolute after:inset-0 aria-[current=true]:no-underline"
        >
          {report.name}
        </button>
        <span className="text-muted block text-xs">{remarksOn(report)}</span>
      </th>
      <td className={FIGURE}>{dollars(report.stats.cost)}</td>
      <td className={`${FIGURE} max-sm:hidden`}>{pounds(report.stats.weight)}</td>
      <td
        className={`${FIGURE} font-display text-base font-semibold tracking-wider uppercase ${COLOURS[report.verdict]}`}
      >
        {VERDICT_NAMES[report.verdict]}
      </td>
    </tr>
  );
}

function tallyOf(reports: readonly Report[]): Tally {
  const tally: Tally = { legal: 0, illegal: 0, incomplete: 0 };
  for (const { verdict } of reports) tally[verdict] += 1;
  return tally;
}

interface VehicleTableProps {
  reports: readonly Report[];
  ruleset: Ruleset;
  shown: number;
  onShow: (index: number) => void;
}

export function VehicleTable({ reports, ruleset, shown, onShow }: VehicleTableProps): ReactNode {
  const replies = useMemo(
    () => reports.map((report) => writeReply(report, ruleset, isRounding)).join('\n\n'),
    [reports, ruleset],
  );
  const copyAll = (
    <CopyButton size="sm" text={replies}>
      Copy all replies
    </CopyButton>
  );
  return (
    <Panel title="Vehicles" aside={copyAll}>
      <p role="status" className="mb-2 text-sm font-medium">
        {describeTally(tallyOf(reports))}
      </p>
      <div className="-mx-2 max-h-88 overflow-y-auto">
        <table aria-label="Vehicles" className="w-full text-sm">
          <thead>
            <tr className="caption *:pb-1 *:font-semibold">
              <th className="px-2 text-left">Name</th>
              <th className={FIGURE}>Cost</th>
              <th className={`${FIGURE} max-sm:hidden`}>Weight</th>
              <th className={FIGURE}>Verdict</th>
            </tr>
          </thead>
          <tbody>
            {reports.map((report, index) => (
              <Row key={index} report={report} current={index === shown} onShow={() => onShow(index)} />
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
