'use client';

import { useState, type ReactNode } from 'react';
import { NumberInput } from '@/app/_components/form/number-input';
import { rangeRefusal } from '@/app/_components/form/number-text';
import { Select } from '@/app/_components/form/select';
import { USUAL_DIVISIONS } from '@/lib/ruleset/packs';

const RANGE = { min: 0.1, max: 9_999, decimal: true };
const FIRST_OTHER = 40;

const CHOICES = [
  { value: '', label: 'No budget' },
  ...USUAL_DIVISIONS.map((division) => ({ value: String(division), label: `Division ${division}` })),
  { value: 'other', label: 'Other division' },
];

function check(budget: number): string | null {
  const refusal = rangeRefusal(budget, RANGE);
  return refusal && `The budget is in thousands of dollars. ${refusal}`;
}

interface DivisionFieldProps {
  division: number | null;
  onChange: (division: number | null, amends?: boolean) => void;
}

export function DivisionField({ division, onChange }: DivisionFieldProps): ReactNode {
  const [wantsOther, setWantsOther] = useState(false);
  const other = division !== null && (wantsOther || !USUAL_DIVISIONS.some((usual) => usual === division));
  const choose = (value: string): void => {
    setWantsOther(value === 'other');
    if (value === 'other') onChange(division ?? FIRST_OTHER);
    else onChange(value ? Number(value) : null);
  };
  const enter = (value: number, amends: boolean): void => {
    // Typing 150 passes through 15, and the field must not vanish there.
    setWantsOther(true);
    onChange(value, amends);
  };

  return (
    <>
      <Select
        aria-label="Division"
        className="shrink-0"
        value={other ? 'other' : String(division ?? '')}
        choices={CHOICES}
        onChange={choose}
      />
      {other && (
        <NumberInput
          label="Budget in thousands of dollars"
          value={division}
          thousands={false}
          check={check}
          onChange={enter}
          {...RANGE}
        />
      )}
    </>
  );
}
