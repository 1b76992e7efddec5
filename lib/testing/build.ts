import { FACINGS, SIDES, type WheelPosition } from '@/lib/catalog';
import { newDesign, newFitting, newUnit } from '@/lib/design/create';
import { addCrew, addMount, addWeapon, edit, setPlant, setTires, setWheelCount, type Change } from '@/lib/design/edits';
import { wheelsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';

interface Outline {
  readonly body: string;
  readonly chassis?: string;
  readonly suspension?: string;
  readonly plant?: string;
  /** The tire, then its modifications. */
  readonly tires?: readonly [string, ...string[]];
  readonly wheels?: number;
  /** Each is a weapon and its side, or a weapon and the turret that holds it. */
  readonly weapons?: readonly (readonly [string, string])[];
  readonly links?: number;
  readonly fittings?: readonly string[];
  readonly driverHas?: readonly string[];
  /** F, R, L, B, T, U. */
  readonly armor?: readonly number[];
  readonly armorType?: string;
  /** Points of guard on each wheel, in the body's order. */
  readonly guards?: readonly number[];
}

/** A design with a driver, from a few choices, for tests that must not depend on the stat-block reader. */
export function build(outline: Outline, ...changes: Change[]): Design {
  const unit = newUnit(outline.body);
  const design = newDesign([unit]);
  const [tire, ...mods] = outline.tires ?? ['puncture-resistant'];
  unit.chassis = outline.chassis ?? 'standard';
  unit.suspension = outline.suspension ?? 'heavy';
  setPlant(design, unit, outline.plant ?? 'large-power-plant');
  setWheelCount(unit, outline.wheels ?? unit.wheels.length);
  setTires(unit.wheels, { item: tire, mods });
  addCrew(design, unit, 'driver').fittings = (outline.driverHas ?? []).map(newFitting);
  for (const [item, place] of outline.weapons ?? []) {
    const side = SIDES.find((candidate) => candidate === place);
    addWeapon(design, unit, item, side ?? 'front', side ? undefined : addMount(design, unit, place).id);
  }
  design.links = Array.from({ length: outline.links ?? 0 }, () => ({ item: 'link', weapons: [] }));
  unit.fittings = (outline.fittings ?? []).map(newFitting);
  unit.armor.plastic = outline.armorType ?? 'plastic';
  FACINGS.forEach((facing, index) => (unit.armor.points[facing].plastic = outline.armor?.[index] ?? 0));
  unit.wheels.forEach((wheel, index) => {
    const points = outline.guards?.[index];
    wheel.guard = points ? { points, material: unit.armor.plastic } : null;
  });
  return changes.reduce(edit, design);
}

/** The car of the worked cases: $8,100 and 4,150 lb with nothing changed. */
export function mule(outline: Partial<Outline> = {}, ...changes: Change[]): Design {
  return build(
    { body: 'luxury', weapons: [['machine-gun', 'front']], armor: [20, 15, 15, 20, 10, 10], ...outline },
    ...changes,
  );
}

export function slicksAt(...positions: WheelPosition[]): Change {
  return (draft) => {
    for (const wheel of wheelsOf(draft)) if (positions.includes(wheel.position)) wheel.tire.mods.push('racing-slick');
  };
}
