import { useRouter } from 'next/navigation';
import { useMemo, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { Mender, UndoMend, type MenderProps } from '@/app/_components/reading/mender';
import { AssumptionList, DoubtList, MismatchTable, PrintedOtherwise } from '@/app/_components/reading/reading-notes';
import type { Mending } from '@/app/_components/reading/use-mending';
import { Button } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Panel } from '@/app/_components/ui/panel';
import { useAction } from '@/app/_components/ui/use-action';
import { useIsWide } from '@/app/_components/ui/use-is-wide';
import { ReadableDiagram } from '@/app/_components/vehicle/diagram';
import { FindingList } from '@/app/_components/vehicle/findings';
import { Ledger } from '@/app/_components/vehicle/ledger';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import { Stats } from '@/app/_components/vehicle/stats';
import { newDesignId, saveDesign } from '@/app/_storage/designs';
import { bodyOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import type { InputVehicle } from '@/lib/notation/input';
import { marksWithin } from '@/lib/notation/mend';
import { writeMarkdown } from '@/lib/notation/write';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { fixesFor } from '@/lib/report/fixes';
import { describePrice, writeReply } from '@/lib/report/reply';
import type { Report, ReportLine } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { SaveButton } from './save-button';

const ShareReading = dialogOnDemand(async () => (await import('@/app/_components/share/share-reading')).ShareReading);

export interface CheckedVehicle {
  vehicle: InputVehicle;
  /** The vehicle that it is an option of, or else itself. */
  base: InputVehicle;
  report: Report;
  ruleset: Ruleset;
}

function Heading({ report, ruleset }: CheckedVehicle): ReactNode {
  return (
    <div
      role="status"
      className="flex flex-wrap items-center justify-between gap-x-3 gap-y-3 pr-1 max-sm:*:data-verdict:max-w-44"
    >
      <div className="min-w-0 grow basis-32 wrap-anywhere">
        <p className="caption">{report.design.units.map((unit) => bodyOf(unit).name).join(' with ')}</p>
        <h2 className="text-3xl leading-none sm:text-5xl">{report.name}</h2>
      </div>
      <Stamp verdict={report.verdict} label={ruleset.label} />
      <PrintedOtherwise {...report} className="basis-full text-right text-sm" />
    </div>
  );
}

function Findings({ evaluation, onFix }: { evaluation: Evaluation; onFix: (design: Design) => void }): ReactNode {
  return (
    <FindingList
      findings={evaluation.findings}
      actions={(finding) =>
        fixesFor(evaluation, finding).map((fix) => (
          <Button
            key={fix.label}
            size="sm"
            data-fix
            className="flex-col items-start! gap-0! text-left"
            onClick={() => onFix(fix.design)}
          >
            {fix.label} <span className="text-muted text-xs font-normal">{describePrice(fix)}</span>
          </Button>
        ))
      }
    />
  );
}

function TextAsRead({
  base,
  vehicle,
  report,
  ...mender
}: CheckedVehicle & Pick<MenderProps, 'mending' | 'lit' | 'onLight'>): ReactNode {
  const marks = useMemo(() => marksWithin(base, vehicle), [base, vehicle]);
  return (
    <Panel title="The text, as read" aside={<UndoMend mending={mender.mending} />}>
      <Mender {...mender} span={base} marks={marks} ledger={report.ledger} />
    </Panel>
  );
}

type VehicleResultProps = CheckedVehicle & { mending: Mending; margin: HTMLElement | null };

export function VehicleResult({ mending, margin, ...checked }: VehicleResultProps): ReactNode {
  const { vehicle, base, report, ruleset } = checked;
  const evaluation = useMemo(() => evaluate(vehicle.design, ruleset), [vehicle, ruleset]);
  const designs = useMemo(() => [vehicle.design], [vehicle]);
  const faults = report.findings.filter(({ severity }) => severity === 'error').map(({ path }) => path);
  const fromText = base.end > base.start;
  const router = useRouter();
  const wide = useIsWide();
  const [sharing, setSharing] = useState(false);
  const [lit, setLit] = useState<readonly ReportLine[]>([]);
  const { failure, run } = useAction();
  const openInBuilder = (design: Design): void =>
    run(() =>
      saveDesign({ id: newDesignId(), revision: 0, design, rules: ruleset.rules, division: ruleset.division }).then(
        ({ id }) => router.push(`/design?id=${id}`),
        ({ message }: Error) =>
          Promise.reject(new Error(`${message} Copy the stat block, and paste it into the builder instead.`)),
      ),
    );
  const asRead = fromText && <TextAsRead {...checked} mending={mending} lit={lit} onLight={setLit} />;

  return (
    <article aria-label="Result" className="space-y-4">
      <Heading {...checked} />
      <div className="flex flex-wrap gap-2 max-sm:*:grow max-sm:[&>button]:basis-2/5">
        <CopyButton variant="primary" text={writeReply(report, ruleset)}>
          Copy reply
        </CopyButton>
        <Button onClick={() => openInBuilder(vehicle.design)}>Open in builder</Button>
        <SaveButton designs={designs} ruleset={ruleset}>
          Save
        </SaveButton>
        <Button onClick={() => setSharing(true)}>Share</Button>
      </div>
      {sharing && <ShareReading {...{ vehicle, base, ruleset }} onClose={() => setSharing(false)} />}
      {failure}
      {vehicle.design.doubts && (
        <Panel title="To settle" aside={fromText && 'Choose a marked piece in the text'}>
          <DoubtList {...report} />
        </Panel>
      )}
      {wide && margin ? createPortal(asRead, margin) : asRead}
      <Panel title="Findings" aside={faults.length > 0 && 'A fix opens in the builder'}>
        <Findings evaluation={evaluation} onFix={openInBuilder} />
      </Panel>
      {vehicle.printed.length > 0 && (
        <Panel title="Printed totals" aside={report.mismatches.length === 0 && 'All agree'}>
          <MismatchTable mismatches={vehicle.printed} slip={report.slip} />
        </Panel>
      )}
      {report.assumptions.length > 0 && (
        <Panel title="Assumptions">
          <AssumptionList {...report} />
        </Panel>
      )}
      <Stats figures={evaluation.figures} budget={ruleset.budget} />
      {fromText && vehicle.printed.length > 0 && report.mismatches.length === 0 && (
        <p className="text-muted text-sm">No printed total differs from these.</p>
      )}
      <div className="drafting bg-panel rounded-sm border p-3">
        <ReadableDiagram design={vehicle.design} flagged={faults} className="max-h-144 w-full" />
      </div>
      <Panel title="In our notation">
        <StatBlock text={report.statBlock} markdown={writeMarkdown(evaluation)} />
      </Panel>
      <Panel title="Ledger">
        <Ledger lines={report.ledger} lit={lit} onPoint={fromText ? setLit : undefined} />
      </Panel>
    </article>
  );
}
