'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { downloadFile } from '@/app/_components/ui/download';
import { Notice } from '@/app/_components/ui/notice';
import { callApi } from '@/app/_storage/api';
import { displayName } from '@/lib/design/queries';
import type { Evaluation } from '@/lib/report/evaluate';
import { pdfFileName } from '@/lib/sheet/file-name';
import type { PrintOptions } from '@/lib/sheet/options';
import type { RecordSheet } from '@/lib/sheet/pages';
import { queryOf } from './options';

export interface Printable extends Pick<Evaluation, 'design' | 'ruleset'> {
  /** For an event's entry: what its sheet adds, and how to have the server draw it. */
  readonly entered?: Pick<RecordSheet, 'player' | 'refereeNote' | 'entry'> & {
    fetchPdf(query: string): Promise<Response>;
  };
}

async function downloadPdf(
  { design, ruleset: { rules, division }, entered }: Printable,
  options: PrintOptions,
): Promise<void> {
  const response = await (entered?.fetchPdf(`${queryOf(options)}`) ??
    callApi(`sheet-pdf?${queryOf(options)}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ design, rules, division }),
    }));
  downloadFile(pdfFileName(entered?.player ?? displayName(design), options.view), await response.blob());
}

/** Has the server draw a design. Nothing is shared or stored. */
export function PdfButton({ vehicle, options }: { vehicle: Printable; options: PrintOptions }): ReactNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const download = (): void => {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    downloadPdf(vehicle, options)
      .catch(({ message }: Error) => setProblem(message))
      .finally(() => setBusy(false));
  };
  return (
    <>
      <Button aria-busy={busy} onClick={download}>
        {busy ? 'Drawing…' : 'Download PDF'}
      </Button>
      {problem && (
        <Notice tone="error" className="order-last w-full">
          No PDF was made. {problem} Your browser’s Print can still print the sheet, or save it as a PDF.
        </Notice>
      )}
    </>
  );
}
