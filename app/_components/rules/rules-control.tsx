'use client';

import { useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Icon } from '@/app/_components/form/icon';
import { onDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import { packsOnly } from '@/lib/ruleset/house-terms';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { DivisionField } from './division-field';
import { PackFields } from './pack-fields';
import { rememberRules, type ChosenRules } from './remembered';

const HouseChanges = onDemand(async () => (await import('./house-changes')).HouseChanges);

interface RulesControlProps {
  value: ChosenRules;
  onChange: (value: ChosenRules) => void;
  className?: string;
}

/** The rules and the division. Each choice is remembered: start a page from `rememberedRules()`. */
export function RulesControl({ value: { rules, division }, onChange, className = '' }: RulesControlProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { label } = resolveRuleset({ rules });
  const packs = packsOnly(rules);
  const terms = rules.slice(packs.length);
  const change = (part: Partial<ChosenRules>): void => {
    const next = { rules, division, ...part };
    rememberRules(next);
    onChange(next);
  };

  return (
    <div className={`flex min-w-0 items-center max-sm:flex-wrap gap-2 ${className}`}>
      <button
        type="button"
        aria-haspopup="dialog"
        title={label}
        onClick={() => setOpen(true)}
        className="control flex grow items-center gap-2 max-sm:basis-44"
      >
        <span className="text-muted">Rules:</span> <span className="grow truncate text-left font-medium">{label}</span>
        <Icon name="down" />
      </button>
      <div className="flex shrink-0 items-center gap-2">
        <DivisionField division={division} onChange={(next) => change({ division: next })} />
      </div>
      {open && (
        <Dialog title="Rules" onClose={() => setOpen(false)}>
          <PackFields rules={packs} onChange={(next) => change({ rules: next + terms })} />
          {terms && (
            <div className="mt-4 space-y-2">
              <p className="caption">An event’s house changes</p>
              <HouseChanges rules={rules} />
              <Button size="sm" onClick={() => change({ rules: packs })}>
                Drop the house changes
              </Button>
            </div>
          )}
          <div className="mt-4 flex justify-end">
            <Button variant="primary" onClick={() => setOpen(false)}>
              Done
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
