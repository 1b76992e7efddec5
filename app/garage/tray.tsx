import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { ToneIcon } from '@/app/_components/ui/tone-icon';
import { BAR, BAR_TEXT, UndoBar } from '@/app/_components/ui/undo-bar';
import { COMPARED } from '@/lib/garage/compare';
import type { GarageState } from './use-garage';

interface TrayProps {
  garage: GarageState;
  /** The ids of the designs that are ticked. */
  ticked: readonly string[];
  onCompare: () => void;
  onClear: () => void;
}

/** What just happened and what can be done next, in view however long the list is. */
export function Tray({
  garage: { outcome, deleted, undo, dismiss },
  ticked,
  onCompare,
  onClear,
}: TrayProps): ReactNode {
  const chosen = ticked.length;
  const failed = outcome?.tone === 'error';
  return (
    <div className="sticky bottom-3 z-10 mx-auto max-w-xl print:hidden">
      <div aria-live="polite">
        {outcome && (
          <div data-outcome className={`${BAR} ${failed ? 'border-bad' : 'border-ink'}`}>
            <ToneIcon tone={outcome.tone} />
            <p role={failed ? 'alert' : undefined} className={BAR_TEXT}>
              {outcome.text}
            </p>
            <IconButton icon="close" label="Dismiss" onClick={dismiss} />
          </div>
        )}
        {deleted && (
          <UndoBar key={deleted} onUndo={undo} onDismiss={outcome ? undefined : dismiss}>
            {deleted} was deleted.
          </UndoBar>
        )}
      </div>
      {chosen > 0 && (
        <div className={`${BAR} border-ink flex-wrap`}>
          <p className={`${BAR_TEXT} max-sm:basis-full`}>
            {chosen < COMPARED.fewest
              ? 'Tick another design to compare.'
              : `${chosen} ticked, of up to ${COMPARED.most}.`}
          </p>
          <Button size="sm" variant="primary" disabled={chosen < COMPARED.fewest} onClick={onCompare}>
            Compare
          </Button>
          <ButtonLink size="sm" href={`/arena?${new URLSearchParams(ticked.map((id) => ['design', id]))}`}>
            Fight in the arena
          </ButtonLink>
          <IconButton icon="close" label="Untick all" onClick={onClear} />
        </div>
      )}
    </div>
  );
}
