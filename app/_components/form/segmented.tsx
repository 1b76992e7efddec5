import { useId, type ReactNode } from 'react';
import type { Choice } from './select';

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  choices: readonly Choice<Value>[];
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as one bar. */
export function Segmented<Value extends string>({ label, value, choices, onChange }: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="bg-sunken flex w-fit gap-0.5 rounded-sm p-0.5 text-sm">
      {choices.map((choice) => (
        <label
          key={choice.value}
          className="text-muted has-checked:bg-panel has-checked:text-ink has-checked:border-muted/55 outline-accent relative flex min-h-7 items-center rounded-xs border border-transparent px-2.5 font-medium whitespace-nowrap has-focus-visible:outline-2 pointer-coarse:min-h-9"
        >
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {choice.label}
        </label>
      ))}
    </div>
  );
}
