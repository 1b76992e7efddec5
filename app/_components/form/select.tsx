import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './icon';

export interface Choice<Value extends string> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: Value;
  choices: readonly Choice<Value>[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  choices,
  onChange,
  className = '',
  ...rest
}: SelectProps<Value>): ReactNode {
  return (
    <span className={`relative inline-flex max-w-full ${className}`}>
      <select
        className="control w-full appearance-none truncate pr-8! font-medium"
        onChange={({ target }) => onChange(target.value as Value)}
        {...rest}
      >
        {choices.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
      <Icon name="down" className="text-muted pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2" />
    </span>
  );
}
