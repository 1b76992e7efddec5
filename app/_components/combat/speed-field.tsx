import type { ReactNode } from 'react';
import { FieldRow } from '@/app/_components/calculators/fields';
import { NumberInput } from '@/app/_components/form/number-input';
import { speedError } from '@/lib/combat/condition';
import { CHART_TOP_SPEED, SPEED_STEP } from '@/lib/stats/driving';

interface SpeedFieldProps {
  label: string;
  value: number;
  onChange: (speed: number) => void;
}

export function SpeedField({ label, ...field }: SpeedFieldProps): ReactNode {
  return (
    <FieldRow label={`${label}, mph`}>
      <NumberInput
        {...field}
        decimal
        label={label}
        max={CHART_TOP_SPEED}
        step={SPEED_STEP}
        check={(mph) => speedError(mph, [0, CHART_TOP_SPEED])}
      />
    </FieldRow>
  );
}
