export const WHEEL_POSITIONS = [
  'front',
  'back',
  'side',
  'front-left',
  'front-right',
  'back-left',
  'back-right',
  'back-left-inner',
  'back-right-inner',
  'back-left-second',
  'back-right-second',
  'back-left-second-inner',
  'back-right-second-inner',
  'front-left-inner',
  'front-right-inner',
] as const;

/** A "second" wheel is on the second back axle. An "inner" one is the inside tire of a pair. */
export type WheelPosition = (typeof WHEEL_POSITIONS)[number];

export const FRONT_AXLE = ['front-left', 'front-right'] as const;
export const BACK_AXLE = ['back-left', 'back-right'] as const;
const TWO_AXLES = [...BACK_AXLE, 'back-left-second', 'back-right-second'] as const;

export const TRAILER_WHEELS = {
  2: BACK_AXLE,
  4: TWO_AXLES,
  8: [...TWO_AXLES, 'back-left-inner', 'back-right-inner', 'back-left-second-inner', 'back-right-second-inner'],
} as const;

export function endOf(position: WheelPosition): 'front' | 'back' | 'side' {
  if (position.startsWith('front')) return 'front';
  return position.startsWith('back') ? 'back' : 'side';
}

/** A wheel that stands alone at its end takes a cycle's guard and hub. */
export function isLoneWheel(position: WheelPosition): boolean {
  return !position.includes('-');
}
