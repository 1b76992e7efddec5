'use client';

import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { REPEATS } from '@/app/_components/ui/double-tap';
import { Icon } from './icon';

export interface NumberInputProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  /** Takes fractions, and has no steppers. */
  decimal?: boolean;
  /** Shown while what is typed has not been accepted as the value. */
  error?: string;
  /** Called on every keystroke, with NaN for what is not a number. */
  onChange: (value: number) => void;
}

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

function read(text: string): number {
  // A comma is taken only as a thousands separator: "1,5" is not read as 15.
  const digits = text.trim().replace(/,(?=\d{3}(\D|$))/g, '');
  return /^-?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : NaN;
}

function Stepper({ icon, label, onClick }: { icon: 'plus' | 'minus'; label: string; onClick: () => void }): ReactNode {
  return (
    <button
      type="button"
      {...REPEATS}
      tabIndex={-1}
      aria-label={label}
      onClick={onClick}
      className="text-muted hover:bg-sunken hover:text-ink grid w-7 shrink-0 touch-manipulation place-items-center pointer-coarse:w-9"
    >
      <Icon name={icon} className="size-3!" />
    </button>
  );
}

/** It keeps what is typed until it loses focus. Left empty it falls to its least; left wrong, to its last value. */
export function NumberInput({
  label,
  value,
  min = 0,
  max,
  decimal = false,
  error,
  onChange,
}: NumberInputProps): ReactNode {
  const errorId = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [known, setKnown] = useState(value);
  if (value !== known) {
    setKnown(value);
    // An undo or a fix has changed it from outside.
    if (typed !== null && read(typed) !== value) setTyped(null);
  }
  const wrong = typed !== null && typed.trim() !== '' && read(typed) !== value && error !== undefined;

  const settle = (next: number): void => {
    setTyped(null);
    onChange(Math.min(max, Math.max(min, next)));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    settle(Math.round((value + step * (event.shiftKey ? 10 : 1)) * 1000) / 1000);
  };

  return (
    <span className="relative inline-flex shrink-0">
      <span
        className={`control outline-accent flex overflow-hidden p-0! -outline-offset-1 has-[input:focus-visible]:outline-2 ${wrong ? 'border-bad! outline-bad!' : ''}`}
      >
        {!decimal && <Stepper icon="minus" label={`Decrease ${label}`} onClick={() => settle(value - 1)} />}
        <input
          role="spinbutton"
          inputMode={decimal ? 'decimal' : 'numeric'}
          autoComplete="off"
          aria-label={label}
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-invalid={wrong}
          aria-describedby={wrong ? errorId : undefined}
          value={typed ?? value}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(read(target.value));
          }}
          onBlur={() => typed !== null && settle(typed.trim() === '' ? min : value)}
          onKeyDown={onKeyDown}
          className={`font-medium outline-none ${decimal ? 'w-20 px-2.5 text-right' : `text-center ${max > 9999 ? 'w-12' : 'w-10'}`}`}
        />
        {!decimal && <Stepper icon="plus" label={`Increase ${label}`} onClick={() => settle(value + 1)} />}
      </span>
      {wrong && (
        <span
          id={errorId}
          role="alert"
          className="bg-bad text-on-accent absolute top-full left-0 z-10 mt-1 w-36 rounded-sm px-2 py-1 text-xs"
        >
          {error}
        </span>
      )}
    </span>
  );
}
