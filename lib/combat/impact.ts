/** The sums of a collision, apart from any vehicle's sheet: Classic pp. 18-22, and p. 57 for ramplates and spikes. */
import type { DamageRoll } from '@/lib/stats/dice';
import { ramDice, SPEED_STEP } from '@/lib/stats/driving';

export const COLLISION_KINDS = ['head-on', 'rear-end', 't-bone', 'sideswipe'] as const;
export type CollisionKind = (typeof COLLISION_KINDS)[number];

/** One party to a collision, as its striking side stands. */
export interface Collider {
  readonly speed: number;
  /** Its damage modifier, by weight. */
  readonly modifier: number;
  readonly ramplate?: boolean;
  /** From bumper spikes. */
  readonly extraDice?: number;
  /** What its frame multiplies the damage that it takes by. */
  readonly frailty?: number;
}

export interface ImpactOutcome extends Collider {
  readonly speedAfter: number;
  readonly hazard: number;
}

/** All that is known before the dice are rolled, from one party's point of view. */
export interface Impact {
  readonly kind: CollisionKind;
  readonly speed: number;
  readonly dice: DamageRoll;
  readonly ours: ImpactOutcome;
  readonly theirs: ImpactOutcome;
}

/** P. 21, in quarters. Rows are one's own damage modifier and columns the other's: 1/3, 2/3, then 1 to 20. */
const TEMPORARY_SPEEDS = [
  '2111000000000000000000',
  '3221110000000000000000',
  '3221111110000000000000',
  '3332211111111110000000',
  '4332221111111111111111',
  '4333222211111111111111',
  '4433322222111111111111',
  '4433322222211111111111',
  '4433332222222111111111',
  '4443332222222221111111',
  '4443333222222222111111',
  '4443333322222222221111',
  '4443333322222222222211',
  '4443333332222222222221',
  '4443333332222222222222',
  '4444333333222222222222',
  '4444333333322222222222',
  '4444333333322222222222',
  '4444333333332222222222',
  '4444333333332222222222',
  '4444333333333222222222',
  '4444333333333322222222',
];

/** The table gives none for an obstacle. Our reading: a car's. */
const OBSTACLE_MODIFIER = 1;

function upToStep(speed: number): number {
  return Math.ceil(speed / SPEED_STEP) * SPEED_STEP;
}

export function temporarySpeed({ speed, modifier }: Collider, otherModifier: number): number {
  const line = (value: number): number => (value < 1 ? Math.round(value * 3) - 1 : Math.min(20, value) + 1);
  return upToStep((speed * Number(TEMPORARY_SPEEDS[line(modifier)]?.[line(otherModifier)])) / 4);
}

/** Rounded down, and exact in thirds. */
export function timesModifier(points: number, modifier: number): number {
  return Math.floor((points * Math.round(modifier * 3)) / 3);
}

function hazardOf(mph: number): number {
  return Math.max(1, Math.ceil(mph / 10));
}

function speedsAfter(kind: CollisionKind, rammer: Collider, rammed: Collider): [number, number] {
  const [first, second] = [temporarySpeed(rammer, rammed.modifier), temporarySpeed(rammed, rammer.modifier)];
  if (kind === 'head-on') return [Math.max(0, first - second), Math.max(0, second - first)];
  if (kind === 'rear-end') return [first + second, first + second];
  return [kind === 't-bone' ? first : rammer.speed, rammed.speed];
}

function collisionSpeed(kind: CollisionKind, speed: number, otherSpeed: number, opposite: boolean): number {
  if (kind === 'sideswipe') return upToStep((opposite ? speed + otherSpeed : Math.abs(speed - otherSpeed)) / 4);
  if (kind === 'head-on') return speed + otherSpeed;
  return kind === 'rear-end' ? speed - otherSpeed : speed;
}

export function collisionRefusal(kind: CollisionKind, rammerSpeed: number, rammedSpeed: number): string | null {
  if (kind === 'rear-end' && rammerSpeed <= rammedSpeed)
    return 'In a rear-end collision, the one behind must be the faster.';
  if (kind === 't-bone' && rammerSpeed === 0) return 'In a T-bone, the one that rams must be moving.';
  return rammerSpeed + rammedSpeed === 0 ? 'Neither vehicle is moving.' : null;
}

/** For the rammer. `opposite` says that a sideswipe's two are going opposite ways. */
export function impactOf(kind: CollisionKind, rammer: Collider, rammed: Collider, opposite = false): Impact {
  const speed = collisionSpeed(kind, rammer.speed, rammed.speed, opposite);
  const [ours, theirs] = speedsAfter(kind, rammer, rammed);
  const outcome = (party: Collider, speedAfter: number): ImpactOutcome => ({
    ...party,
    speedAfter,
    hazard: hazardOf(kind === 'sideswipe' ? speed : Math.abs(party.speed - speedAfter)),
  });
  return { kind, speed, dice: ramDice(speed), ours: outcome(rammer, ours), theirs: outcome(rammed, theirs) };
}

export function turnedAbout(impact: Impact): Impact {
  return { ...impact, ours: impact.theirs, theirs: impact.ours };
}

/** Before armor. `ram` is the ram roll with its plus or minus, and `extra` the roll of the giver's own dice. */
export function damageDealt(giver: Collider, taker: Collider, ram: number, extra = 0): number {
  const dealt = timesModifier(Math.max(0, ram) + extra, giver.modifier) * (giver.ramplate ? 2 : 1);
  return Math.floor(dealt / (taker.ramplate ? 2 : 1)) * (taker.frailty ?? 1);
}

export interface WallImpact {
  readonly speed: number;
  readonly dice: DamageRoll;
}

export function wallImpactOf(kind: 'head-on' | 'sideswipe', { speed }: Collider): WallImpact {
  const atSpeed = collisionSpeed(kind, speed, 0, false);
  return { speed: atSpeed, dice: ramDice(atSpeed) };
}

/** P. 22: a fixed object gives what it takes, until it breaks. One with no `points` never does. */
export function wallOutcome(
  kind: 'head-on' | 'sideswipe',
  vehicle: Collider,
  ram: number,
  points = Infinity,
): Pick<ImpactOutcome, 'speedAfter' | 'hazard'> & { given: number; taken: number; breaks: boolean } {
  const plain = timesModifier(Math.max(0, ram), vehicle.modifier);
  const given = Math.min(points, plain * (vehicle.ramplate ? 2 : 1));
  const taken = Math.floor(Math.min(points, plain) / (vehicle.ramplate ? 2 : 1)) * (vehicle.frailty ?? 1);
  const breaks = given >= points;
  const speedAfter = kind === 'sideswipe' ? vehicle.speed : breaks ? temporarySpeed(vehicle, OBSTACLE_MODIFIER) : 0;
  const shock = kind === 'sideswipe' ? wallImpactOf(kind, vehicle).speed : vehicle.speed - speedAfter;
  return { given, taken, breaks, speedAfter, hazard: hazardOf(shock) };
}
