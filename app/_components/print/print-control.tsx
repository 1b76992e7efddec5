import { useEffect, useState, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import type { Printable } from './pdf-button';

const Printer = onDemand(async () => (await import('./printer')).Printer);

/** The sheet's code waits until the page has had its turn on the network. */
const LOAD_AFTER_MS = 600;

/** A Print button. While it is on the page, the browser's own Print gives the record sheet too. */
export function PrintControl({ vehicle }: { vehicle: () => Printable }): ReactNode {
  const [open, setOpen] = useState(false);
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), LOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <Button className="min-h-9!" onClick={() => setOpen(true)}>
        Print
      </Button>
      {(due || open) && <Printer vehicle={vehicle} open={open} onClose={() => setOpen(false)} />}
    </>
  );
}
