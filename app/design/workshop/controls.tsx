import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { NumberInput } from '@/app/_components/form/number-input';
import { Select } from '@/app/_components/form/select';
import { capitalized } from '@/lib/stats/words';
import type { Demands } from '@/lib/workshop/demands';

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className="grid gap-0.5">
      <span className="caption">{label}</span>
      <div className="flex flex-wrap items-center gap-x-3">{children}</div>
    </div>
  );
}

export function Controls({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-end gap-x-3 gap-y-2">{children}</div>;
}

export function SmallPrint({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-muted text-xs normal-nums">{children}</p>;
}

interface LocksProps<Value extends string> {
  label: string;
  all: readonly Value[];
  locked: readonly Value[];
  onChange: (locked: Value[]) => void;
}

export function Locks<Value extends string>({ label, all, locked, onChange }: LocksProps<Value>): ReactNode {
  return (
    <Labelled label={label}>
      {all.map((value) => (
        <Checkbox
          key={value}
          checked={locked.includes(value)}
          onChange={(on) => onChange(on ? [...locked, value] : locked.filter((other) => other !== value))}
        >
          {capitalized(value)}
        </Checkbox>
      ))}
    </Labelled>
  );
}

const MOST = 9_999;

const DEMANDS: Readonly<Record<keyof Demands, { caption: string; label: string; usual?: number[] }>> = {
  acceleration: { caption: 'Min accel', label: 'Least acceleration', usual: [5, 10, 15, 20] },
  hc: { caption: 'Min HC', label: 'Least HC', usual: [1, 2, 3, 4, 5, 6] },
  topSpeed: { caption: 'Min mph', label: 'Least top speed in mph' },
  range: { caption: 'Min range, mi', label: 'Least range in miles' },
};

interface DemandProps {
  demand: keyof Demands;
  demands: Demands;
  onChange: (demands: Demands) => void;
}

export function DemandField({ demand, demands, onChange }: DemandProps): ReactNode {
  const { caption, label, usual } = DEMANDS[demand];
  const value = demands[demand];
  const set = (next: number | undefined): void => onChange({ ...demands, [demand]: next });
  const steps = [...new Set([...(usual ?? []), ...(value === undefined ? [] : [value])])].sort((a, b) => a - b);
  return (
    <Labelled label={caption}>
      {usual ? (
        <Select
          aria-label={label}
          value={String(value ?? '')}
          choices={[
            { value: '', label: 'Any' },
            ...steps.map((step) => ({ value: String(step), label: String(step) })),
          ]}
          onChange={(chosen) => set(chosen ? Number(chosen) : undefined)}
        />
      ) : (
        <NumberInput decimal label={label} value={value ?? 0} max={MOST} onChange={(next) => set(next || undefined)} />
      )}
    </Labelled>
  );
}
