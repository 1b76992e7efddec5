import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { Button } from '@/app/_components/ui/button';
import { ToneIcon } from '@/app/_components/ui/tone-icon';
import { COMPARED } from '@/lib/garage/compare';
import type { GarageState } from './use-garage';

const BAR = 'bg-panel mt-2 flex items-center gap-2 rounded-sm border py-1.5 pr-1.5 pl-3 text-sm shadow-lg';
const TEXT = 'min-w-0 grow wrap-anywhere';

interface TrayProps {
  garage: GarageState;
  /** How many designs are ticked for comparison. */
  chosen: number;
  onCompare: () => void;
  onClear: () => void;
}

/** What just happened and what can be done next, in view however long the list is. */
export function Tray({
  garage: { outcome, deleted, undo, dismiss },
  chosen,
  onCompare,
  onClear,
}: TrayProps): ReactNode {
  const failed = outcome?.tone === 'error';
  return (
    <div className="sticky bottom-3 z-10 mx-auto max-w-xl print:hidden">
      <div aria-live="polite">
        {outcome && (
          <div data-outcome className={`${BAR} ${failed ? 'border-bad' : 'border-ink'}`}>
            <ToneIcon tone={outcome.tone} />
            <p role={failed ? 'alert' : undefined} className={TEXT}>
              {outcome.text}
            </p>
            <IconButton icon="close" label="Dismiss" onClick={dismiss} />
          </div>
        )}
        {deleted && (
          <div key={deleted} className={`${BAR} border-ink`}>
            <p className={TEXT}>{deleted} was deleted.</p>
            {/* The button that had the focus has gone with its card. */}
            <Button size="sm" variant="primary" autoFocus onClick={undo}>
              Undo
            </Button>
            {!outcome && <IconButton icon="close" label="Dismiss" onClick={dismiss} />}
          </div>
        )}
      </div>
      {chosen > 0 && (
        <div className={`${BAR} border-ink`}>
          <p className={TEXT}>
            {chosen < COMPARED.fewest
              ? 'Tick another design to compare.'
              : `${chosen} ticked, of up to ${COMPARED.most}.`}
          </p>
          <Button size="sm" variant="primary" disabled={chosen < COMPARED.fewest} onClick={onCompare}>
            Compare
          </Button>
          <IconButton icon="close" label="Untick all" onClick={onClear} />
        </div>
      )}
    </div>
  );
}
