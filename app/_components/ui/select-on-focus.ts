import type { FocusEvent, MouseEvent } from 'react';

/** Spread on a field whose whole text is selected as one enters it, to be typed over or copied. */
export const SELECTS_ON_FOCUS = {
  onFocus: ({ currentTarget }: FocusEvent<HTMLInputElement>): void => currentTarget.select(),
  // Safari would go on to put the caret where the press was.
  onMouseDown(event: MouseEvent<HTMLInputElement>): void {
    if (event.currentTarget === document.activeElement) return;
    event.preventDefault();
    event.currentTarget.focus();
  },
};
