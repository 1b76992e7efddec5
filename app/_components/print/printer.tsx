'use client';

import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { checkDesign } from '@/lib/notation/check';
import type { PrintOptions } from '@/lib/sheet/options';
import { pageMarkup } from '@/lib/sheet/page/markup';
import { sheetPages } from '@/lib/sheet/pages';
import { rememberedOptions, rememberOptions } from './options';
import { PrintOnly } from './pages';
import type { Printable } from './pdf-button';
import { PrintDialog } from './print-dialog';

/** Whether the browser is printing. It takes its picture of the page as soon as the event is over. */
function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listening);
    addEventListener('afterprint', () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return printing;
}

interface PrinterProps {
  /** Asked for only when there is something to draw, so that edits cost nothing here. */
  vehicle: () => Printable;
  /** Whether the dialog is shown. The browser's own Print gives the record sheet either way. */
  open: boolean;
  onClose: () => void;
}

function Sheets({ vehicle: current, open, onClose }: PrinterProps): ReactNode {
  const [vehicle] = useState(current);
  // A painted or entered vehicle's counters start in its own colour, and leave alone the colour that is remembered for the others.
  const painted = vehicle.design.paint !== undefined || vehicle.entered !== undefined;
  const [options, setOptions] = useState<PrintOptions>(() => ({
    ...rememberedOptions(),
    ...(painted && { colour: undefined }),
  }));
  const pages = useMemo(() => {
    const { design, ruleset, entered } = vehicle;
    return sheetPages({ report: checkDesign(design, ruleset), ruleset, ...entered }, options).map((page) =>
      pageMarkup(page),
    );
  }, [vehicle, options]);
  const onChange = (chosen: PrintOptions): void => {
    setOptions(chosen);
    rememberOptions(painted ? { ...chosen, colour: rememberedOptions().colour } : chosen);
  };
  return (
    <>
      {createPortal(<PrintOnly pages={pages} />, document.body)}
      {open && <style>{`@page { size: ${options.paper}; }`}</style>}
      {open && <PrintDialog {...{ vehicle, pages, options, onChange, onClose }} />}
    </>
  );
}

export function Printer(props: PrinterProps): ReactNode {
  return (usePrinting() || props.open) && <Sheets {...props} />;
}
