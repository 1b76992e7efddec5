import { useEffect, useState, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import type { Printable } from './pdf-button';

const Printer = onDemand(async () => (await import('./printer')).Printer);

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
  const [due, setDue] = useState(false);
  useEffect(() => {
    if (due) return;
    const listening = new AbortController();
    const timer = setTimeout(() => setDue(true), waitMs);
    for (const type of SIGNS_OF_USE) addEventListener(type, () => setDue(true), listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [due, waitMs]);
  return (
    <>
      <Button className="min-h-9!" onClick={() => setOpen(true)}>
        Print
      </Button>
      {/* A download that nobody asked for fails unseen, and Print tries it afresh. */}
      <div key={String(open)} className={open ? 'contents' : 'hidden'}>
        {(due || open) && <Printer vehicle={vehicle} open={open} onClose={() => setOpen(false)} />}
      </div>
    </>
  );
}
