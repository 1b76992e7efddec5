import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { InputMender } from '@/app/_components/reading/input-mender';
import { PasteBox } from '@/app/_components/reading/paste-box';
import { displayName } from '@/lib/design/queries';
import { parseInput, withVariants, type InputVehicle } from '@/lib/notation/input';
import { useRuleset } from '../session/context';

interface ImportDialogProps {
  pasted: string;
  onImport: (vehicle: InputVehicle) => void;
  onClose: () => void;
}

export function ImportDialog({ pasted, onImport, onClose }: ImportDialogProps): ReactNode {
  const ruleset = useRuleset();
  const [text, setText] = useState(pasted);
  const read = useDeferredValue(text);
  const input = useMemo(() => parseInput(read, ruleset), [read, ruleset]);
  const vehicles = withVariants(input.ok ? input.vehicles : []);

  return (
    <Dialog title="Import" onClose={onClose}>
      <div className="space-y-3">
        <PasteBox text={text} onChange={setText} className="h-40" />
        <InputMender text={read} input={input} ruleset={ruleset} onText={setText} />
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
