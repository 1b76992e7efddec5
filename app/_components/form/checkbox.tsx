import type { ReactNode } from 'react';

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...state }: CheckboxProps): ReactNode {
  return (
    <label className="has-disabled:text-muted flex min-h-8 w-fit items-center gap-2 text-sm has-enabled:cursor-pointer pointer-coarse:min-h-10">
      <input
        type="checkbox"
        className="size-4 shrink-0"
        onChange={({ target }) => onChange(target.checked)}
        {...state}
      />
      <span>{children}</span>
    </label>
  );
}
