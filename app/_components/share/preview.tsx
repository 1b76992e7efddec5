import type { ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Panel } from '@/app/_components/ui/panel';
import { SheetContents } from '@/app/_components/vehicle/sheet-view';
import { checkReading } from '@/lib/notation/check-text';
import { looksLikeJson, vehicleOf, type InputVehicle } from '@/lib/notation/input';
import type { Evaluation } from '@/lib/report/evaluate';

interface PreviewProps {
  evaluation: Evaluation;
  /** For a vehicle read from text: what its sheet will keep. */
  own?: InputVehicle;
  onClose: () => void;
}

export function Preview({
  evaluation: { design, ruleset },
  own = vehicleOf(design),
  onClose,
}: PreviewProps): ReactNode {
  // An option's text is JSON, which only repeats the page.
  const foot = own.text && (!looksLikeJson(own.text) || own.variants.length > 0) && (
    <Panel title="Its text" aside="A reader gets this on checking it under other rules">
      <p className="text-sm wrap-anywhere whitespace-pre-wrap normal-nums">{own.text}</p>
    </Panel>
  );
  return (
    <Dialog title="What a reader will see" wide onClose={onClose}>
      <div className="-m-4">
        <SheetContents report={checkReading(own, ruleset)} ruleset={ruleset} origin="" foot={foot} />
      </div>
    </Dialog>
  );
}
