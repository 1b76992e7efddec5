import type { ComponentProps, ReactNode } from 'react';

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
    <select
      className={`control max-w-full ${className}`}
      onChange={({ target }) => onChange(target.value as Value)}
      {...rest}
    >
      {choices.map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ))}
    </select>
  );
}
