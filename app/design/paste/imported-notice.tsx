import { useMemo, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from '@/app/_components/form/icon-button';
import { Button } from '@/app/_components/ui/button';
import { AssumptionList, MismatchTable } from '@/app/_components/reading/reading-notes';
import { checkReading } from '@/lib/notation/check-text';
import type { InputVehicle } from '@/lib/notation/input';
import type { Evaluation } from '@/lib/report/evaluate';
import { useSelected, useSession } from '../session/context';

interface ImportedNoticeProps {
  vehicle: InputVehicle;
  /** What the builder held until the import. */
  before: Evaluation;
  onClose: () => void;
}

/** It stays beside the form until dismissed, so that what was assumed can be checked. */
export function ImportedNotice({ vehicle, before, onClose }: ImportedNoticeProps): ReactNode {
  const { undo } = useSession();
  const report = useMemo(() => checkReading(vehicle, before.ruleset), [vehicle, before]);
  const isLastStep = useSelected(({ history }) => history.past.at(-1) === before);
  const isUndone = useSelected(({ history }) => history.present === before && history.future.length > 0);
  if (isUndone) return null;

  return createPortal(
    <section
      role="status"
      aria-label="Imported"
      className="bg-panel border-ink fixed inset-x-3 bottom-20 z-30 max-h-[45dvh] space-y-2 overflow-y-auto rounded-sm border px-3 py-2 shadow-xl sm:right-auto sm:left-8 sm:w-md lg:bottom-6 print:hidden"
    >
      <div className="flex items-center gap-2">
        <p className="min-w-0 grow text-sm font-semibold wrap-anywhere">
          Imported {report.name}
          {vehicle.design.doubts && ', with pieces left to settle'}.
        </p>
        {isLastStep && (
          <Button size="sm" className="shrink-0" onClick={undo}>
            Undo import
          </Button>
        )}
        <IconButton icon="close" label="Dismiss" onClick={onClose} />
      </div>
      {report.assumptions.length > 0 && <AssumptionList {...report} />}
      {report.mismatches.length > 0 && <MismatchTable {...report} />}
    </section>,
    document.body,
  );
}
