import { facingsOf, isDropped, mounts, weaponIs, weapons, type Mount } from '@/lib/catalog';
import { newWeapon } from '@/lib/design/create';
import { LIMITS } from '@/lib/design/limits';
import { bodyOf, capacityOf, has } from '@/lib/design/queries';
import type { FittedMount, Link, MountedWeapon, Unit } from '@/lib/design/schema';
import { mountSpaces, weaponsIn } from '@/lib/stats/placement';
import { MOUNT_KIND_NAMES } from '../../mount-kinds';
import { spoken } from '../../write/words';
import {
  isAdrift,
  sideOn,
  type MountDraft,
  type Place,
  type UnitDraft,
  type WeaponDraft,
  type WrittenSide,
} from '../draft';
import type { Assembly, Option, PlacedWeapon } from './context';
import { fittingsFrom } from './fittings';
import { withLoneLinksJoined } from './links';

interface Position {
  readonly side: WrittenSide;
  readonly mount?: MountDraft;
  readonly count: number;
}

/** The one aimed weapon with no place goes in the one turret with nothing in it, as in "MG, turret". */
function mountsOf(assembly: Assembly, source: UnitDraft, group: WeaponDraft): MountDraft[] {
  const couldGoIn = (one: WeaponDraft): boolean =>
    isAdrift(one) && one.weapon.toHit !== undefined && !isDropped(one.weapon);
  if (!couldGoIn(group) || source.weapons.some((other) => other !== group && couldGoIn(other))) return group.mounts;
  const empty = source.mounts.filter((mount) => !source.weapons.some((other) => other.mounts.includes(mount)));
  const [turret, another] = empty;
  if (turret?.kind !== 'turret' || another) return group.mounts;
  assembly.assumptions.push(`No side is given for the ${spoken(group.weapon.name)}; it is read as in the turret.`);
  return empty;
}

/** How many of a group go where. */
function positionsOf(assembly: Assembly, source: UnitDraft, group: WeaponDraft): Position[] {
  const { weapon, count } = group;
  const inMounts = mountsOf(assembly, source, group);
  const usualSide = isDropped(weapon) || weapon.category === 'discharger' ? 'back' : 'front';
  const places: (Place & { mount?: MountDraft })[] =
    inMounts.length > 0 ? inMounts.map((mount) => ({ side: 'front', mount })) : group.places;
  if (places.length === 0)
    assembly.assumptions.push(`No side is given for the ${spoken(weapon.name)}; the ${usualSide} is assumed.`);
  if (places.length < 2) {
    const guess = group.plural ? 2 : 1;
    const stated = places[0]?.count ?? count;
    if (stated === undefined && group.plural)
      assembly.assumptions.push(`"${weapon.name}s", with no number, is read as two.`);
    return [{ side: usualSide, ...places[0], count: stated ?? guess }];
  }

  let each = count ?? 1;
  if (count !== undefined && !group.perSide && count % places.length === 0) {
    const inAll = {
      value: count / places.length,
      said: `"${count} ${weapon.name}s" on ${places.length} sides is read as ${count} in all.`,
    };
    const perSide = {
      value: count,
      said: `"${count} ${weapon.name}s" on ${places.length} sides is read as ${count} on each.`,
    };
    each = assembly.choose(
      `count ${group.span.start}`,
      inMounts.length > 0 && group.link ? [perSide, inAll] : [inAll, perSide],
    );
  } else if (count !== undefined && count > 1 && !group.perSide && places.every((place) => place.count === undefined)) {
    assembly.assumptions.push(`"${count} ${weapon.name}s" on ${places.length} sides is read as ${count} on each.`);
  }
  return places.map((place) => ({ ...place, count: place.count ?? each }));
}

/** Loads with no count share the room that the others leave. */
function loadWeapon(assembly: Assembly, weapon: MountedWeapon, { loads, weapon: item }: WeaponDraft): void {
  if (!loads) {
    if (weaponIs(item, 'grenades'))
      assembly.assumptions.push(`The ${spoken(item.name)} is read as full of explosive grenades.`);
    return;
  }
  const fed = loads.reduce((sum, { shots = 0, inRocketMagazine }) => sum + (inRocketMagazine ? shots : 0), 0);
  if (fed > 0 && !has(weapon, 'rocket-magazine')) {
    weapon.fittings.push({ item: 'rocket-magazine', count: Math.ceil(fed / (item.perMagazineSpace ?? 1)) });
  }
  let room =
    fed > 0 ? item.shots : Math.max(0, capacityOf(weapon) - loads.reduce((sum, { shots = 0 }) => sum + shots, 0));
  let sharing = loads.filter(({ shots }) => shots === undefined).length;
  if (sharing > 1)
    assembly.assumptions.push(`The ${spoken(item.name)}'s kinds of ammunition are read as equal shares.`);
  weapon.loads = assembly.counted(loads).map(({ ammo, mods, modCost, shots }) => {
    const share = shots === undefined ? Math.ceil(room / sharing--) : 0;
    room -= share;
    return { ammo, mods: [...mods], shots: shots ?? share, ...(modCost === undefined ? {} : { modCost }) };
  });
}

function addTriggers(unit: Unit, fired: readonly MountedWeapon[]): void {
  for (const weapon of fired) {
    const [side = 'front'] = facingsOf(weapon.side);
    let trigger = unit.fittings.find((fitting) => fitting.item === 'bumper-trigger' && fitting.side === side);
    if (!trigger) unit.fittings.push((trigger = { item: 'bumper-trigger', count: 1, side }));
    trigger.weapons = [...(trigger.weapons ?? []), weapon.id];
  }
}

export interface Armament {
  readonly placed: PlacedWeapon[];
  readonly links: Link[];
}

export function fitWeapons(
  assembly: Assembly,
  source: UnitDraft,
  unit: Unit,
  mountIds: ReadonlyMap<MountDraft, string>,
): Armament {
  const armament: Armament = { placed: [], links: [] };
  for (const group of source.weapons) {
    const positions = positionsOf(assembly, source, group);
    // A count can be any size, so stop making weapons once there are more than a design may hold.
    const room = (): number => Math.max(0, LIMITS.parts + 1 - unit.weapons.length);
    const batches = positions.map(({ side: written, mount, count }) =>
      Array.from({ length: Math.min(count, room()) }, () => {
        const { side, half } = sideOn(source.body, written);
        const weapon = newWeapon(assembly.nextId('w'), group.weapon.id, side, mount && mountIds.get(mount));
        if (half) weapon.half = half;
        weapon.spinal = group.spinal;
        weapon.fittings = fittingsFrom(assembly, unit, group);
        loadWeapon(assembly, weapon, group);
        unit.weapons.push(weapon);
        armament.placed.push({ weapon, group, unit });
        return weapon;
      }),
    );
    if (group.triggered) addTriggers(unit, batches.flat());
    // Several linked in each of a pair of mounts have a link in each.
    const linkEach = group.mounts.length > 1 && batches.every(({ length }) => length > 1);
    for (const batch of linkEach ? batches : [batches.flat()]) {
      if (group.link) armament.links.push({ item: group.link, weapons: batch.map(({ id }) => id) });
    }
  }
  return { ...armament, links: withLoneLinksJoined(assembly, armament.links, armament.placed) };
}

/** A mount of no stated size is the smallest that holds its contents, unless the totals say that it is bigger. */
export function sizeMount(assembly: Assembly, source: MountDraft, unit: Unit, mount: FittedMount): void {
  if (source.holds !== undefined) return;
  const models = modelsOf(source);
  const isTargeting = ({ item }: MountedWeapon): boolean => weaponIs(weapons.get(item), 'targeting');
  const inside = weaponsIn(unit, mount);
  const least = Math.max(
    mountSpaces(unit, mount),
    bodyOf(unit).includedTurret ?? 0,
    inside.length > 0 && inside.every(isTargeting) ? 0 : 1,
  );
  const [smallest = models.at(-1), ...larger] = models.filter(({ holds }) => holds >= least);
  const option = (model: Mount): Option<string> => ({
    value: model.id,
    said: `The ${MOUNT_KIND_NAMES[model.kind]}'s size is not given; it is read as a ${model.name}.`,
  });
  if (smallest)
    mount.item = assembly.choose(`${source.kind} ${source.side === 'top'} ${least}`, [
      option(smallest),
      ...larger.slice(0, 2).map(option),
    ]);
}

export function modelsOf({ kind, popUp, holds }: MountDraft): Mount[] {
  return mounts.all.filter(
    (model) => model.kind === kind && !!model.popUp === popUp && model.holds === (holds ?? model.holds),
  );
}
