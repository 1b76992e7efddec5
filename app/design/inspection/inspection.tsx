import { memo, useDeferredValue, useState, useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Icon } from '@/app/_components/form/icon';
import { onDemand } from '@/app/_components/form/on-demand';
import { Tabs } from '@/app/_components/form/tabs';
import { Diagram } from '@/app/_components/vehicle/diagram';
import { Stamp } from '@/app/_components/vehicle/stamp';
import type { Path } from '@/lib/design/schema';
import type { Evaluation, Finding } from '@/lib/report/evaluate';
import { plural } from '@/lib/stats/format';
import { useEvaluation, useSession } from '../session/context';
import { FindingsTab, type TabProps } from './findings-tab';

const TABS: readonly { name: string; Content: ComponentType<TabProps> }[] = [
  { name: 'Findings', Content: FindingsTab },
  { name: 'Ledger', Content: onDemand(async () => (await import('./ledger-tab')).LedgerTab) },
  { name: 'Stat block', Content: onDemand(async () => (await import('./stat-block-tab')).StatBlockTab) },
];

/** Tailwind's `lg`, from which the form and the inspection sit side by side. */
const WIDE = '(min-width: 64rem)';

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

function errorsOf({ findings }: Evaluation): Finding[] {
  return findings.filter(({ severity }) => severity === 'error');
}

const Report = memo(function Report({ evaluation, goTo }: TabProps): ReactNode {
  const { design, ruleset, legal, findings } = evaluation;
  const faults = findings.filter(({ severity }) => severity !== 'note').length;
  const tabs = TABS.map(({ name, Content }) => ({
    name,
    count: Content === FindingsTab ? faults : 0,
    content: <Content evaluation={evaluation} goTo={goTo} />,
  }));
  return (
    <>
      <div className="drafting relative border-b p-3 lg:h-[56%] lg:shrink-0">
        <Diagram
          design={design}
          flagged={errorsOf(evaluation).map(({ path }) => path)}
          onSelect={goTo}
          className="h-[50dvh] w-full lg:h-full"
        />
        <div className="bg-panel pointer-events-none max-w-40 sm:absolute sm:top-3 sm:right-3 max-sm:hidden [&>span]:max-w-full">
          <Stamp verdict={legal ? 'legal' : 'illegal'} label={ruleset.label} />
        </div>
      </div>
      <div className="min-h-0 lg:overflow-y-auto">
        <Tabs label="Inspection" tabs={tabs} />
      </div>
    </>
  );
});

function PhoneBar({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const { anchors } = useSession();
  const [open, setOpen] = useState(false);
  const errors = errorsOf(evaluation).length;
  const goTo = (path: Path): void => {
    setOpen(false);
    requestAnimationFrame(() => anchors.reveal(path));
  };
  return (
    <div className="bg-panel sticky bottom-0 z-20 -mx-3 border-t shadow-[0_-2px_8px_#0002] sm:-mx-6">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex w-full items-center justify-between gap-3 px-3 py-2 text-sm font-medium -outline-offset-2"
      >
        <Stamp size="sm" verdict={evaluation.legal ? 'legal' : 'illegal'} label={evaluation.ruleset.label} />{' '}
        <span className="flex items-center gap-1.5 text-right">
          Diagram and {errors > 0 ? plural(errors, 'error') : 'findings'} <Icon name="up" />
        </span>
      </button>
      {open && (
        <Dialog bare title={evaluation.legal ? 'Legal' : 'Not legal'} onClose={() => setOpen(false)}>
          <div className="overflow-y-auto overscroll-contain">
            <Report evaluation={evaluation} goTo={goTo} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** The diagram, the verdict and the tabs. Drawing and trying fixes wait until the form has answered the edit. */
export function Inspection(): ReactNode {
  const { anchors } = useSession();
  const evaluation = useDeferredValue(useEvaluation());
  const wide = useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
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
          : 'The design is legal.'}
      </p>
    </>
  );
}
