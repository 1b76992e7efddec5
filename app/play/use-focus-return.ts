import { useEffect, useRef, type RefObject } from 'react';

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

function canHoldFocus(element: Element | null): element is HTMLElement {
  return (
    element instanceof HTMLElement && element !== document.body && element.isConnected && !element.matches(':disabled')
  );
}

/** An action may disable or remove what had the focus. It goes back to where the action began, or else to `fallback`. */
export function useFocusReturn(game: { readonly waiting: unknown }, fallback: RefObject<HTMLElement | null>): void {
  const began = useRef<Element>(null);
  const isWaiting = !!game.waiting;
  useEffect(() => {
    if (isWaiting) return;
    const note = (): void => void (began.current = document.activeElement);
    const listening = new AbortController();
    for (const type of ['click', 'keydown']) addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isWaiting]);

  useEffect(() => {
    const from = began.current;
    if (game.waiting || !from || canHoldFocus(document.activeElement)) return;
    const raisesKeyboard = from instanceof HTMLInputElement && isTouchScreen();
    (canHoldFocus(from) && !raisesKeyboard ? from : fallback.current)?.focus({ preventScroll: true });
  }, [game, fallback]);
}
