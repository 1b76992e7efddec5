import { useDeferredValue, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { dialogOnDemand, onDemand } from '@/app/_components/form/on-demand';
import { useIsWide } from '@/app/_components/ui/use-is-wide';
import { Stamp } from '@/app/_components/vehicle/stamp';
import type { Path } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { plural } from '@/lib/stats/words';
import { useSelectedLate, useSession } from '../session/context';
import { HistoryButton } from '../history-button';
import { errorsOf } from './errors';
import { useSheet } from './use-sheet';

// The form is usable before the drawing code arrives, and a phone fetches it only when the bar is opened.
const Report = onDemand(async () => (await import('./report')).Report);
const ReportSheet = dialogOnDemand(async () => (await import('./report-sheet')).ReportSheet);

function PhoneBar({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const { anchors } = useSession();
  const sheet = useSheet();
  const errors = errorsOf(evaluation).length;
  const goTo = (path: Path): void => sheet.close(() => anchors.reveal(path));
  return (
    <div className="bg-panel sticky bottom-0 z-20 -mx-3 flex h-15 items-center border-t pr-1 shadow-[0_-2px_8px_#0002] sm:-mx-6">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={sheet.open}
        onPointerDown={ReportSheet.preload}
        className="flex h-full min-w-0 grow items-center justify-between gap-2 pr-1 pl-3 text-sm font-medium -outline-offset-2"
      >
        <span className="flex min-w-0 *:shrink [&>*>span]:line-clamp-2">
          <Stamp size="sm" verdict={evaluation.verdict} label={evaluation.ruleset.label} />
        </span>{' '}
        <span className="flex shrink-0 items-center gap-1.5 text-right max-sm:w-28">
          Diagram and {errors > 0 ? plural(errors, 'error') : 'findings'} <Icon name="up" />
        </span>
      </button>
      {/* The toolbar's own has long since scrolled away. */}
      <HistoryButton way="undo" label="Take back the last change" />
      {sheet.isOpen && <ReportSheet evaluation={evaluation} goTo={goTo} onClose={() => sheet.close()} />}
    </div>
  );
}

/** The diagram, the verdict and the tabs. Drawing and trying fixes wait until the form has answered the edit. */
export function Inspection(): ReactNode {
  const { anchors } = useSession();
  const evaluation = useDeferredValue(useSelectedLate((session) => session.evaluation));
  const wide = useIsWide();
  const errors = errorsOf(evaluation);
  return (
    <>
      {wide ? (
        <aside
          aria-label="Diagram and findings"
          className="bg-panel sticky top-24 flex h-[calc(100dvh-6.75rem)] min-w-0 flex-col overflow-hidden rounded-sm border"
        >
          <Report evaluation={evaluation} goTo={anchors.reveal} />
        </aside>
      ) : (
        <PhoneBar evaluation={evaluation} />
      )}
      <p role="status" className="sr-only">
        {errors.length > 0
          ? `Not legal, with ${plural(errors.length, 'error')}. ${errors[0]?.message}`
          : `The design is ${evaluation.verdict}.`}
      </p>
    </>
  );
}
