/** The parts of a sheet that are only read. Nothing here may have behaviour: a shared page draws them once. */
import type { ReactNode } from 'react';
import { Panel } from '@/app/_components/ui/panel';
import { FindingList } from '@/app/_components/vehicle/findings';
import { Ledger } from '@/app/_components/vehicle/ledger';
import { Qualification } from '@/app/_components/vehicle/qualification';
import { HouseChanges } from '@/app/_components/rules/house-changes';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { Stats } from '@/app/_components/vehicle/stats';
import { WeaponTable } from '@/app/_components/vehicle/weapon-table';
import { AssumptionList, DoubtList, MismatchTable, PrintedOtherwise } from '@/app/_components/reading/reading-notes';
import { cleanName, cleanText } from '@/lib/design/clean-text';
import { bodyOf, weaponsOf } from '@/lib/design/queries';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';

export interface Checked {
  report: Report;
  ruleset: Ruleset;
}

/** `origin` says where the sheet comes from, in a sentence. */
export function SheetHeading({ report, ruleset, origin }: Checked & { origin: string }): ReactNode {
  const { design } = report;
  return (
    <header className="flex flex-wrap items-center justify-between gap-x-8 gap-y-4 pr-1">
      <div className="min-w-0 grow basis-72 wrap-anywhere">
        <p className="caption">{design.units.map((unit) => bodyOf(unit).name).join(' with ')}</p>
        <h1 className="text-4xl sm:text-6xl">{report.name}</h1>
        <p className="text-muted mt-2 text-sm">
          {cleanName(design.designer) && (
            <>
              Designed by <bdi className="text-ink font-medium">{cleanName(design.designer)}</bdi>.{' '}
            </>
          )}
          {origin}
        </p>
      </div>
      <Stamp verdict={report.verdict} label={ruleset.label} size="lg" />
      <PrintedOtherwise {...report} className="basis-full text-sm sm:text-right" />
      <HouseChanges rules={ruleset.rules} />
    </header>
  );
}

export function SheetDoubts({ report }: Pick<Checked, 'report'>): ReactNode {
  return (
    <Panel title="Not read in full" aside="These pieces of its stat block are not settled">
      <DoubtList {...report} />
    </Panel>
  );
}

export function SheetFigures({ report, ruleset }: Checked): ReactNode {
  return <Stats figures={figuresOf(report.design, ruleset)} budget={ruleset.budget} />;
}

/** The panels that follow the stat block. */
export function SheetDetails({ report, ruleset }: Checked): ReactNode {
  const { design } = report;
  return (
    <>
      {weaponsOf(design).length > 0 && (
        <Panel title="Weapons">
          <WeaponTable design={design} />
        </Panel>
      )}
      {design.notes.trim() && (
        <Panel title="Designer’s notes">
          <p className="users-text text-sm leading-relaxed wrap-anywhere whitespace-pre-wrap normal-nums">
            {cleanText(design.notes)}
          </p>
        </Panel>
      )}
      <Panel title="Findings and rulings">
        <FindingList findings={report.findings} />
      </Panel>
      {report.mismatches.length > 0 && (
        <Panel title="Printed totals">
          <MismatchTable {...report} />
        </Panel>
      )}
      {report.assumptions.length > 0 && (
        <Panel title="Assumptions">
          <AssumptionList {...report} />
        </Panel>
      )}
      <Panel title="Formats and divisions" className="break-inside-avoid">
        <Qualification design={design} ruleset={ruleset} />
      </Panel>
      <Panel title="Ledger">
        <Ledger lines={report.ledger} />
      </Panel>
    </>
  );
}
