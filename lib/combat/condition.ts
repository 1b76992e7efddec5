/** The vehicle's figures as damage, speed and the surface leave them. */
import type { ArmorLocation } from '@/lib/catalog';
import { bodyOf, leadUnit, skillLevel, traitsOf } from '@/lib/design/queries';
import { CHART_TOP_SPEED, inchesByPhase, statusRegained, WORST_STATUS } from '@/lib/stats/driving';
import { clock, pointsLeft, type LiveSheet, type Situation } from './state';
import { SAFE_BRAKING } from './tables';
import { armorAt, type Component, type CombatVehicle } from './vehicle';

const AIRFOIL_SPEED = 60;
export const SPEED_GRAIN = 2.5;
/** Wounds (p. 30). */
export const UNCONSCIOUS = 2;

export function isCycle({ design }: CombatVehicle): boolean {
  return bodyOf(leadUnit(design)).family === 'cycle';
}

export function isGone({ vehicle, sheet }: Situation, key: string): boolean {
  const component = vehicle.components.get(key);
  return !!component && pointsLeft(sheet, component) === 0;
}

/** It had armor there, and has none left. */
export function isBreached({ vehicle, sheet }: Situation, unit: number, location: ArmorLocation): boolean {
  const armor = armorAt(vehicle, unit, location);
  return armor.length > 0 && armor.every((layer) => pointsLeft(sheet, layer) === 0);
}

/** A spoiler or an airdam goes with the armor at its end (p. 59). */
export function isTornOff(now: Situation, { row, unit }: Component): boolean {
  return !!row?.airfoil && isBreached(now, unit, row.airfoil === 'airdam' ? 'front' : 'back');
}

export function airfoil(now: Situation, kind: 'spoiler' | 'airdam'): Component | undefined {
  return now.vehicle.airfoils.find(
    (part) => part.unit === 0 && part.row?.airfoil === kind && pointsLeft(now.sheet, part) > 0 && !isTornOff(now, part),
  );
}

export function aerodynamics(now: Situation): { bonus: number; pair: boolean } {
  const { vehicle, sheet } = now;
  if (sheet.speed < AIRFOIL_SPEED) return { bonus: 0, pair: false };
  const spoiler = !!airfoil(now, 'spoiler');
  const airdam = !!airfoil(now, 'airdam') && !(vehicle.rules.airdamsDrag && sheet.surface === 'off-road');
  const windshell = vehicle.windshells.some((part) => pointsLeft(sheet, part) > 0);
  const bonus = windshell || (sheet.speed > AIRFOIL_SPEED && (spoiler || airdam));
  return { bonus: Number(bonus), pair: spoiler && (airdam || windshell) };
}

export function steadiesBlowouts({ fitted }: CombatVehicle): boolean {
  return fitted.some((row) => row.steadiesBlowouts);
}

function cornerPenalty(now: Situation, tires: readonly Component[]): number {
  if (tires.some(({ key }) => now.sheet.lostWheels.includes(key))) return steadiesBlowouts(now.vehicle) ? 2 : 3;
  return tires.every(({ key }) => isGone(now, key)) ? 2 : 0;
}

/** Wheels gone at two corners, or at one of a cycle's or trike's (p. 9). */
export function isCrippled({ vehicle, sheet }: Situation): boolean {
  if (sheet.lostWheels.length === 0) return false;
  const own = vehicle.corners.filter(([tire]) => tire?.unit === 0);
  const lost = own.filter((tires) => tires.every(({ key }) => sheet.lostWheels.includes(key)));
  return lost.length >= (own.length < 4 ? 1 : 2);
}

export function currentHc(now: Situation): number {
  const { road, offRoad, cap } = now.vehicle.figures.handling;
  const whole = (now.sheet.surface === 'off-road' ? offRoad : road).uncapped + aerodynamics(now).bonus;
  return now.vehicle.corners.reduce((hc, tires) => hc - cornerPenalty(now, tires), Math.min(whole, cap ?? whole));
}

export function driverWounds({ vehicle, sheet }: Situation): number {
  return (vehicle.driver && sheet.damage[vehicle.driver.key]) ?? 0;
}

export function isDriverOut(now: Situation): boolean {
  return driverWounds(now) >= UNCONSCIOUS;
}

/** The driver's bonus, which a wound cuts by 2 (p. 30). */
export function drivingSkill(now: Situation): number {
  const { design } = now.vehicle;
  const driver = now.vehicle.driver?.person;
  if (!driver || isDriverOut(now)) return 0;
  return Math.max(0, skillLevel(driver, traitsOf(leadUnit(design)).drivingSkill) - 2 * driverWounds(now));
}

export function bestStatus(now: Situation): number {
  return Math.max(WORST_STATUS, currentHc(now) + (isDriverOut(now) ? 0 : now.sheet.reflexes));
}

export function recovery(now: Situation): number {
  return statusRegained(currentHc(now), drivingSkill(now));
}

export function recoveredStatus(now: Situation): number {
  return Math.min(bestStatus(now), now.sheet.status + recovery(now));
}

export function isPowerless(now: Situation): boolean {
  return isGone(now, '0/plant') || isGone(now, '0/tank');
}

export function acceleration(now: Situation): number {
  return isPowerless(now) || isCrippled(now) ? 0 : now.vehicle.figures.power.acceleration;
}

const CHART = Array.from({ length: CHART_TOP_SPEED / SPEED_GRAIN + 1 }, (_, step) => inchesByPhase(step * SPEED_GRAIN));

export function inchesNow({ speed, phase }: Pick<LiveSheet, 'speed' | 'phase'>): number {
  return CHART[Math.floor(Math.abs(speed) / SPEED_GRAIN)]?.[phase - 1] ?? 0;
}

/** How far the counter goes. A spin or a roll goes 1" in a phase, whatever the chart gives (pp. 17-18). */
export function inchesToMove(sheet: LiveSheet): number {
  const isAdrift = sheet.motion?.kind === 'spinout' || sheet.motion?.kind === 'roll';
  return isAdrift ? Math.min(1, inchesNow(sheet)) : inchesNow(sheet);
}

/** Why the driver can neither steer nor change speed, if that is so. */
export function helplessness(now: Situation): string | null {
  if (now.sheet.exploded) return 'The vehicle has exploded.';
  if (now.sheet.lying) return `The vehicle is lying on its ${now.sheet.lying}.`;
  if (now.sheet.motion) return `The vehicle is in a ${now.sheet.motion.kind.replace('t-stop', 'T-stop')}.`;
  if (isCrippled(now)) return 'Too many wheels are gone to steer or brake.';
  return isDriverOut(now) ? 'The driver is out of action.' : null;
}

export function speedRefusal(now: Situation): string | null {
  return helplessness(now) ?? (now.sheet.changedSpeed ? 'Speed has already changed this turn.' : null);
}

export type SpeedRange = readonly [least: number, most: number];

export const CHART_SPEEDS: SpeedRange = [-CHART_TOP_SPEED, CHART_TOP_SPEED];

export function startingSpeeds({ figures }: CombatVehicle): SpeedRange {
  return [0, Math.min(CHART_TOP_SPEED, figures.power.topSpeed)];
}

/** What the driver can reach this turn without risk. Reversing takes a turn at rest first (p. 14). */
export function reachableSpeeds(now: Situation): SpeedRange {
  const { speed, turnStartSpeed } = now.sheet;
  const [, top] = startingSpeeds(now.vehicle);
  const backward = isCycle(now.vehicle) ? SPEED_GRAIN : Math.floor(top / 5 / SPEED_GRAIN) * SPEED_GRAIN;
  const faster = (from: number, limit: number): number => Math.max(from, Math.min(limit, from + acceleration(now)));
  if (speed > 0) return [Math.max(0, speed - SAFE_BRAKING), faster(speed, top)];
  if (speed < 0) return [-faster(-speed, backward), Math.min(0, speed + SAFE_BRAKING)];
  return [turnStartSpeed > 0 ? 0 : 0 - faster(0, backward), turnStartSpeed < 0 ? 0 : faster(0, top)];
}

export function speedError(speed: number, [least, most]: SpeedRange): string | null {
  const fits = speed >= least && speed <= most && speed % SPEED_GRAIN === 0;
  return fits ? null : `Enter a speed from ${least} to ${most} mph, in steps of ${SPEED_GRAIN}.`;
}

/** Our reading: only the worst penalty in force applies. `phases` counts this one; null means until the slide ends. */
export function firingPenalty(sheet: LiveSheet): { toHit: number | null; phases: number | null } {
  if (sheet.motion) return { toHit: null, phases: null };
  if (sheet.penalties.length === 0) return { toHit: 0, phases: 0 };
  const [worst] = sheet.penalties
    .filter(({ until }) => until >= clock(sheet))
    .sort((a, b) => (a.toHit ?? -99) - (b.toHit ?? -99) || b.until - a.until);
  return worst ? { toHit: worst.toHit, phases: worst.until - clock(sheet) + 1 } : { toHit: 0, phases: 0 };
}

export function topArmorState({ vehicle, sheet }: Situation): 'intact' | 'damaged' | 'breached' {
  const layers = armorAt(vehicle, 0, 'top');
  if (layers.every((layer) => pointsLeft(sheet, layer) === layer.dp)) return 'intact';
  return layers.some((layer) => pointsLeft(sheet, layer) > 0) ? 'damaged' : 'breached';
}
