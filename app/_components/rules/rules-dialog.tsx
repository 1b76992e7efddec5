import type { ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { onDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import { packsOnly } from '@/lib/ruleset/house-terms';
import { PackFields } from './pack-fields';

const HouseChanges = onDemand(async () => (await import('./house-changes')).HouseChanges);

interface RulesDialogProps {
  rules: string;
  onChange: (rules: string) => void;
  onClose: () => void;
}

export function RulesDialog({ rules, onChange, onClose }: RulesDialogProps): ReactNode {
  const packs = packsOnly(rules);
  const terms = rules.slice(packs.length);
  return (
    <Dialog title="Rules" onClose={onClose}>
      <PackFields rules={packs} onChange={(next) => onChange(next + terms)} />
      {terms && (
        <div className="mt-4 space-y-2">
          <p className="caption">An event’s house changes</p>
          <HouseChanges rules={rules} />
          <Button size="sm" onClick={() => onChange(packs)}>
            Drop the house changes
          </Button>
        </div>
      )}
      <div className="mt-4 flex justify-end">
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
