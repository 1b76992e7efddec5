/** When a vehicle is out of the fight: Classic p. 38, and AVRO's mobility and firepower kills. */
import { isCrippled, isDriverOut, isPowerless } from './condition';
import { gunRefusal, gunsOf, roundsLeft, type Gun, type Round } from './guns';
import type { Situation } from './state';
import { perVehicle } from './vehicle';
import { ableFirers } from './volleys';

export type Immobility = 'exploded' | 'overturned' | 'driver out' | 'wheels lost' | 'no power';

export interface Kills {
  readonly mobility: boolean;
  readonly firepower: boolean;
  /** Nothing is left to score from it. */
  readonly out: boolean;
}

/** Smoke cannot kill, and spikes can. */
function canKill({ blow, counter }: Round): boolean {
  return !!(blow ?? counter?.tires);
}

const deadlyGuns = perVehicle((vehicle) => gunsOf(vehicle).filter(({ rounds }) => rounds.some(canKill)));

/** Why it can no longer move under its own power. Our reading: nobody takes over from the driver. */
export function immobility(now: Situation): Immobility | null {
  if (now.sheet.exploded) return 'exploded';
  if (now.sheet.lying) return 'overturned';
  if (isDriverOut(now)) return 'driver out';
  return isCrippled(now) ? 'wheels lost' : isPowerless(now) ? 'no power' : null;
}

function hasDeadlyShot(now: Situation, gun: Gun): boolean {
  return gun.rounds.some((round, nth) => canKill(round) && roundsLeft(now, gun, nth) > 0);
}

export function isArmed(now: Situation): boolean {
  if (now.sheet.exploded || ableFirers(now).length === 0) return false;
  return deadlyGuns(now.vehicle).some((gun) => !gunRefusal(now, gun) && hasDeadlyShot(now, gun));
}

/**
 * In Classic a kill can neither move nor fire. Under AVRO the two are scored apart, and firepower goes with mobility
 * if that was declared, if the vehicle never had a deadly weapon, or once it has fired every shot.
 */
export function killsOf(now: Situation, basis: 'weapons' | 'mobility' = 'weapons'): Kills {
  const mobility = immobility(now) !== null;
  if (!now.vehicle.rules.splitKills) {
    const out = mobility && !isArmed(now);
    return { mobility: out, firepower: out, out };
  }
  const guns = deadlyGuns(now.vehicle);
  const isSpent = guns.length === 0 || guns.some((gun) => !hasDeadlyShot(now, gun));
  const firepower = basis === 'mobility' ? mobility : !isArmed(now) && (mobility || !isSpent);
  return { mobility, firepower, out: mobility && firepower };
}
