'use client';

import {
  useId,
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { REPEATS } from '@/app/_components/ui/double-tap';
import { SELECTS_ON_FOCUS } from '@/app/_components/ui/select-on-focus';
import { number } from '@/lib/stats/format';
import { Icon } from './icon';
import { rangeRefusal, readNumber } from './number-text';
import { useTypedNumber } from './use-typed-number';

export interface NumberInputProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  /** Takes fractions, and has no steppers. */
  decimal?: boolean;
  step?: number;
  /** False where "7,500" means 7.5, as in a field that counts in thousands. */
  thousands?: boolean;
  /** Why a number is refused, or null. It replaces the check of the range. */
  check?: (value: number) => string | null;
  /** Called as one types, and only with valid numbers. `amends` tells that the last call was this entry's too. */
  onChange: (value: number, amends: boolean) => void;
}

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };
const SCREEN_MARGIN_PX = 8;

type NumberBoxProps = { decimal?: boolean; signed?: boolean } & ComponentProps<'input'>;

/** The box in which any number is typed. A phone's number pads have no minus, so a signed one gets the keyboard. */
export function NumberBox({ decimal, signed, ...input }: NumberBoxProps): ReactNode {
  const keys = signed ? 'text' : decimal ? 'decimal' : 'numeric';
  return <input inputMode={keys} autoComplete="off" {...SELECTS_ON_FOCUS} {...input} />;
}

function Stepper({ icon, label, onClick }: { icon: 'plus' | 'minus'; label: string; onClick: () => void }): ReactNode {
  return (
    <button
      {...REPEATS}
      type="button"
      tabIndex={-1}
      aria-label={label}
      onClick={onClick}
      className="text-muted hover:bg-sunken hover:text-ink grid w-7 shrink-0 place-items-center pointer-coarse:w-9"
    >
      <Icon name={icon} className="size-3!" />
    </button>
  );
}

function keepOnScreen(note: HTMLElement | null): void {
  if (!note) return;
  const overhang = note.getBoundingClientRect().right + SCREEN_MARGIN_PX - document.documentElement.clientWidth;
  if (overhang > 0) note.style.left = `${-overhang}px`;
}

function Refusal({ id, reason, value }: { id: string; reason: string; value: number }): ReactNode {
  return (
    <span
      id={id}
      ref={keepOnScreen}
      className="bg-bad text-on-accent pointer-events-none absolute top-full left-0 z-30 mt-1 w-44 rounded-sm px-2 py-1 text-xs"
    >
      <span role="alert">{reason}</span>{' '}
      <b role="status" className="block">
        It is still {number(value)}.
      </b>
    </span>
  );
}

/**
 * A refused entry leaves the value as it was before the typing began, and the field says so. Left empty, a field
 * that starts at 0 becomes 0. In a form with a submit button, a refused entry stays and stops the form.
 */
export function NumberInput({
  label,
  value,
  min = 0,
  max,
  decimal = false,
  step = 1,
  thousands,
  check = (entered) => rangeRefusal(entered, { min, max, decimal }),
  onChange,
}: NumberInputProps): ReactNode {
  const refusalId = useId();
  const read = (text: string): number => readNumber(text, { thousands });
  const typed = useTypedNumber({ value, read, check, onChange });
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.setCustomValidity(typed.fault ?? ''), [typed.fault]);
  const reason = typed.refusal;
  const wrong = typed.text !== null && !!reason;

  const stepBy = (steps: number): void =>
    typed.settle(Math.min(max, Math.max(min, Math.round((value + steps * step) * 1000) / 1000)));
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = KEY_STEPS[event.key];
    if (steps) stepBy(steps * (event.shiftKey ? 10 : 1));
    else if (wrong && event.key === 'z' && (event.ctrlKey || event.metaKey)) {
      // Undo takes back the refused text, and no earlier edit with it.
      event.stopPropagation();
      typed.settle(value);
    } else return;
    event.preventDefault();
  };
  const onBlur = ({ target }: FocusEvent<HTMLInputElement>): void => {
    if (min === 0 && typed.text?.trim() === '') typed.settle(0);
    else if (!typed.fault || !target.form?.querySelector('[type=submit]')) typed.abandon();
  };

  return (
    <span className="relative inline-flex w-fit shrink-0">
      <span
        className={`control outline-accent flex overflow-hidden p-0! -outline-offset-1 has-[input:focus-visible]:outline-2 ${wrong ? 'border-bad! outline-bad!' : ''}`}
      >
        {!decimal && <Stepper icon="minus" label={`Decrease ${label}`} onClick={() => stepBy(-1)} />}
        <span className={decimal ? 'w-20' : max > 9999 ? 'w-12' : 'w-10'}>
          <NumberBox
            ref={box}
            role="spinbutton"
            decimal={decimal}
            signed={min < 0}
            aria-label={label}
            aria-valuenow={value}
            aria-valuemin={min}
            aria-valuemax={max}
            aria-invalid={wrong}
            aria-describedby={reason ? refusalId : undefined}
            value={typed.text ?? value}
            onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value: text } }) => {
              if (selectionStart === 0 && selectionEnd === text.length) typed.restart();
            }}
            onChange={({ target }) => typed.type(target.value)}
            onBlur={onBlur}
            onKeyDown={onKeyDown}
            className={`apart block size-full font-medium outline-none ${decimal ? 'px-2.5 text-right' : 'text-center'}`}
          />
        </span>
        {!decimal && <Stepper icon="plus" label={`Increase ${label}`} onClick={() => stepBy(1)} />}
      </span>
      {reason && <Refusal id={refusalId} reason={reason} value={value} />}
    </span>
  );
}
