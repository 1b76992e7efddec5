import { accessories, ARMOR_LOCATIONS, armorLocationsOf, facingOfLocation, isBed } from '@/lib/catalog';
import { newCrewMember, newFitting, newUnit } from '@/lib/design/create';
import { setArmor } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { hasKingpin, isTowed, traitsOf } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import { listed } from '@/lib/stats/format';
import type { FittingDraft, MountDraft, PersonDraft, ShellTarget, UnitDraft } from '../draft';
import { STANDARD_SUSPENSION } from '../grammar/running-gear';
import { selected, type Assembly, type Option, type PlacedWeapon } from './context';
import { fittingsFrom } from './fittings';
import { fitWeapons, modelsOf, sizeMount, type Armament } from './weapons';
import { fitTires, fitWheelArmor } from './wheels';

/** A long body whose armor is given for six sides, as a car's is. */
function coverBackHalves(assembly: Assembly, { armor, body }: UnitDraft, unit: Unit): void {
  const backs = armorLocationsOf(body).filter((location) => location.endsWith('-back') && !isBed(location));
  if (backs.some((back) => armor.points[back]) || !backs.some((back) => armor.points[facingOfLocation(back)])) return;
  const given = `The ${body.name}'s armor is not given by halves`;
  const repeated = assembly.choose(`halves ${body.id}`, [
    { value: true, said: `${given}; each figure is read as covering both halves of its side.` },
    { value: false, said: `${given}; the back halves are read as bare.` },
  ]);
  for (const back of repeated ? backs : []) unit.armor.points[back] = { ...unit.armor.points[facingOfLocation(back)] };
}

/** A paste that was cut off before its armor would otherwise pass for a light, cheap and legal car. */
function noteBareSides({ assumptions }: Assembly, { armor, body }: UnitDraft): void {
  const sides = armorLocationsOf(body).filter(
    (location) => location === facingOfLocation(location) && !isBed(location),
  );
  const bare = sides.filter((side) => !armor.points[side]);
  if (armor.total === 0 || bare.length === 0) return;
  const where = bare.length === sides.length ? body.name : listed(bare, 'or');
  assumptions.push(`No armor is given for the ${where}; none is assumed.`);
}

function fitArmor(assembly: Assembly, source: UnitDraft, unit: Unit): void {
  const { armor, body } = source;
  Object.assign(unit.armor, armor.types);
  for (const location of ARMOR_LOCATIONS) {
    if (armor.points[location]) unit.armor.points[location] = { plastic: 0, metal: 0, ...armor.points[location] };
  }
  coverBackHalves(assembly, source, unit);
  const facings = armorLocationsOf(body);
  if (Object.keys(armor.points).length > 0 || !armor.total) return noteBareSides(assembly, source);
  let left = Math.round(armor.total);
  facings.forEach((facing, at) => {
    const share = Math.ceil(left / (facings.length - at));
    setArmor(unit, facing, armor.layers.at(-1) ?? 'plastic', share);
    left -= share;
  });
  assembly.assumptions.push(`The ${armor.total} points of armor have no sides, and are spread evenly.`);
}

function fitRunningGear(assembly: Assembly, source: UnitDraft, unit: Unit): void {
  const { name } = source.body;
  if (source.chassis) unit.chassis = source.chassis;
  else if (traitsOf(unit).choosesChassis) assembly.assumptions.push('No chassis is given; a standard one is assumed.');

  if (source.suspension === STANDARD_SUSPENSION) {
    const option = (value: string): Option<string> => ({
      value,
      said: `"Standard suspension" is read as the rulebook's ${value} suspension.`,
    });
    unit.suspension = assembly.choose('standard suspension', [option('improved'), option('light')]);
  } else if (source.suspension) unit.suspension = source.suspension;
  else if (traitsOf(unit).runningGear !== 'fixed')
    assembly.assumptions.push(`No suspension is given for the ${name}; a ${unit.suspension} one is assumed.`);

  unit.plant = source.plant
    ? { item: source.plant.item.id, fittings: fittingsFrom(assembly, unit, source.plant) }
    : null;
  unit.tank = source.tank ?? null;
  unit.layout = source.layout ?? unit.layout;
  unit.driverSide = source.driverSide ?? unit.driverSide;
}

function fitCrew(
  assembly: Assembly,
  source: UnitDraft,
  unit: Unit,
  mountIds: ReadonlyMap<MountDraft, string>,
  lead: boolean,
): Map<PersonDraft, string[]> {
  const ids = new Map<PersonDraft, string[]>();
  if (lead && !isTowed(unit) && !source.noDriver && !source.crew.some(({ role }) => role === 'driver')) {
    unit.crew.push(newCrewMember(assembly.nextId('c'), 'driver'));
    assembly.assumptions.push('No driver is listed; one is assumed.');
  }
  for (const group of source.crew) {
    const people = Array.from(
      { length: Math.min(group.count, Math.max(0, LIMITS.parts + 1 - unit.crew.length)) },
      () => ({
        ...newCrewMember(assembly.nextId('c'), group.role),
        mount: (group.mount && mountIds.get(group.mount)) ?? null,
        skills: group.skills,
        fittings: fittingsFrom(assembly, unit, group),
      }),
    );
    unit.crew.push(...people);
    ids.set(
      group,
      people.map(({ id }) => id),
    );
  }
  const [first] = unit.crew;
  if (first) first.fittings.push(...fittingsFrom(assembly, unit, source.unclaimed));
  else assembly.unread.push(...source.unclaimed.fittings.map(({ span }) => span));
  shareOut(unit, [...source.unclaimed.fittings, ...(source.crew[0]?.fittings ?? [])]);
  return ids;
}

/** "2 targeting computers", in the accessory list, is one for each of two people. */
function shareOut({ crew }: Unit, gear: readonly FittingDraft[]): void {
  for (const { item, count, unowned } of gear) {
    const fitting = crew[0]?.fittings.find((fitted) => fitted.item === item && fitted.count === count);
    const others = crew.slice(1).filter(({ fittings }) => !fittings.some((fitted) => fitted.item === item));
    if (!unowned || !fitting || accessories.get(item).max !== 1 || others.length < count - 1) continue;
    fitting.count = 1;
    for (const person of others.slice(0, count - 1)) person.fittings.push({ ...fitting });
  }
}

/** The parts under each shell that a target stands for. */
function shellsOn(
  target: ShellTarget,
  unit: Unit,
  people: ReadonlyMap<PersonDraft, string[]>,
  placed: readonly PlacedWeapon[],
): string[][] {
  switch (target.type) {
    case 'plant':
    case 'tank':
      return unit[target.type] ? [[target.type]] : [];
    case 'whole-crew':
      return [unit.crew.filter(({ role }) => role !== 'passenger').map(({ id }) => id)];
    case 'crew':
      return (people.get(target) ?? []).map((id) => [id]);
    case 'role':
      return unit.crew
        .filter(({ role }) => role === target.role)
        .filter((_, at) => at + 1 === (target.ordinal ?? at + 1))
        .map(({ id }) => [id]);
    case 'weapon':
      return placed.filter(({ group }) => group === target).map(({ weapon }) => [weapon.id]);
    case 'selector': {
      const own = (id: string): boolean => unit.weapons.some((weapon) => weapon.id === id);
      const anywhere = selected([target.selector], placed);
      return [
        (anywhere?.every(own)
          ? anywhere
          : selected(
              [target.selector],
              placed.filter((each) => each.unit === unit),
            )) ?? [],
      ];
    }
  }
}

export function assembleUnit(assembly: Assembly, source: UnitDraft, lead: Unit | undefined): Armament & { unit: Unit } {
  const unit = newUnit(source.body.id);
  fitArmor(assembly, source, unit);
  fitRunningGear(assembly, source, unit);
  fitTires(assembly, source, unit, lead);
  fitWheelArmor(assembly, source, unit);
  const implied = [...new Set(source.implied)].filter((id) => !source.fittings.some(({ item }) => item === id));
  unit.fittings = [...implied.map(newFitting), ...fittingsFrom(assembly, unit, source)];
  if (source.body.family === 'semi-trailer' && !hasKingpin(unit) && !source.noKingpin) {
    unit.fittings.push(newFitting('standard-kingpin'));
    assembly.assumptions.push('No kingpin is listed; a standard one is assumed.');
  }
  unit.customParts = source.customParts.map((part) => ({ ...part, id: assembly.nextId('x') }));

  const mountIds = new Map(source.mounts.map((mount) => [mount, assembly.nextId('m')]));
  unit.mounts = [...mountIds].map(([mount, id]) => ({
    id,
    item: modelsOf(mount)[0]?.id ?? '',
    side: mount.side,
    ...(mount.half && { half: mount.half }),
    fittings: fittingsFrom(assembly, unit, mount),
  }));
  const people = fitCrew(assembly, source, unit, mountIds, !lead);
  const armament = fitWeapons(assembly, source, unit, mountIds);

  assembly.afterWeapons((placed) => {
    for (const { targets, together, span, item, points, material } of source.shells) {
      const groups = targets.map((target) => shellsOn(target, unit, people, placed).filter(({ length }) => length > 0));
      if (groups.some(({ length }) => length === 0)) assembly.unread.push(span);
      else
        for (const covers of together ? [[...new Set(groups.flat(2))]] : groups.flat())
          unit.shells.push({ item, points, material, covers });
    }
    source.mounts.forEach((mount, at) => unit.mounts[at] && sizeMount(assembly, mount, unit, unit.mounts[at]));
  });
  return { ...armament, unit };
}
