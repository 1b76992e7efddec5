import type { ReactNode } from 'react';
import { AssumptionList, DoubtList, MismatchTable } from '@/app/_components/reading/reading-notes';
import { Notice } from '@/app/_components/ui/notice';
import { FindingList } from '@/app/_components/vehicle/findings';
import { NO_FIREPOWER } from '@/lib/events/inspection';
import type { Report } from '@/lib/report/report';

/** All that the inspection has to say. */
export function Objections({ report, objections }: { report: Report; objections: readonly string[] }): ReactNode {
  return (
    <div className="space-y-3">
      {objections.includes(NO_FIREPOWER) && <Notice tone="warning">{NO_FIREPOWER}</Notice>}
      {report.design.doubts && <DoubtList {...report} />}
      <FindingList findings={report.findings} newTab />
      {report.mismatches.length > 0 && <MismatchTable {...report} />}
      {report.assumptions.length > 0 && <AssumptionList {...report} />}
    </div>
  );
}
