'use client';

import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { NumberBox } from '@/app/_components/form/number-input';
import { readNumber } from '@/app/_components/form/number-text';
import { BigButton } from './big-button';

interface NumberEntryProps {
  label: string;
  labelClass?: string;
  placeholder?: string;
  decimal?: boolean;
  signed?: boolean;
  disabled?: boolean;
  button: string;
  /** Why a number is refused, or null. */
  check: (value: number) => string | null;
  onEnter: (value: number) => void;
  /** A second button, which gives a number in place of what is typed, or has one found elsewhere. */
  instead?: { readonly button: string; readonly value: () => number | void };
}

/** The number field at a thumb's size, for a number that is handed in once and not kept, such as a hit's damage. */
export function NumberEntry({
  label,
  labelClass = 'text-sm font-medium',
  button,
  check,
  onEnter,
  instead,
  ...box
}: NumberEntryProps): ReactNode {
  const id = useId();
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const enter = (value: number): void => {
    const reason = check(value);
    setRefusal(reason);
    if (reason) return;
    setText('');
    onEnter(value);
  };
  const enterInstead = (): void => {
    const value = instead?.value();
    if (typeof value === 'number') enter(value);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    enter(readNumber(text));
  };

  return (
    <div className="grid grid-cols-1 content-start gap-1">
      <label htmlFor={id} className={labelClass}>
        {label}
      </label>
      <div className="flex gap-2">
        <NumberBox
          {...box}
          id={id}
          enterKeyHint="done"
          aria-invalid={!!refusal}
          aria-describedby={refusal ? `${id}-refusal` : undefined}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setRefusal(null);
          }}
          onKeyDown={onKeyDown}
          className="control min-h-12! w-16 grow text-center text-xl! font-semibold"
        />
        <BigButton variant="primary" disabled={box.disabled} onClick={() => enter(readNumber(text))}>
          {button}
        </BigButton>
        {instead && <BigButton onClick={enterInstead}>{instead.button}</BigButton>}
      </div>
      {refusal && (
        <p id={`${id}-refusal`} role="alert" className="text-bad text-sm">
          {refusal}
        </p>
      )}
    </div>
  );
}
