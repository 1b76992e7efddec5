'use client';

import type { ReactNode } from 'react';
import { rangeRefusal } from '@/app/_components/form/number-text';
import { NumberEntry } from './number-entry';

interface RollFieldProps {
  label: string;
  dice?: number;
  sides?: number;
  /** Called with the total of the dice, once it is entered or rolled. */
  onRoll: (total: number) => void;
  /** Asks for the roll, where this browser may not make it. */
  rollElsewhere?: () => void;
}

export function rollDice(dice: number, sides = 6): number[] {
  return Array.from({ length: dice }, () => 1 + Math.floor(Math.random() * sides));
}

export function rollTotal(dice: number, sides = 6): number {
  return rollDice(dice, sides).reduce((sum, die) => sum + die, 0);
}

/** Real dice come first: type their total, or have them rolled. */
export function RollField({ label, dice = 1, sides = 6, onRoll, rollElsewhere }: RollFieldProps): ReactNode {
  const range = { min: dice, max: dice * sides };
  return (
    <div role="group" aria-label={`${label}: type it or roll`}>
      <NumberEntry
        label={label}
        labelClass="caption"
        placeholder={`${range.min}–${range.max}`}
        button="Enter"
        check={(total) => rangeRefusal(total, range)}
        onEnter={onRoll}
        instead={{ button: `Roll ${dice}d${sides}`, value: rollElsewhere ?? (() => rollTotal(dice, sides)) }}
      />
    </div>
  );
}
