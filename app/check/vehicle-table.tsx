import { useMemo, type ReactNode } from 'react';
import { PrintedOtherwise } from '@/app/_components/reading/reading-notes';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Panel } from '@/app/_components/ui/panel';
import { VERDICT_NAMES } from '@/app/_components/vehicle/stamp';
import { describeTally, writeReply, type VerdictCounts } from '@/lib/report/reply';
import type { Report, Verdict } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { dollars, pounds } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { SaveButton } from './save-button';
import type { CheckedVehicle } from './vehicle-result';

const COLOURS: Readonly<Record<Verdict, string>> = { legal: 'text-good', illegal: 'text-bad', incomplete: 'text-warn' };
const FIGURE = 'px-2 text-right whitespace-nowrap';

function remarksOn({ findings, unread, guesses }: Report): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return [
    errors > 0 && plural(errors, 'error'),
    unread.length > 0 && plural(unread.length, 'piece unread', 'pieces unread'),
    guesses.length > 0 && plural(guesses.length, 'guess', 'guesses'),
  ]
    .filter(Boolean)
    .join(', ');
}

function Row({
  report,
  base,
  vehicle,
  current,
  onShow,
}: CheckedVehicle & { current: boolean; onShow: () => void }): ReactNode {
  return (
    <tr className={`relative border-t ${current ? 'bg-sunken' : 'hover:bg-sunken/50'}`}>
      <th
        scope="row"
        className={`w-full px-2 py-2 text-left font-normal wrap-anywhere normal-nums ${base === vehicle ? '' : 'pl-6'}`}
      >
        <button
          type="button"
          aria-current={current}
          onClick={onShow}
          className="link text-left font-medium after:absolute after:inset-0 aria-[current=true]:no-underline"
        >
          {report.name}
        </button>
        <span className="text-muted block text-xs">{remarksOn(report)}</span>
        <PrintedOtherwise {...report} className="text-xs" />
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

function tallyOf(reports: readonly Report[]): VerdictCounts {
  const tally: VerdictCounts = { legal: 0, illegal: 0, incomplete: 0 };
  for (const { verdict } of reports) tally[verdict] += 1;
  return tally;
}

interface VehicleTableProps {
  checked: readonly CheckedVehicle[];
  ruleset: Ruleset;
  skipped: number;
  shown?: CheckedVehicle;
  onShow: (index: number) => void;
}

export function VehicleTable({ checked, ruleset, skipped, shown, onShow }: VehicleTableProps): ReactNode {
  const { reports, replies, designs } = useMemo(() => {
    // A vehicle's reply has those of its options.
    const reports = checked.filter(({ base, vehicle }) => base === vehicle).map(({ report }) => report);
    return {
      reports,
      replies: reports.map((report) => writeReply(report, ruleset)).join('\n\n'),
      designs: checked.map(({ vehicle }) => vehicle.design),
    };
  }, [checked, ruleset]);
  const options = checked.length - reports.length;
  return (
    <Panel title="Vehicles">
      <div className="mb-2 flex flex-wrap items-center gap-2">
        <p role="status" className="grow text-sm font-medium">
          {describeTally(tallyOf(reports))}
          {options > 0 && ` Also ${plural(options, 'option')}.`}
          {skipped > 0 && ` ${skipped} not judged.`}
        </p>
        <CopyButton size="sm" text={replies}>
          Copy all replies
        </CopyButton>
        <SaveButton size="sm" designs={designs} ruleset={ruleset}>
          Save all to garage
        </SaveButton>
      </div>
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
            {checked.map((one, index) => (
              <Row key={index} {...one} current={one === shown} onShow={() => onShow(index)} />
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
