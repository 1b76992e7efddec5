import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Panel } from '@/app/_components/ui/panel';
import { ReadableDiagram } from '@/app/_components/vehicle/diagram';
import { FindingList } from '@/app/_components/vehicle/findings';
import { Ledger } from '@/app/_components/vehicle/ledger';
import { Qualification } from '@/app/_components/vehicle/qualification';
import { HouseChanges } from '@/app/_components/rules/house-changes';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import { Stats } from '@/app/_components/vehicle/stats';
import { WeaponTable } from '@/app/_components/vehicle/weapon-table';
import { AssumptionList, DoubtList, MismatchTable, PrintedOtherwise } from '@/app/_components/reading/reading-notes';
import { cleanName, cleanText } from '@/lib/design/clean-text';
import { bodyOf, isSidecar, weaponsOf } from '@/lib/design/queries';
import { writeMarkdown } from '@/lib/notation/write';
import { evaluate } from '@/lib/report/evaluate';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';

interface SheetContentsProps {
  report: Report;
  ruleset: Ruleset;
  /** Where the sheet comes from, in a sentence. */
  origin: string;
  /** Shown above the vehicle. */
  children?: ReactNode;
  /** Shown last. */
  foot?: ReactNode;
}

interface SheetViewProps extends Omit<SheetContentsProps, 'foot'> {
  /** How the builder and the check page find it: what follows `?from=`. */
  from: string;
  /** Further buttons. */
  actions: ReactNode;
  url: string;
  /** The contents of the panel about its link. */
  link: ReactNode;
}

function Heading({ report, ruleset, origin }: SheetContentsProps): ReactNode {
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

/** All that a sheet says of its vehicle, the car first. Share's preview shows the same. */
export function SheetContents(props: SheetContentsProps): ReactNode {
  const { report, ruleset, children, foot } = props;
  const { design } = report;
  const evaluation = evaluate(design, ruleset);
  const tall = design.units.slice(1).some((unit) => !isSidecar(unit));
  const faults = report.findings.filter(({ severity }) => severity === 'error').map(({ path }) => path);
  return (
    <article className="mx-auto max-w-6xl space-y-5 px-4 py-6 sm:px-6 sm:py-8 print:px-0 print:py-2">
      <Heading {...props} />
      {children}
      {design.doubts && (
        <Panel title="Not read in full" aside="These pieces of its stat block are not settled">
          <DoubtList {...report} />
        </Panel>
      )}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[5fr_6fr] print:grid-cols-2">
        <div className={`drafting bg-panel rounded-sm border p-3 ${tall ? '' : 'lg:sticky lg:top-4 print:static'}`}>
          <ReadableDiagram design={design} flagged={faults} className={`w-full ${tall ? 'max-h-280' : 'max-h-176'}`} />
        </div>
        <div className="min-w-0 space-y-5">
          <Stats figures={evaluation.figures} budget={ruleset.budget} />
          <Panel title="Stat block" className="break-inside-avoid">
            <StatBlock text={report.statBlock} markdown={writeMarkdown(evaluation)} />
          </Panel>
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
          {foot}
        </div>
      </div>
    </article>
  );
}

/** A whole page about one vehicle, whether a server stores it or a link carries it. */
export function SheetView({ from, actions, url, link, children, ...contents }: SheetViewProps): ReactNode {
  const foot = (
    <Panel title="Link to this sheet" className="break-inside-avoid">
      {link}
    </Panel>
  );
  return (
    <SheetContents {...contents} foot={foot}>
      <div className="flex flex-wrap gap-2 print:hidden">
        <ButtonLink href={`/design?from=${from}`} variant="primary">
          Open a copy in the builder
        </ButtonLink>
        <ButtonLink href={`/check?from=${from}`}>Check under other rules</ButtonLink>
        <CopyButton text={url}>Copy link</CopyButton>
        {actions}
      </div>
      {children}
    </SheetContents>
  );
}
