'use client';

import { useState, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { DivisionField } from './division-field';
import { rememberRules, type ChosenRules } from './remembered';

const RulesDialog = dialogOnDemand(async () => (await import('./rules-dialog')).RulesDialog);

interface RulesControlProps {
  value: ChosenRules;
  onChange: (value: ChosenRules, amends?: boolean) => void;
  className?: string;
}

/** The rules and the division. Each choice is remembered: start a page from `rememberedRules()`. */
export function RulesControl({ value: { rules, division }, onChange, className = '' }: RulesControlProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { label } = resolveRuleset({ rules });
  const change = (part: Partial<ChosenRules>, amends?: boolean): void => {
    const next = { rules, division, ...part };
    rememberRules(next);
    onChange(next, amends);
  };

  return (
    <div className={`flex min-w-0 items-center max-sm:flex-wrap gap-2 ${className}`}>
      <button
        type="button"
        aria-haspopup="dialog"
        title={label}
        onClick={() => setOpen(true)}
        onPointerEnter={RulesDialog.preload}
        className="control flex grow items-center gap-2 max-sm:basis-44"
      >
        <span className="text-muted">Rules:</span> <span className="grow truncate text-left font-medium">{label}</span>
        <Icon name="down" />
      </button>
      <div className="flex shrink-0 items-center gap-2">
        <DivisionField division={division} onChange={(next, amends) => change({ division: next }, amends)} />
      </div>
      {open && (
        <RulesDialog rules={rules} onChange={(next) => change({ rules: next })} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
