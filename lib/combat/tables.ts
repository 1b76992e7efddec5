/** The figures for maneuvers and hazards: Classic pp. 8-15, and Advanced Maneuvering. */

export const BEND_STEP = 15;
export const BEND_ANGLES = [15, 30, 45, 60, 75, 90] as const;
const ADVANCED_BENDS: Readonly<Record<number, number>> = { 15: 0, 30: 1, 45: 2, 60: 3, 75: 4, 90: 6 };

export function bendDifficulty(degrees: number, advanced: boolean): number {
  return (advanced ? ADVANCED_BENDS[degrees] : undefined) ?? Math.ceil(degrees / BEND_STEP);
}

/** What a skid or a fishtail costs. A `toHit` of null forbids aimed fire. */
export interface Slide {
  /** Degrees for a fishtail, quarter inches for a skid. */
  readonly size: number;
  readonly name: string;
  readonly difficulty: number;
  readonly toHit: number | null;
  readonly speedLoss: number;
  readonly tireDamage: number;
}

export const FISHTAILS: readonly Slide[] = [
  { size: 15, name: 'Light', difficulty: 1, toHit: -1, speedLoss: 0, tireDamage: 0 },
  { size: 30, name: 'Heavy', difficulty: 2, toHit: -3, speedLoss: 5, tireDamage: 1 },
  { size: 45, name: 'Severe', difficulty: 4, toHit: -6, speedLoss: 10, tireDamage: 2 },
];

export const DELIBERATE_SKIDS: readonly Slide[] = [
  { size: 1, name: '¼"', difficulty: 1, toHit: -1, speedLoss: 0, tireDamage: 0 },
  { size: 2, name: '½"', difficulty: 2, toHit: -3, speedLoss: 5, tireDamage: 1 },
  { size: 4, name: '1"', difficulty: 4, toHit: -6, speedLoss: 10, tireDamage: 2 },
];

/** Classic's, which follow a bend or a swerve. */
export const CONTROLLED_SKIDS: readonly Slide[] = [
  { size: 1, name: '¼"', difficulty: 1, toHit: -1, speedLoss: 0, tireDamage: 0 },
  { size: 2, name: '½"', difficulty: 2, toHit: -3, speedLoss: 5, tireDamage: 0 },
  { size: 3, name: '¾"', difficulty: 3, toHit: -6, speedLoss: 5, tireDamage: 1 },
  { size: 4, name: '1"', difficulty: 4, toHit: null, speedLoss: 10, tireDamage: 2 },
];

/** A fishtail turns no further than its bend, and is no harder than its braking. */
export function fishtailsAfter(move: { degrees: number } | { brakingDifficulty: number }): Slide[] {
  return FISHTAILS.filter(({ size, difficulty }) =>
    'degrees' in move ? size <= move.degrees : difficulty <= move.brakingDifficulty,
  );
}

export const SAFE_BRAKING = 10;

export const BRAKING: readonly { mph: number; difficulty: number; tires?: { dice: number; plus: number } }[] = [
  { mph: 15, difficulty: 1 },
  { mph: 20, difficulty: 2 },
  { mph: 25, difficulty: 3 },
  { mph: 30, difficulty: 5 },
  { mph: 35, difficulty: 7, tires: { dice: 0, plus: 2 } },
  { mph: 40, difficulty: 9, tires: { dice: 1, plus: 0 } },
  { mph: 45, difficulty: 11, tires: { dice: 1, plus: 3 } },
];

/** The mph that a T-stop sheds in an inch, that a bootlegger must shed, and that cost each tire a point in either. */
export const SLIDE_STEP = 20;

export const PENALTY_PHASES = 5;

export const SURFACES = {
  road: { name: 'Dry road', adds: 0 },
  'off-road': { name: 'Off-road', adds: 1 },
  'light-rain': { name: 'Light rain', adds: 1 },
  'heavy-rain': { name: 'Heavy rain', adds: 2 },
  gravel: { name: 'Gravel', adds: 1 },
  oil: { name: 'Oil', adds: 2 },
  'light-snow': { name: 'Light snow', adds: 2 },
  'heavy-snow': { name: 'Heavy snow', adds: 3 },
  ice: { name: 'Ice', adds: 4 },
} as const;
export type Surface = keyof typeof SURFACES;

/** Each of those that `cutsTires` does 1d-3 to every tire (pp. 22-23). */
export const HAZARDS = {
  debris: { name: 'Debris', difficulty: 1, cutsTires: true },
  obstacle: { name: 'Obstacle', difficulty: 3, cutsTires: true },
  curb: { name: 'Curb', difficulty: 3, cutsTires: false },
  pedestrian: { name: 'Pedestrian', difficulty: 3, cutsTires: false },
  'prone-pedestrian': { name: 'Prone pedestrian', difficulty: 3, cutsTires: true },
} as const;
export type HazardId = keyof typeof HAZARDS;

export function enemyFireDifficulty(damage: number): number {
  if (damage >= 10) return 3;
  return damage >= 6 ? 2 : 1;
}

/** Advanced Maneuvering's allowance on crash rolls: a share of base HC, rounded down, and a bonus. */
export const CRASH_ALLOWANCES = [
  { from: 0, share: 0.5, bonus: 0 },
  { from: 60, share: 1, bonus: 0 },
  { from: 90, share: 1, bonus: 1 },
  { from: 120, share: 1, bonus: 2 },
] as const;

export function crashAllowance(baseHc: number, speed: number): number {
  const { share, bonus } = CRASH_ALLOWANCES.findLast(({ from }) => speed >= from) ?? CRASH_ALLOWANCES[0];
  return Math.floor(baseHc * share) + bonus;
}

/** Our reading: the allowance leaves a negative modifier alone. */
export function allowedModifier(speedModifier: number, baseHc: number, speed: number): number {
  return speedModifier <= 0 ? speedModifier : Math.max(0, speedModifier - crashAllowance(baseHc, speed));
}
