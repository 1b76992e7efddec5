/** One design against another, by the combat engine's exact odds. */
import { gunsOf } from '@/lib/combat/guns';
import { turnedAbout } from '@/lib/combat/impact';
import { breachOdds, MOST_TURNS, type Breach } from '@/lib/combat/odds/breach';
import { dentIn, impactBetween, RAM_SPEEDS, SIDES_MEETING, type Dent } from '@/lib/combat/odds/rams';
import { targetKindOf, type Aim } from '@/lib/combat/targeting';
import { armorAt, vehicleOf, type CombatVehicle } from '@/lib/combat/vehicle';
import type { Evaluation } from '@/lib/report/evaluate';
import { ARCS, type Arc } from '@/lib/stats/arcs';

export type MatchupSide = Pick<Evaluation, 'design' | 'ruleset'>;

/** It is held for as long as the firing lasts. */
export interface Stance {
  readonly range: number;
  readonly speed: number;
  readonly targetSpeed: number;
}

export interface SideBreach extends Breach {
  readonly side: Arc;
  /** Such as "4 metal, 9 plastic". Empty where there is none. */
  readonly armor: string;
}

export interface Fire {
  /** The attacker's side that does best. Null if none can get through anywhere. */
  readonly arc: Arc | null;
  readonly sides: readonly SideBreach[];
}

export interface RamResult {
  readonly kind: 'head-on' | 't-bone';
  /** The collision speed, of which each brings half to a head-on. */
  readonly speed: number;
  readonly toTarget: Dent;
  readonly toAttacker: Dent;
  /** One of the two cannot go so fast. */
  readonly beyondReach: boolean;
}

export interface Matchup {
  readonly fire: Fire;
  readonly rams: readonly RamResult[];
}

/** The indexes of each attacker and target. */
export function orderedPairs(count: number): [attacker: number, target: number][] {
  const all = Array.from({ length: count }, (_, index) => index);
  return all.flatMap((attacker) =>
    all.filter((target) => target !== attacker).map((target): [number, number] => [attacker, target]),
  );
}

/** Of sides that bring the same weapons to bear, as a turret's do, only the first. */
function unlikeArcs(vehicle: CombatVehicle): Arc[] {
  const guns = ARCS.map((arc) =>
    gunsOf(vehicle)
      .flatMap(({ arcs, key }) => (arcs.includes(arc) ? key : []))
      .join(),
  );
  return ARCS.filter((_, index) => guns.indexOf(guns[index] ?? '') === index);
}

/** Failing counts as the longest fight. */
function slowness({ sides }: Fire): number {
  return sides.reduce((sum, { chance, turns }) => sum + chance * (turns ?? 0) + (1 - chance) * (MOST_TURNS + 1), 0);
}

function fireOf(attacker: CombatVehicle, target: CombatVehicle, { range, speed, targetSpeed }: Stance): Fire {
  const breachOf = (arc: Arc, side: Arc): SideBreach => {
    const aim: Aim = { target: targetKindOf(target.design), range, arc, side, targetSpeed };
    const layers = armorAt(target, 0, side).map(({ dp, metal }) => `${dp} ${metal ? 'metal' : 'plastic'}`);
    return { side, armor: layers.join(', '), ...breachOdds(attacker, speed, target, aim) };
  };
  const best = unlikeArcs(attacker)
    .map((arc): Fire => ({ arc, sides: ARCS.map((side) => breachOf(arc, side)) }))
    .reduce((least, each) => (slowness(each) < slowness(least) ? each : least));
  return best.sides.some(({ chance }) => chance > 0) ? best : { ...best, arc: null };
}

function ramOf(attacker: CombatVehicle, target: CombatVehicle, kind: RamResult['kind'], speed: number): RamResult {
  const targetSpeed = kind === 'head-on' ? speed / 2 : 0;
  const impact = impactBetween(kind, [attacker, speed - targetSpeed], [target, targetSpeed]);
  const [own, other] = SIDES_MEETING[kind];
  const [top, targetTop] = [attacker.figures.power.topSpeed, target.figures.power.topSpeed];
  return {
    kind,
    speed,
    toTarget: dentIn(impact, target, armorAt(target, 0, other)),
    toAttacker: dentIn(turnedAbout(impact), attacker, armorAt(attacker, 0, own)),
    beyondReach: speed > top + (kind === 'head-on' ? targetTop : 0),
  };
}

export function matchup(first: MatchupSide, second: MatchupSide, stance: Stance): Matchup {
  const [attacker, target] = [vehicleOf(first.design, first.ruleset), vehicleOf(second.design, second.ruleset)];
  return {
    fire: fireOf(attacker, target, stance),
    rams: (['head-on', 't-bone'] as const).flatMap((kind) =>
      RAM_SPEEDS.map((speed) => ramOf(attacker, target, kind, speed)),
    ),
  };
}
