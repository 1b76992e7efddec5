'use client';

import { useEffect } from 'react';
import { echoes, type Press } from './double-tap';

const MAY_REPEAT = '[data-repeats], textarea';

function repeaterAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(MAY_REPEAT) : null;
}

function guard(signal: AbortSignal): void {
  let acted: (Press & { target: EventTarget | null; repeater: Element | null }) | undefined;
  let byMouse = true;
  // Judged once for each press, since a label passes its click on to its field.
  let isEcho: boolean | undefined;

  const judge = ({ clientX: x, clientY: y, timeStamp: time, detail: count, target }: MouseEvent): boolean => {
    const press = { x, y, time, count, byMouse, target, repeater: repeaterAt(target) };
    // A stepper that has only just slid under the finger was not meant either.
    const repeats = press.repeater !== null && press.repeater === acted?.repeater;
    if (acted && !repeats && echoes(acted, press)) return true;
    acted = press;
    return false;
  };
  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    byMouse = pointerType === 'mouse';
    isEcho = undefined;
  };
  const onMouse = (event: MouseEvent): void => {
    // Keys and scripts click with a count of 0.
    if (event.detail === 0 || event.button !== 0) return;
    isEcho ??= judge(event);
    if (!isEcho) return;
    // Pressing the same thing again selects its text. Pressing a newcomer would take the focus, or close a dialog.
    if (event.type === 'mousedown' && event.target === acted?.target) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === 'click') isEcho = undefined;
  };

  const first = { capture: true, signal };
  addEventListener('pointerdown', onPointerDown, first);
  addEventListener('mousedown', onMouse, first);
  addEventListener('click', onMouse, first);
}

/** Drops the second half of a double tap or click, which would act on whatever the first put under the finger. */
export function DoubleTapGuard(): null {
  useEffect(() => {
    const listening = new AbortController();
    guard(listening.signal);
    return () => listening.abort();
  }, []);
  return null;
}
