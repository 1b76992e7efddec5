export interface Press {
  readonly x: number;
  readonly y: number;
  /** In milliseconds. */
  readonly time: number;
  /** The browser's count of clicks in a row. Safari on iOS gives 1 for every tap. */
  readonly count: number;
  readonly byMouse: boolean;
}

/** A finger lands less exactly than a mouse. This is under the width of the smallest button. */
const SAME_SPOT_PX = 30;
const SAME_GESTURE_MS = 400;

/** Whether a press only repeats the last one that acted. Steady tapping acts again once the gesture's time is up. */
export function echoes(acted: Press, press: Press): boolean {
  if (press.byMouse !== acted.byMouse) return false;
  if (Math.hypot(press.x - acted.x, press.y - acted.y) > SAME_SPOT_PX) return false;
  const soon = press.time - acted.time < SAME_GESTURE_MS;
  // The system's own double-click time counts, since people with unsteady hands lengthen it.
  return press.count === 2 || (soon && (press.count > 2 || !press.byMouse));
}

/** Spread on a control that is meant to be tapped in quick succession, such as a stepper. */
export const REPEATS = { 'data-repeats': '' } as const;
