import { memo, useDeferredValue, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import {
  parseDismissals,
  setDismissed,
  storedDismissals,
  subscribeToDismissals,
} from '@/app/_storage/dismissed-advice';
import { adviceFor, type Advice } from '@/lib/report/advice';
import { useAutosaver } from '../autosave-context';
import type { TabProps } from './findings-tab';
import { FixButton, focusPanel } from './fix-button';

function useDismissals(): [string[], (key: string, dismissed: boolean) => void] {
  const autosave = useAutosaver();
  const id = useSyncExternalStore(autosave.subscribe, () => autosave.state.id);
  const stored = useSyncExternalStore(subscribeToDismissals, () => storedDismissals(id));
  const set = (key: string, dismissed: boolean): void => {
    setDismissed(id, key, dismissed);
    // A reload returns only to a design that is saved.
    if (autosave.state.status === 'untouched') void autosave.save();
  };
  return [parseDismissals(stored), set];
}

/** Trying fixes is the slow part. In a component for each piece of advice, React can stop between them for a key. */
function Fixes({ advice }: { advice: Advice }): ReactNode {
  return advice.fixes.map((fix, index) => <FixButton key={`${fix.label} ${index}`} fix={fix} />);
}

const List = memo(function List({ evaluation, goTo }: TabProps): ReactNode {
  const all = useMemo(() => adviceFor(evaluation), [evaluation]);
  const [dismissals, setDismissal] = useDismissals();
  if (all.length === 0) return null;
  const open = all.filter(({ key }) => !dismissals.includes(key));
  const dismissed = all.filter(({ key }) => dismissals.includes(key));
  const toggle = (label: string, { key, message }: Advice, to: boolean): ReactNode => (
    <Button
      size="sm"
      variant="quiet"
      className="-my-1.5 shrink-0"
      aria-label={`${label}: ${message}`}
      onClick={({ currentTarget }) => {
        focusPanel(currentTarget);
        setDismissal(key, to);
      }}
    >
      {label}
    </Button>
  );
  return (
    <section aria-label="Advice" className="mt-3 space-y-3 border-t pt-3 text-sm normal-nums">
      <header className="flex flex-wrap items-baseline gap-x-3">
        <h2 className="caption">Advice</h2>
        <p className="text-muted text-xs">No rule asks for this, and the verdict ignores it.</p>
      </header>
      <ul className="space-y-4 empty:hidden">
        {open.map((advice) => (
          <li key={advice.key} data-advice={advice.kind} className="border-l-2 pl-3">
            <div className="flex items-start justify-between gap-2">
              <p className="min-w-0 wrap-anywhere">{advice.message}</p>
              {toggle('Dismiss', advice, true)}
            </div>
            <div className="mt-2 flex flex-wrap gap-2">
              <Fixes advice={advice} />
              <Button size="sm" variant="quiet" onClick={() => goTo(advice.path)}>
                Go to the field
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {dismissed.length > 0 && (
        <details>
          <summary className="text-muted hover:text-ink py-2.5 font-medium">{dismissed.length} dismissed</summary>
          <ul className="space-y-4 pt-1.5">
            {dismissed.map((advice) => (
              <li key={advice.key} className="text-muted flex items-start justify-between gap-2 border-l-2 pl-3">
                <p className="min-w-0 wrap-anywhere">{advice.message}</p>
                {toggle('Bring back', advice, false)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
});

/** Advice waits for the findings, as they wait for the form. */
export function AdviceList({ evaluation, goTo }: TabProps): ReactNode {
  return <List evaluation={useDeferredValue(evaluation)} goTo={goTo} />;
}
