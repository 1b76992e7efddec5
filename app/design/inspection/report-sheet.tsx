import type { ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { VERDICT_NAMES } from '@/app/_components/vehicle/stamp';
import type { TabProps } from './findings-tab';
import { Report } from './report';

/** A phone's diagram and findings. */
export function ReportSheet({ onClose, ...report }: TabProps & { onClose: () => void }): ReactNode {
  return (
    <Dialog bare title={VERDICT_NAMES[report.evaluation.verdict]} onClose={onClose}>
      <div className="overflow-y-auto overscroll-contain">
        <Report {...report} />
      </div>
    </Dialog>
  );
}
