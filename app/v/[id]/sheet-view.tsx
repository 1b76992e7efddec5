import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Panel } from '@/app/_components/ui/panel';
import { QrCode } from '@/app/_components/ui/qr-code';
import { Diagram } from '@/app/_components/vehicle/diagram';
import { FindingList } from '@/app/_components/vehicle/findings';
import { Ledger } from '@/app/_components/vehicle/ledger';
import { Qualification } from '@/app/_components/vehicle/qualification';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import { Stats } from '@/app/_components/vehicle/stats';
import { AssumptionList, MismatchTable, UnreadList } from '@/app/check/reading-notes';
import { bodyOf } from '@/lib/design/queries';
import { writeMarkdown } from '@/lib/notation/write';
import { evaluate } from '@/lib/report/evaluate';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { SharedSheet } from '@/lib/server/sheets';
import { DeleteSheet } from './delete-sheet';
import { PdfMenu } from './pdf-menu';
import { SinceShared } from './since-shared';

export interface CheckedSheet {
  sheet: SharedSheet;
  report: Report;
  ruleset: Ruleset;
}

const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

function Heading({ sheet: { design, createdAt }, report, ruleset }: CheckedSheet): ReactNode {
  return (
    <header className="flex flex-wrap items-center justify-between gap-x-8 gap-y-4 pr-1">
      <div className="min-w-0 grow basis-72 wrap-anywhere">
        <p className="caption">{design.units.map((unit) => bodyOf(unit).name).join(' with ')}</p>
        <h1 className="text-4xl sm:text-6xl">{report.name}</h1>
        <p className="text-muted mt-2 text-sm">
          {design.designer && (
            <>
              Designed by <bdi className="text-ink font-medium">{design.designer}</bdi>.{' '}
            </>
          )}
          Shared on {DAY.format(createdAt)}.
        </p>
      </div>
      <Stamp verdict={report.verdict} label={ruleset.label} size="lg" />
    </header>
  );
}

export function SheetView({ url, ...checked }: CheckedSheet & { url: string }): ReactNode {
  const { sheet, report, ruleset } = checked;
  const { design } = sheet;
  const evaluation = evaluate(design, ruleset);
  const faults = report.findings.filter(({ severity }) => severity === 'error').map(({ path }) => path);
  return (
    <article className="mx-auto max-w-6xl space-y-5 px-4 py-6 sm:px-6 sm:py-8 print:px-0 print:py-2">
      <Heading {...checked} />
      <div className="flex flex-wrap gap-2 print:hidden">
        <ButtonLink href={`/design?from=${sheet.id}`} variant="primary">
          Open a copy in the builder
        </ButtonLink>
        <ButtonLink href={`/check?from=${sheet.id}`}>Check under other rules</ButtonLink>
        <PdfMenu id={sheet.id} />
        <CopyButton text={url}>Copy link</CopyButton>
        <DeleteSheet id={sheet.id} />
      </div>
      <SinceShared asShared={sheet.asShared} today={report} />
      {report.unread.length > 0 && (
        <Panel title="Not understood" aside="Shared as text, and not read in full">
          <UnreadList {...report} />
        </Panel>
      )}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[5fr_6fr] print:grid-cols-2">
        <div className="drafting bg-panel rounded-sm border p-3 lg:sticky lg:top-4 print:static">
          <Diagram design={design} flagged={faults} className="max-h-176 w-full" />
        </div>
        <div className="min-w-0 space-y-5">
          <Stats figures={evaluation.figures} budget={ruleset.budget} />
          <Panel title="Findings and rulings">
            <FindingList findings={report.findings} />
          </Panel>
          <Panel title="Formats and divisions" className="break-inside-avoid">
            <Qualification design={design} ruleset={ruleset} />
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
          {design.notes.trim() && (
            <Panel title="Designer’s notes">
              <p className="text-sm leading-relaxed wrap-anywhere whitespace-pre-wrap normal-nums">{design.notes}</p>
            </Panel>
          )}
          <Panel title="Stat block" className="break-inside-avoid">
            <StatBlock text={report.statBlock} markdown={writeMarkdown(evaluation)} />
          </Panel>
          <Panel title="Ledger">
            <Ledger lines={report.ledger} />
          </Panel>
          <Panel title="Link to this sheet" className="break-inside-avoid">
            <div className="flex items-center gap-4 text-sm">
              <QrCode text={url} className="size-32" />
              <div className="min-w-0 space-y-2">
                <p className="font-medium break-all normal-nums select-all">{url}</p>
                <p className="text-muted">Anyone with the link can read this sheet. Nobody can change it.</p>
              </div>
            </div>
          </Panel>
        </div>
      </div>
    </article>
  );
}
