import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Dialog } from '@/app/_components/form/dialog';
import { Segmented } from '@/app/_components/form/segmented';
import { Button } from '@/app/_components/ui/button';
import { HAS_SERVER } from '@/app/_offline/edition';
import { colourOf, type PrintOptions } from '@/lib/sheet/options';
import { plural } from '@/lib/stats/words';
import { Pages } from './pages';
import { PdfButton, type Printable } from './pdf-button';

const VIEWS = [
  { value: 'record', label: 'Record sheet' },
  { value: 'exterior', label: 'Exterior only' },
] as const;

const PAPERS = [
  { value: 'letter', label: 'Letter' },
  { value: 'a4', label: 'A4' },
] as const;

interface PrintDialogProps {
  vehicle: Printable;
  pages: readonly string[];
  options: PrintOptions;
  onChange: (options: PrintOptions) => void;
  onClose: () => void;
}

export function PrintDialog({ vehicle, pages, options, onChange, onClose }: PrintDialogProps): ReactNode {
  const set = (change: Partial<PrintOptions>): void => onChange({ ...options, ...change });
  const whole = options.view === 'record';
  return (
    <Dialog bare title="Print" onClose={onClose}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 border-b px-4 py-2">
        <Segmented label="What to print" value={options.view} choices={VIEWS} onChange={(view) => set({ view })} />
        <Segmented label="Paper" value={options.paper} choices={PAPERS} onChange={(paper) => set({ paper })} />
        <Checkbox checked={whole && options.ledger} disabled={!whole} onChange={(ledger) => set({ ledger })}>
          Ledger
        </Checkbox>
        <div className="flex items-center gap-2">
          <Checkbox checked={options.counters} onChange={(counters) => set({ counters })}>
            Counters
          </Checkbox>
          <input
            type="color"
            aria-label="Counter colour"
            title="Counter colour"
            value={`#${options.colour ?? vehicle.entered?.entry?.colour ?? colourOf(vehicle.design.paint)}`}
            onChange={({ target }) => set({ colour: target.value.slice(1), counters: true })}
            className="h-8 w-10 cursor-pointer"
          />
        </div>
      </div>
      <section
        aria-label="Preview"
        tabIndex={0}
        className="bg-sunken space-y-3 overflow-y-auto overscroll-contain p-3 -outline-offset-2"
      >
        <Pages pages={pages} className="shadow-md" />
      </section>
      <div className="flex flex-wrap items-center gap-2 border-t px-4 py-2">
        <p role="status" className="text-muted grow text-sm">
          {plural(pages.length, 'page')}
        </p>
        {HAS_SERVER ? (
          <PdfButton vehicle={vehicle} options={options} />
        ) : (
          <p className="text-muted text-sm">Print can also save a PDF.</p>
        )}
        <Button variant="primary" onClick={() => print()}>
          Print
        </Button>
      </div>
    </Dialog>
  );
}
