'use client';

import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { BigButton } from './big-button';

interface RollFieldProps {
  label: string;
  dice?: number;
  sides?: number;
  /** Called with the total of the dice, once it is entered or rolled. */
  onRoll: (total: number) => void;
}

export function rollDice(dice: number, sides = 6): number[] {
  return Array.from({ length: dice }, () => 1 + Math.floor(Math.random() * sides));
}

export function rollTotal(dice: number, sides = 6): number {
  return rollDice(dice, sides).reduce((sum, die) => sum + die, 0);
}

/** Real dice come first: type their total, or have them rolled. */
export function RollField({ label, dice = 1, sides = 6, onRoll }: RollFieldProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const most = dice * sides;
  const give = (total: number): void => {
    setTyped('');
    setRefused(false);
    onRoll(total);
  };
  const enter = (): void => {
    const total = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
    if (total >= dice && total <= most) give(total);
    else setRefused(true);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    enter();
  };

  return (
    <div role="group" aria-label={`${label}: type it or roll`} className="grid gap-1">
      <label htmlFor={id} className="caption">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          inputMode="numeric"
          enterKeyHint="done"
          autoComplete="off"
          placeholder={`${dice}–${most}`}
          aria-invalid={refused}
          aria-describedby={refused ? `${id}-error` : undefined}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setRefused(false);
          }}
          onKeyDown={onKeyDown}
          className="control min-h-12! w-20 grow text-center text-xl! font-semibold"
        />
        <BigButton variant="primary" onClick={enter}>
          Enter
        </BigButton>
        <BigButton onClick={() => give(rollTotal(dice, sides))}>
          Roll {dice}d{sides}
        </BigButton>
      </div>
      {refused && (
        <p id={`${id}-error`} role="alert" className="text-bad text-sm">
          Enter a whole number from {dice} to {most}.
        </p>
      )}
    </div>
  );
}
