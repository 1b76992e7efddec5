/** Which maneuvers there are, how hard each is, and why one may not be tried. */
import { leadUnit, traitsOf } from '@/lib/design/queries';
import type { Maneuver } from './actions';
import { aerodynamics, helplessness, inchesNow, isCycle } from './condition';
import { riskOf, surfaceTerm, type Risk } from './risk';
import type { Situation } from './state';
import {
  BEND_ANGLES,
  bendDifficulty,
  BRAKING,
  CONTROLLED_SKIDS,
  DELIBERATE_SKIDS,
  FISHTAILS,
  fishtailsAfter,
  SLIDE_STEP,
  type Slide,
} from './tables';
import type { Term } from './terms';
import type { CombatVehicle } from './vehicle';

const PIVOT_SPEED = 5;
const LOWEST_SLIDE = 20;

/** The sizes that each maneuver comes in under this vehicle's rules. None, if they lack it. */
export function sizesOf({ rules }: CombatVehicle, kind: Maneuver['kind']): readonly number[] {
  const advanced = rules.advancedManeuvers;
  if (kind === 'bend') return BEND_ANGLES;
  if (kind === 'swerve') return advanced ? [] : BEND_ANGLES;
  if (kind === 'brake') return BRAKING.map(({ mph }) => mph);
  if (kind === 'skid') return advanced ? DELIBERATE_SKIDS.map(({ size }) => size) : [];
  return kind === 'bootlegger' && advanced ? [0, 5, 10, 15, 20] : [0];
}

/** What can be added to the end of a maneuver. */
export function tailsOf({ rules }: CombatVehicle): readonly Slide[] {
  return rules.advancedManeuvers ? FISHTAILS : CONTROLLED_SKIDS;
}

/** The skid that a maneuver is, or the fishtail or skid that ends it. */
export function slideOf(vehicle: CombatVehicle, { kind, size, tail }: Maneuver): Slide | undefined {
  if (kind === 'skid') return DELIBERATE_SKIDS.find((skid) => skid.size === size);
  return tailsOf(vehicle).find((slide) => slide.size === tail);
}

/** Its name and printed difficulty, without any tail. */
export function describe({ vehicle, sheet }: Situation, maneuver: Maneuver): [name: string, difficulty: number] {
  const { kind, size } = maneuver;
  switch (kind) {
    case 'bend':
      return [`${size}° bend`, bendDifficulty(size, vehicle.rules.advancedManeuvers)];
    case 'swerve':
      return [`${size}° swerve`, bendDifficulty(size, false) + 1];
    case 'drift':
      return ['Drift', 1];
    case 'steep-drift':
      return ['Steep drift', 3];
    case 'brake':
      return [`Brake ${size} mph`, BRAKING.find(({ mph }) => mph === size)?.difficulty ?? 0];
    case 'skid': {
      const skid = slideOf(vehicle, maneuver);
      return [`${skid?.name} skid`, skid?.difficulty ?? 0];
    }
    case 'bootlegger':
      return [size ? `Bootlegger, out at ${size}` : 'Bootlegger', 7];
    case 't-stop':
      return ['T-stop', Math.floor(Math.abs(sheet.speed) / 10)];
    case 'pivot':
      return ['Pivot', 0];
  }
}

export function hasAntilock({ fitted }: CombatVehicle): boolean {
  return fitted.some(({ antilock }) => antilock);
}

function changesTo(now: Situation, maneuver: Maneuver): Term[] {
  const { vehicle, sheet } = now;
  const { kind } = maneuver;
  const surface = surfaceTerm(now);
  const tail = kind === 'skid' ? undefined : slideOf(vehicle, maneuver);
  const slippery = surface.value > 0 && sheet.surface !== 'off-road';
  const sameInReverse = kind === 'bootlegger' && vehicle.rules.advancedManeuvers;
  return [
    { label: vehicle.rules.advancedManeuvers ? 'fishtail' : 'skid', value: tail?.difficulty ?? 0 },
    surface,
    { label: 'antilock brakes', value: kind === 'brake' && slippery && hasAntilock(vehicle) ? -1 : 0 },
    { label: 'in reverse', value: sheet.speed < 0 && !sameInReverse ? 1 : 0 },
    { label: `spoiler and ${isCycle(vehicle) ? 'windshell' : 'airdam'}`, value: aerodynamics(now).pair ? -1 : 0 },
  ];
}

export function maneuverRisk(now: Situation, maneuver: Maneuver): Risk {
  const [name, base] = describe(now, maneuver);
  return riskOf(
    now,
    name,
    base,
    changesTo(now, maneuver),
    now.vehicle.rules.advancedManeuvers && maneuver.kind === 'bend',
  );
}

function tailRefusal(now: Situation, maneuver: Maneuver): string | null {
  const { kind, size, tail } = maneuver;
  if (tail === 0) return null;
  if (!tailsOf(now.vehicle).some((slide) => slide.size === tail)) return 'There is no such fishtail or skid.';
  if (!now.vehicle.rules.advancedManeuvers)
    return kind === 'bend' || kind === 'swerve' ? null : 'A skid follows only a bend or swerve.';
  if (kind === 'bootlegger' || kind === 't-stop') return null;
  if (kind !== 'bend' && kind !== 'brake') return 'No fishtail can follow this.';
  const allowed = fishtailsAfter(
    kind === 'bend' ? { degrees: size } : { brakingDifficulty: describe(now, maneuver)[1] },
  );
  if (allowed.some((fishtail) => fishtail.size === tail)) return null;
  return kind === 'bend'
    ? 'The fishtail would turn further than the bend.'
    : 'The fishtail is harder than the braking.';
}

export function slideRefusal({ vehicle, sheet }: Situation, { kind, size }: Maneuver): string | null {
  const speed = Math.abs(sheet.speed);
  if (isCycle(vehicle) && (kind === 'bootlegger' || vehicle.rules.advancedManeuvers)) return 'A cycle cannot do this.';
  if (kind === 'bootlegger' && traitsOf(leadUnit(vehicle.design)).tags?.includes('oversized')) {
    return 'An oversized vehicle cannot do this.';
  }
  if (!vehicle.rules.advancedManeuvers) {
    const atStart = Math.abs(sheet.turnStartSpeed);
    return atStart >= LOWEST_SLIDE && atStart <= 35 ? null : 'The turn must start at 20 to 35 mph.';
  }
  if (kind === 't-stop') return null;
  if (speed < LOWEST_SLIDE || speed > 40) return 'Only at 20 to 40 mph.';
  return speed - size < SLIDE_STEP ? `It must shed at least ${SLIDE_STEP} mph.` : null;
}

/** Why no maneuver at all can be made just now. */
export function phaseRefusal(now: Situation): string | null {
  if (now.sheet.speed === 0) return 'The vehicle is not moving.';
  return helplessness(now) ?? (now.sheet.maneuvered ? 'One maneuver a phase.' : null);
}

function ownRefusal(now: Situation, maneuver: Maneuver): string | null {
  const { sheet } = now;
  const { kind, size } = maneuver;
  const speed = Math.abs(sheet.speed);
  if (kind === 'brake') {
    if (sheet.changedSpeed) return 'Speed has already changed this turn.';
    return size >= speed + 5 ? `The vehicle is doing only ${speed} mph.` : null;
  }
  if (kind === 'pivot' && speed !== PIVOT_SPEED) return `Only at ${PIVOT_SPEED} mph.`;
  if (inchesNow(sheet) === 0) return 'No move in this phase.';
  if (kind !== 'pivot' && inchesNow(sheet) < 1) return 'Less than an inch must go straight.';
  return kind === 'bootlegger' || kind === 't-stop' ? slideRefusal(now, maneuver) : null;
}

export function maneuverRefusal(now: Situation, maneuver: Maneuver): string | null {
  const sizes = sizesOf(now.vehicle, maneuver.kind);
  if (sizes.length === 0) return 'These rules have no such maneuver.';
  if (!sizes.includes(maneuver.size)) return `Choose one of ${sizes.join(', ')}.`;
  return phaseRefusal(now) ?? ownRefusal(now, maneuver) ?? tailRefusal(now, maneuver);
}
