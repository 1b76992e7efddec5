import { useEffect, useState, type ReactNode } from 'react';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import type { Printable } from './pdf-button';

const Printer = dialogOnDemand(async () => (await import('./printer')).Printer);

/** The sheet's code is wanted before the browser's own Print, which cannot wait for it, but after the page is usable. */
const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown'];

interface PrintControlProps {
  vehicle: () => Printable;
  /** How long the download waits for a sign of use. */
  waitMs?: number;
}

/** A Print button. While it is on the page, the browser's own Print gives the record sheet too. */
export function PrintControl({ vehicle, waitMs = 600 }: PrintControlProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    if (ready) return;
    const listening = new AbortController();
    const download = (): void => void Printer.preload().then(setReady);
    const timer = setTimeout(download, waitMs);
    // After a failure, each press tries again.
    for (const type of SIGNS_OF_USE)
      addEventListener(type, download, { signal: listening.signal, once: type === 'pointermove' });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [ready, waitMs]);
  return (
    <>
      <Button className="min-h-9!" onClick={() => setOpen(true)}>
        Print
      </Button>
      {(ready || open) && <Printer vehicle={vehicle} open={open} onClose={() => setOpen(false)} />}
    </>
  );
}
