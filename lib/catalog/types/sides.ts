export const FACINGS = ['front', 'right', 'left', 'back', 'top', 'underbody'] as const;
export type Facing = (typeof FACINGS)[number];

export const CORNERS = ['front-left', 'front-right', 'back-left', 'back-right'] as const;
export type Corner = (typeof CORNERS)[number];

export const SIDES = [...FACINGS, ...CORNERS] as const;
export type Side = Facing | Corner;

export function isCorner(side: Side): side is Corner {
  return CORNERS.some((corner) => corner === side);
}

/** On a long body, the left, right, top and underbody each have a front and a back half. */
export const HALVES = ['front', 'back'] as const;
export type Half = (typeof HALVES)[number];
