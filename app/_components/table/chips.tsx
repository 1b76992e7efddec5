import type { ReactNode } from 'react';
import { BigButton } from './big-button';

interface ChipsProps<Value> {
  label: string;
  /** Shows the label above the choices. */
  captioned?: boolean;
  value: Value;
  choices: readonly (readonly [value: Value, name: string, detail?: string])[];
  onChange: (value: Value) => void;
}

/** One choice among a few, each a target for a thumb. */
export function Chips<Value>({ label, captioned, value, choices, onChange }: ChipsProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap gap-1.5">
      {captioned && <p className="-mb-0.5 w-full text-sm font-medium">{label}</p>}
      {choices.map(([choice, name, detail], index) => (
        <BigButton
          key={index}
          aria-pressed={choice === value}
          className="grow px-2! text-sm"
          detail={detail}
          onClick={() => onChange(choice)}
        >
          {name}
        </BigButton>
      ))}
    </div>
  );
}
