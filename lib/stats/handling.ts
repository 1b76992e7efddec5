import { accessories, endOf, isWindshell, skillName, suspensions, UNTRAINED, type TireMod } from '@/lib/catalog';
import {
  bodyOf,
  driverOf,
  hasAirfoil,
  isSidecar,
  leadUnit,
  skillLevel,
  tireKey,
  traitsOf,
  wheelsOf,
} from '@/lib/design/queries';
import type { Design, Unit, Wheel } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { suspensionRate } from './body';
import { accessoriesOn, modsOnAll, modsOnAny } from './effects';
import { pounds } from './format';
import { capitalized } from './words';
import type { Handling, HcFigure, HcModifier } from './types';

const REVERSED_TRIKE_LIMIT = 3;
const UNSKILLED = { driver: -2, cyclist: -3 };
const ENDS = ['front', 'back'] as const;

function total(modifiers: readonly HcModifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

export function wheelsAt(unit: Unit, end: 'front' | 'back'): Wheel[] {
  return unit.wheels.filter(({ position }) => endOf(position) === end);
}

export function tiresMatch(wheels: readonly Wheel[]): boolean {
  const [first] = wheels;
  return !first || wheels.every((wheel) => tireKey(wheel) === tireKey(first));
}

export function unmatchedEnds(unit: Unit): ('front' | 'back')[] {
  return tiresMatch(unit.wheels) ? [] : ENDS.filter((end) => !tiresMatch(wheelsAt(unit, end)));
}

function baseParts(design: Design, weight: number): HcModifier[] {
  const unit = leadUnit(design);
  const { name, family, racingHc, hcChange } = bodyOf(unit);
  if (racingHc) return [{ label: 'Racing suspension', value: racingHc }];
  const { hc } = suspensionRate(unit);
  if (traitsOf(unit).runningGear === 'fixed') return [{ label: traitsOf(unit).name, value: hc }];
  const parts = [{ label: `${suspensions.get(unit.suspension).name} suspension`, value: hc }];
  if (hcChange && weight > (hcChange.above ?? 0)) {
    parts.push({ label: hcChange.above ? `${name} over ${pounds(hcChange.above)}` : name, value: hcChange.by });
  }
  if (family === 'reversed-trike' && hc < REVERSED_TRIKE_LIMIT) parts.push({ label: 'Reversed trike', value: 1 });
  for (const attached of design.units.slice(1).filter(isSidecar)) {
    parts.push({ label: 'Sidecar suspension', value: suspensionRate(attached).hc });
  }
  return parts;
}

function tireModifiers(mods: readonly TireMod[], when: TireMod['hcWhen']): HcModifier[] {
  const modifiers: HcModifier[] = [];
  for (const { hc, hcWhen } of mods) if (hc && hcWhen === when) modifiers.push(hc);
  return modifiers;
}

/** What costs HC on any surface. */
function penalties(design: Design): HcModifier[] {
  const unit = leadUnit(design);
  const { frontGuardsCostHc, drivingSkill, runningGear } = traitsOf(unit);
  const modifiers: HcModifier[] = [];
  if (runningGear !== 'fixed' && unmatchedEnds(unit).length > 0)
    modifiers.push({ label: 'Unmatched tires at one end', value: -1 });
  const retract = unit.fittings.some(({ item, side }) => accessories.get(item).raisesGuards && side !== 'back');
  if (
    frontGuardsCostHc &&
    !retract &&
    unit.wheels.some(({ guard, position }) => guard && endOf(position) === 'front')
  ) {
    modifiers.push({ label: 'Front wheelguards', value: -1 });
  }
  modifiers.push(...tireModifiers(modsOnAny(unit.wheels), 'any'));
  const driver = driverOf(design);
  if (driver && skillLevel(driver, drivingSkill) === UNTRAINED) {
    modifiers.push({ label: `No ${skillName(drivingSkill)} skill`, value: UNSKILLED[drivingSkill] });
  }
  return modifiers;
}

function roadBonuses(design: Design): HcModifier[] {
  const unit = leadUnit(design);
  const modifiers: HcModifier[] = [];
  const mods = modsOnAny(unit.wheels);
  if (mods.length > 0 && !mods.some(({ coversTread }) => coversTread)) {
    modifiers.push(...tireModifiers(modsOnAll(wheelsOf(design)), 'all-on-road'));
    for (const end of ENDS) {
      for (const { label, value } of tireModifiers(modsOnAll(wheelsAt(unit, end)), 'end-on-road'))
        modifiers.push({ label: `${label}, ${end}`, value });
    }
  }
  for (const { name, hcBonus } of new Set(accessoriesOn(unit))) {
    if (hcBonus) modifiers.push({ label: capitalized(name.toLowerCase()), value: hcBonus });
  }
  return modifiers;
}

function offRoadModifiers(design: Design): HcModifier[] {
  const unit = leadUnit(design);
  const modifiers: HcModifier[] = [];
  if (!suspensions.get(unit.suspension).offRoad)
    modifiers.push({ label: 'Off-road', value: traitsOf(unit).offRoadPenalty });
  return [...modifiers, ...tireModifiers(modsOnAll(wheelsOf(design)), 'all-off-road')];
}

export function handlingOf(design: Design, weight: number, ruleset: Ruleset): Handling {
  const unit = leadUnit(design);
  const parts = baseParts(design, weight);
  const base = total(parts);
  const cap = ruleset.hcCapFactor === null ? null : base * ruleset.hcCapFactor;
  const figure = (modifiers: HcModifier[]): HcFigure => {
    const uncapped = base + total(modifiers);
    return { hc: Math.min(uncapped, cap ?? uncapped), uncapped, modifiers };
  };

  const always = penalties(design);
  const road = [...roadBonuses(design), ...always];
  const spoiler = hasAirfoil(unit, 'spoiler');
  const nose = hasAirfoil(unit, 'airdam') ? 'Airdam' : accessoriesOn(unit).some(isWindshell) ? 'Windshell' : null;
  const airfoil = spoiler ? 'Spoiler' : nose;
  return {
    base,
    baseParts: parts,
    cap,
    road: figure(road),
    atSpeed: figure(airfoil ? [...road, { label: airfoil, value: 1 }] : road),
    offRoad: figure([...offRoadModifiers(design), ...always]),
    airfoilPair: spoiler && nose !== null,
  };
}
