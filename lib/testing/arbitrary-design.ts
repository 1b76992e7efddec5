import {
  accessories,
  ammoFor,
  ARMOR_LOCATIONS,
  armorLocationsOf,
  armorTypes,
  bodies,
  bodyIs,
  chassisTypes,
  FACINGS,
  HALVES,
  mounts,
  plants,
  shotMods,
  SIDES,
  SKILLS,
  spinalMountFor,
  suspensions,
  tanks,
  tireMods,
  tires,
  weapons,
  type Host,
} from '@/lib/catalog';
import { freshId, newDesign, newFitting, newUnit } from '@/lib/design/create';
import {
  addCrew,
  addMount,
  addUnit,
  addWeapon,
  duplicateWeapon,
  setArmor,
  setPlant,
  setTires,
  setWheelCount,
} from '@/lib/design/edits';
import { bodyOf, isTowed, leadUnit, weaponsOf } from '@/lib/design/queries';
import {
  ROLES,
  type Design,
  type Fitting,
  type Load,
  type Plating,
  type TireChoice,
  type Unit,
} from '@/lib/design/schema';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { isBooster } from '@/lib/stats/fittings';
import fc from 'fast-check';

/** Draws from a stream of numbers that fast-check supplies, and so can shrink. */
class Draws {
  private next = 0;
  constructor(private readonly numbers: readonly number[]) {}

  below(limit: number): number {
    return (this.numbers[this.next++] ?? 0) % limit;
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === odds - 1;
  }

  pick<Value>(values: readonly Value[]): Value {
    return values[this.below(values.length)] as Value;
  }

  several<Value>(most: number, make: () => Value): Value[] {
    return Array.from({ length: this.below(most + 1) }, make);
  }

  some<Value>(values: readonly Value[]): Value[] {
    return values.filter(() => this.oneIn(2));
  }
}

function tire(draw: Draws): TireChoice {
  return { item: draw.pick(tires.all).id, mods: [...new Set(draw.several(2, () => draw.pick(tireMods.all).id))] };
}

function plating(draw: Draws, unit: Unit): Plating {
  return { points: 1 + draw.below(11), material: draw.oneIn(5) ? draw.pick(armorTypes.all).id : unit.armor.plastic };
}

function fittings(draw: Draws, host: Host, most: number, weaponIds: string[] = []): Fitting[] {
  const choices = accessories.all.filter(({ hosts }) => hosts.includes(host));
  return draw.several(most, () => {
    const item = draw.pick(choices);
    const fitting = newFitting(item.id);
    if (draw.oneIn(6) || isBooster(item)) fitting.count = 1 + draw.below(item.per === '10 lb' ? 30 : 3);
    if (item.sides) fitting.side = draw.pick(item.sides);
    if (item.material && draw.oneIn(3)) fitting.material = draw.pick(armorTypes.all).id;
    if (fitting.points !== undefined) fitting.points = 1 + draw.below(12);
    if (fitting.tire) fitting.tire = tire(draw);
    if (item.servesWeapons) fitting.weapons = draw.some(weaponIds);
    return fitting;
  });
}

function arm(draw: Draws, design: Design, unit: Unit): void {
  if (draw.oneIn(3))
    draw.several(3, () => {
      const item = draw.pick(mounts.all);
      const mount = addMount(design, unit, item.id, draw.pick(item.sides));
      if (bodyOf(unit).halves) mount.half = draw.pick(HALVES);
      mount.fittings = draw.oneIn(3) ? fittings(draw, 'mount', 2) : [];
    });
  draw.several(5, () => {
    const item = draw.pick(weapons.all);
    const mount = unit.mounts.length > 0 && draw.oneIn(2) ? draw.pick(unit.mounts).id : undefined;
    const weapon = addWeapon(
      design,
      unit,
      item.id,
      draw.oneIn(3) ? draw.pick(SIDES) : draw.pick(['front', 'back'] as const),
      mount,
    );
    if (bodyOf(unit).halves) weapon.half = draw.pick(HALVES);
    weapon.spinal = draw.oneIn(spinalMountFor(item.id) ? 2 : 40);
    if (draw.oneIn(3)) weapon.fittings = fittings(draw, 'weapon', 2);
    if (ammoFor(item.id).length > 0 && draw.oneIn(2)) {
      weapon.loads = draw.several(2, () => {
        const mod = draw.oneIn(4) ? draw.pick(shotMods.all) : undefined;
        const load: Load = {
          ammo: draw.pick(ammoFor(item.id)).kind,
          shots: 1 + draw.below(item.shots + 1),
          mods: mod ? [mod.id] : [],
        };
        return mod?.userPriced ? { ...load, modCost: draw.below(40) } : load;
      });
    }
    if (draw.oneIn(4)) duplicateWeapon(design, unit, weapon);
  });
}

function equip(draw: Draws, design: Design, unit: Unit): void {
  const lead = unit === design.units[0] && !isTowed(unit);
  if (draw.oneIn(2)) unit.chassis = draw.pick(chassisTypes.all).id;
  if (draw.oneIn(2)) unit.suspension = draw.pick(suspensions.all).id;
  if (lead !== draw.oneIn(20)) {
    setPlant(design, unit, draw.pick(plants.all).id);
    if (unit.plant && draw.oneIn(2)) unit.plant.fittings = fittings(draw, 'plant', 3);
    if (unit.tank) unit.tank = draw.oneIn(10) ? null : { item: draw.pick(tanks.all).id, gallons: 1 + draw.below(30) };
  }
  for (const layer of ['plastic', 'metal'] as const) {
    unit.armor[layer] = draw.pick(armorTypes.all.filter((type) => type.layer === layer)).id;
    if (draw.oneIn(layer === 'plastic' ? 6 : 3) === (layer === 'plastic')) continue;
    for (const location of draw.oneIn(8) ? ARMOR_LOCATIONS : armorLocationsOf(bodyOf(unit)))
      setArmor(unit, location, layer, draw.below(layer === 'plastic' ? 50 : 8));
  }
  if (draw.oneIn(5)) setWheelCount(unit, draw.pick([6, 6, 10, 12]));
  setTires(unit.wheels, tire(draw));
  if (draw.oneIn(3)) setTires(draw.some(unit.wheels), tire(draw));
  for (const kind of ['guard', 'hub'] as const) {
    const plate = draw.oneIn(3) ? plating(draw, unit) : null;
    for (const wheel of draw.oneIn(2) ? unit.wheels : draw.some(unit.wheels)) wheel[kind] = plate && { ...plate };
  }

  arm(draw, design, unit);
  const weaponIds = unit.weapons.map(({ id }) => id);
  if (lead && !draw.oneIn(20)) addCrew(design, unit, 'driver');
  draw.several(2, () => addCrew(design, unit, draw.pick(ROLES)));
  for (const person of unit.crew) {
    if (draw.oneIn(2)) person.fittings = fittings(draw, 'crew', 3, weaponIds);
    if (draw.oneIn(4))
      person.skills = draw.some(SKILLS.slice(0, 4)).map((skill) => ({ skill, level: draw.below(5) - 1 }));
    if (unit.mounts.length > 0 && draw.oneIn(6)) person.mount = draw.pick(unit.mounts).id;
  }
  unit.fittings = fittings(draw, 'unit', 5, weaponIds);
  const coverable = [
    ...weaponIds,
    ...unit.crew.map(({ id }) => id),
    ...(unit.plant ? ['plant'] : []),
    ...(unit.tank ? ['tank'] : []),
  ];
  if (coverable.length > 0 && draw.oneIn(3)) {
    unit.shells = draw.several(3, () => {
      const covers = [...new Set([draw.pick(coverable), ...draw.several(1, () => draw.pick(coverable))])];
      return draw.oneIn(5)
        ? { item: 'fire-retardant-insulator', covers, points: 0, material: 'plastic' }
        : { item: 'component-armor', covers, ...plating(draw, unit) };
    });
  }
  if (draw.oneIn(8)) {
    const [cost, weight, spaces, dp] = [draw.below(5000), draw.below(600) / 2, draw.below(6) / 2, draw.below(5)];
    const name = draw.pick(['Zap gun', 'MG front, "laser"', 'Van -- Luxury']);
    unit.customParts.push({
      id: freshId(design, 'x'),
      name,
      cost,
      weight,
      spaces,
      dp,
      side: draw.pick([null, ...FACINGS]),
    });
  }
}

function designFrom(numbers: readonly number[]): Design {
  const draw = new Draws(numbers);
  const bodyOfKind = (...kinds: string[]): string => draw.pick(bodies.all.filter((body) => bodyIs(body, ...kinds))).id;
  const design = newDesign([
    newUnit(
      bodyOfKind(...draw.pick([['car'], ['car', 'trike'], ['cycle', 'trike'], ['truck'], ['car', 'cycle', 'trailer']])),
    ),
  ]);
  design.name = draw.pick(['Test Mule', '', 'Laser Van', '’37 Comet: Mk 2', 'Ψ <3 & M*A*S*H', 'Option Zero']);
  if (draw.oneIn(bodyOf(leadUnit(design)).family === 'cycle' ? 2 : 25)) addUnit(design, bodyOfKind('sidecar'));
  if (bodyIs(bodyOf(leadUnit(design)), 'ten-wheeler')) addUnit(design, bodyOfKind('carrier'));
  if (draw.oneIn(bodyIs(bodyOf(leadUnit(design)), 'tractor') ? 2 : 10))
    addUnit(design, bodyOfKind(draw.pick(['car-trailer', 'semi-trailer'])));
  for (const unit of design.units) equip(draw, design, unit);
  const weaponIds = weaponsOf(design).map(({ id }) => id);
  design.links = draw.several(2, () => ({ item: draw.pick(['link', 'smart-link']), weapons: draw.some(weaponIds) }));
  design.disputedFigures = draw.oneIn(4);
  design.weighGear = draw.oneIn(4);
  if (draw.oneIn(8)) design.reservedCargo = { weight: draw.below(500), spaces: draw.below(4) };
  return design;
}

/** Well-formed designs from the whole catalog. Most are illegal, in several ways. */
export const arbitraryDesign: fc.Arbitrary<Design> = fc
  .noBias(fc.array(fc.nat(9_999), { minLength: 500, maxLength: 500 }))
  .map(designFrom);

export const arbitraryRuleset: fc.Arbitrary<Ruleset> = fc
  .record({
    rules: fc.constantFrom(
      undefined,
      'classic',
      'compendium,avro',
      'pyramid,military',
      'avro-duel',
      'avro-race,advanced-maneuvering',
      'aada',
    ),
    division: fc.constantFrom(null, 5, 30),
  })
  .map((choice) => resolveRuleset(choice));
