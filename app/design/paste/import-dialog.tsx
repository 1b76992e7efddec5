import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { MarkedText } from '@/app/_components/reading/marked-text';
import { PasteBox } from '@/app/_components/reading/paste-box';
import { displayName } from '@/lib/design/queries';
import { parseInput, type Vehicle } from '@/lib/notation/input';
import { useRuleset } from '../session/context';

interface ImportDialogProps {
  pasted: string;
  onImport: (vehicle: Vehicle) => void;
  onClose: () => void;
}

export function ImportDialog({ pasted, onImport, onClose }: ImportDialogProps): ReactNode {
  const ruleset = useRuleset();
  const [text, setText] = useState(pasted);
  const read = useDeferredValue(text);
  const input = useMemo(() => parseInput(read, ruleset), [read, ruleset]);
  const vehicles = input.ok ? input.vehicles : [];
  const toMend = vehicles.length === 1 && vehicles.find(({ unread, end }) => unread.length > 0 && end > 0);

  return (
    <Dialog title="Import" onClose={onClose}>
      <div className="space-y-3">
        <PasteBox text={text} onChange={setText} className="h-40" />
        {!input.ok && read.trim() && <Notice tone="warning">{input.message}</Notice>}
        {toMend && <MarkedText text={read} reading={toMend} onText={setText} />}
        <p className="text-muted border-t pt-3 text-sm">
          {vehicles.length > 1 ? 'Choose one. It' : 'The vehicle'} takes the place of the open design, and Undo brings
          that back.
        </p>
        <div className="flex flex-wrap gap-2 empty:hidden">
          {vehicles.map((vehicle, index) => (
            <Button
              key={index}
              variant={vehicles.length === 1 ? 'primary' : 'plain'}
              className="wrap-anywhere"
              onClick={() => onImport(vehicle)}
            >
              Import {displayName(vehicle.design)}
            </Button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
