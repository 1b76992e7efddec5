import type { ReactNode } from 'react';
import { NumberInput, type NumberInputProps } from '@/app/_components/form/number-input';
import type { Change } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { useSession } from '../session/context';
import { setting, type At } from '../session/paths';

interface NumberFieldProps extends Omit<NumberInputProps, 'max' | 'onChange'> {
  at: At;
  max?: number;
  /** The word after it, such as "points". */
  unit?: string;
  /** Where setting the path is not enough. */
  change?: (value: number) => Change;
}

export function NumberField({
  at,
  max = LIMITS.count,
  unit,
  change = (value) => setting(at, value),
  ...input
}: NumberFieldProps): ReactNode {
  const { type } = useSession();
  return (
    <span className="inline-flex items-center gap-1.5">
      <NumberInput {...input} max={max} onChange={(value, amends) => type(at, change(value), amends)} />
      {unit && <span className="text-muted text-sm">{unit}</span>}
    </span>
  );
}
