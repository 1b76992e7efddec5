/** Off-road travel for Dark Future, by Chris French. */
import * as z from 'zod/mini';
import { within } from '@/lib/play/calculators/inputs';

export const SHARPEST_TURN = 90;
const STRAIGHT_SPEED = 100;
const PAVEMENT_BONUS = 10;

export const OFF_ROAD_RANGES = {
  angle: { min: 0, max: SHARPEST_TURN },
  speed: { min: 0, max: 300 },
  sandDivisor: { min: 1, max: 10, decimal: true },
  maxAcceleration: { min: 1, max: 200 },
  acceleration: { min: 0, max: 200 },
} as const;

export const SURFACE_IDS = ['dry', 'rain', 'heavy-rain', 'snow', 'mud', 'ice', 'sand'] as const;

export type SurfaceId = (typeof SURFACE_IDS)[number];

export interface OffRoadSurface {
  readonly name: string;
  /** Null where the rules leave it to the base game. */
  readonly divisor: number | null;
  readonly toHit: number;
  readonly badWeather: boolean;
  readonly bogsDown: boolean;
}

/** Our reading: rain is listed under two divisors, so the larger is heavy rain. Ice counts as weather; mud does not. */
export const SURFACES: Readonly<Record<SurfaceId, OffRoadSurface>> = {
  dry: { name: 'Dry', divisor: 1, toHit: 0, badWeather: false, bogsDown: false },
  rain: { name: 'Rain', divisor: 1.5, toHit: -2, badWeather: true, bogsDown: false },
  'heavy-rain': { name: 'Heavy rain', divisor: 2, toHit: -2, badWeather: true, bogsDown: false },
  snow: { name: 'Snow', divisor: 2, toHit: -4, badWeather: true, bogsDown: true },
  mud: { name: 'Mud', divisor: 2, toHit: 0, badWeather: false, bogsDown: true },
  ice: { name: 'Ice', divisor: 2.5, toHit: 0, badWeather: true, bogsDown: false },
  sand: { name: 'Sand', divisor: null, toHit: 0, badWeather: false, bogsDown: false },
};

export const HELP_IDS = ['none', 'pedestrians', 'front-front', 'front-back', 'back-back', 'side', 'boosters'] as const;

export type Help = (typeof HELP_IDS)[number];

export const driveSchema = z.object({
  angle: within(OFF_ROAD_RANGES.angle),
  speed: within(OFF_ROAD_RANGES.speed),
  surface: z.enum(SURFACE_IDS),
  pavement: z.boolean(),
  sandDivisor: z.nullable(within(OFF_ROAD_RANGES.sandDivisor)),
  maxAcceleration: within(OFF_ROAD_RANGES.maxAcceleration),
  acceleration: within(OFF_ROAD_RANGES.acceleration),
  help: z.enum(HELP_IDS),
});

export type OffRoadDrive = z.output<typeof driveSchema>;

export const DEFAULT_DRIVE: OffRoadDrive = {
  angle: 45,
  speed: 40,
  surface: 'dry',
  pavement: false,
  sandDivisor: null,
  maxAcceleration: 20,
  acceleration: 10,
  help: 'none',
};

export type Ground = Pick<OffRoadDrive, 'surface' | 'pavement' | 'sandDivisor'>;

/** Null for sand, until the player has given it one. */
export function divisorOf({ surface, sandDivisor }: Ground): number | null {
  return SURFACES[surface].divisor ?? sandDivisor;
}

/** Our reading: the pavement bonus is added before dividing, and the result is rounded down. */
export function safeSpeed(angle: number, ground: Ground): number | null {
  const divisor = divisorOf(ground);
  if (divisor === null) return null;
  const speed = STRAIGHT_SPEED - angle + (ground.pavement ? PAVEMENT_BONUS : 0);
  // In thousandths, as 110 / 1.1 falls just short of 100 in floating point.
  return Math.floor((speed * 1000) / Math.round(divisor * 1000));
}

/** The arithmetic behind `safeSpeed`, such as "(100 - 45 + 10) / 1.5". */
export function safeSpeedFormula(angle: number, ground: Ground): string {
  const speed = `${STRAIGHT_SPEED} - ${angle}${ground.pavement ? ` + ${PAVEMENT_BONUS}` : ''}`;
  const divisor = divisorOf(ground);
  return divisor === 1 ? speed : `(${speed}) / ${divisor ?? '?'}`;
}

/** In whole degrees; 0 when no turn is safe. */
export function sharpestTurn(speed: number, ground: Ground): number | null {
  if (divisorOf(ground) === null) return null;
  let angle = SHARPEST_TURN;
  while (angle > 0 && (safeSpeed(angle, ground) ?? 0) < speed) angle -= 1;
  return angle;
}

export interface AccelerationCheck {
  readonly kind: 'free' | 'roll' | 'impossible';
  /** The most that needs no roll, and also the safe speed to roll against. */
  readonly limit: number;
}

export function checkAcceleration(
  drive: Pick<OffRoadDrive, 'surface' | 'acceleration' | 'maxAcceleration'>,
): AccelerationCheck {
  const { surface, acceleration, maxAcceleration } = drive;
  const limit = SURFACES[surface].badWeather ? Math.floor(maxAcceleration / 4) : maxAcceleration;
  if (acceleration > maxAcceleration) return { kind: 'impossible', limit };
  return { kind: acceleration > limit ? 'roll' : 'free', limit };
}

/** For a vehicle that ends a turn at this speed. */
export function getsStuck({ surface, pavement, speed }: Pick<OffRoadDrive, 'surface' | 'pavement' | 'speed'>): boolean {
  return speed === 0 && !pavement && SURFACES[surface].bogsDown;
}

export function frees(help: Help): boolean {
  return help !== 'none' && help !== 'side';
}
