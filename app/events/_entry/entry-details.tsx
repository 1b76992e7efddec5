import type { ReactNode } from 'react';
import { PrintedOtherwise } from '@/app/_components/reading/reading-notes';
import { Notice } from '@/app/_components/ui/notice';
import { Diagram } from '@/app/_components/vehicle/diagram';
import { Ledger } from '@/app/_components/vehicle/ledger';
import { Stats } from '@/app/_components/vehicle/stats';
import { STATUS_NAMES, type FullEntry } from '@/lib/events/views';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { isolated } from '@/lib/sheet/page/scripts';
import { figuresOf } from '@/lib/stats/figures';
import { dollars } from '@/lib/stats/format';
import { Objections } from './objections';

const COLOURS = { accepted: 'text-good', admitted: 'text-warn', failed: 'text-bad' } as const;

export function Status({ status }: Pick<FullEntry, 'status'>): ReactNode {
  return (
    <span
      className={`font-display text-sm font-semibold tracking-wider uppercase rounded-sm border-2 border-current px-2 ${COLOURS[status]}`}
    >
      {STATUS_NAMES[status]}
    </span>
  );
}

export function EntrySummary({
  entry: { player, report, firepower, status, colour },
}: {
  entry: FullEntry;
}): ReactNode {
  return (
    <span className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-4 gap-y-1">
      <span className="min-w-0 wrap-anywhere">
        <span className="font-display flex items-center gap-2 text-2xl font-semibold">
          {report && (
            <span
              aria-hidden
              title="The color of its counters"
              className="size-4 shrink-0 rounded-xs border"
              style={{ background: `#${colour}` }}
            />
          )}
          <bdi>{player}</bdi>
        </span>{' '}
        <span className="text-muted text-sm">
          {report ? `${isolated(report.name)} · ${dollars(report.stats.cost)} · firepower by ${firepower}` : 'On foot'}
        </span>
        {report && <PrintedOtherwise {...report} className="text-xs" />}
      </span>{' '}
      <Status status={status} />
    </span>
  );
}

/** An entry in full: for its player and the referee. */
export function EntryDetails({ entry, ruleset }: { entry: FullEntry; ruleset: Ruleset }): ReactNode {
  const { report, objections, note } = entry;
  if (!report) return null;
  const faults = report.findings.filter(({ severity }) => severity === 'error').map(({ path }) => path);
  return (
    <div className="@container space-y-4">
      {note && <Notice tone="info">Referee’s note: {note}</Notice>}
      <Objections report={report} objections={objections} />
      <div className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-[5fr_6fr]">
        <div className="drafting rounded-sm border p-3">
          <Diagram design={report.design} flagged={faults} className="max-h-128 w-full" />
        </div>
        <div className="min-w-0 space-y-4">
          <Stats figures={figuresOf(report.design, ruleset)} budget={ruleset.budget} />
          <p className="bg-sunken rounded-sm p-3 text-sm leading-relaxed wrap-anywhere">{report.statBlock}</p>
          <Ledger lines={report.ledger} />
        </div>
      </div>
    </div>
  );
}
