import type { ReactNode } from 'react';
import { Button, buttonClass } from '@/app/_components/ui/button';
import type { PaintId } from '@/lib/design/paint';
import { colourOf } from '@/lib/sheet/options';

const ROW = 'flex min-h-8 items-center gap-2 pointer-coarse:min-h-10';

const EXTRAS = [
  ['qr', 'QR code of this link'],
  ['ledger', 'Ledger page'],
  ['counters', 'Counters'],
] as const;

/** A plain form, so that it works without JavaScript. */
export function PdfMenu({ id, paint }: { id: string; paint?: PaintId }): ReactNode {
  const href = `/v/${id}/sheet.pdf`;
  return (
    <>
      <a href={href} className={buttonClass()}>
        PDF
      </a>
      <details className="sm:relative">
        <summary className={buttonClass()}>Print options</summary>
        <form
          action={href}
          className="bg-panel border-muted/55 absolute z-10 mt-1 space-y-1 rounded-sm border p-3 text-sm shadow-lg max-sm:inset-x-4 sm:w-72"
        >
          <div className="flex gap-2">
            <select name="view" aria-label="What to print" className="control grow">
              <option value="record">Record sheet</option>
              <option value="exterior">Exterior only</option>
            </select>
            <select name="paper" aria-label="Paper" className="control">
              <option value="letter">Letter</option>
              <option value="a4">A4</option>
            </select>
          </div>
          {EXTRAS.map(([name, label]) => (
            <label key={name} className={ROW}>
              <input type="checkbox" name={name} value="true" className="size-4" /> {label}
            </label>
          ))}
          <label className={ROW}>
            <input type="color" name="colour" defaultValue={`#${colourOf(paint)}`} className="h-7 w-10" /> Counter
            colour
          </label>
          <Button type="submit" variant="primary" className="mt-1 w-full">
            Make the PDF
          </Button>
        </form>
      </details>
    </>
  );
}
