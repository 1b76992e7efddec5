import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { NumberInput } from '@/app/_components/form/number-input';
import { Segmented } from '@/app/_components/form/segmented';
import type { Choice } from '@/app/_components/form/select';
import type { InputRange } from '@/lib/play/calculators/inputs';

/** A caption, with its control across from it. The control carries the accessible name. */
export function FieldRow({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-10 flex-wrap items-center justify-between gap-x-3 gap-y-1">
      <span className="text-sm font-medium">{label}</span>
      {children}
    </div>
  );
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** With `slideBy`, a slider goes under it. */
export function RangeField({
  label,
  value,
  range,
  slideBy,
  onChange,
}: FieldProps<number> & { range: InputRange; slideBy?: number }): ReactNode {
  return (
    <div>
      <FieldRow label={label}>
        <NumberInput {...range} label={label} value={range.decimal ? value : Math.floor(value)} onChange={onChange} />
      </FieldRow>
      {slideBy && (
        <input
          type="range"
          aria-label={`Slide: ${label}`}
          min={range.min}
          max={range.max}
          step={slideBy}
          value={value}
          onChange={({ target }) => onChange(target.valueAsNumber)}
          className="block h-8 w-full"
        />
      )}
    </div>
  );
}

export function ChoiceField<Value extends string>(
  props: FieldProps<Value> & { choices: readonly Choice<Value>[] },
): ReactNode {
  return (
    <FieldRow label={props.label}>
      <Segmented {...props} />
    </FieldRow>
  );
}

interface SwitchesProps<Name extends string> {
  labels: Readonly<Record<Name, string>>;
  values: Readonly<Record<NoInfer<Name>, boolean>>;
  onChange: (change: Partial<Record<NoInfer<Name>, boolean>>) => void;
}

export function Switches<Name extends string>({ labels, values, onChange }: SwitchesProps<Name>): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-x-3">
      {(Object.keys(labels) as Name[]).map((name) => (
        <Checkbox
          key={name}
          checked={values[name]}
          onChange={(on) => onChange({ [name]: on } as Record<Name, boolean>)}
        >
          {labels[name]}
        </Checkbox>
      ))}
    </div>
  );
}
