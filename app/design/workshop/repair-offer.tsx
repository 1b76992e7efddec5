import { useRef, useState, type ReactNode } from 'react';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import type { Design } from '@/lib/design/schema';
import { useSession } from '../session/context';

const RepairDialog = dialogOnDemand(async () => (await import('./repair-dialog')).RepairDialog);

/** The way from the findings to Make it legal. */
export function RepairOffer(): ReactNode {
  const { replace } = useSession();
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const accept = (design: Design): void => {
    // The button goes with the errors, and focus must not go with it.
    const panel = button.current?.closest<HTMLElement>('[role=tabpanel]');
    requestAnimationFrame(() => panel?.focus({ preventScroll: true }));
    setOpen(false);
    replace(design);
  };
  return (
    <div className="mb-3">
      <Button ref={button} size="sm" variant="primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Make it legal…
      </Button>
      {open && <RepairDialog onAccept={accept} onClose={() => setOpen(false)} />}
    </div>
  );
}
