import { accessories, findAmmo, mounts, shotMods, weaponIs, weapons } from '@/lib/catalog';
import { loadsOf, mountOf, placeOf } from '@/lib/design/queries';
import type { Design, FittedMount, Load, MountedWeapon, Unit } from '@/lib/design/schema';
import { plural } from '@/lib/stats/words';
import { weaponsIn } from '@/lib/stats/placement';
import { magazineSpaces } from '@/lib/stats/weapons';
import { fittingTexts, type References } from './fittings';
import { alike, ordinal, spoken, withList, words } from './words';

/** Abbreviations that a reader, human or ours, would take for something else. */
const MISLEADING = ['L', 'SC', 'OD', 'GL'];

export function weaponWord(id: string, count: number): string {
  const { abbr, name, category } = weapons.get(id);
  const word = abbr && !MISLEADING.includes(abbr) && category !== 'discharger' ? abbr : spoken(name);
  return count === 1 ? word : `${word}s`;
}

export function mountName(unit: Unit, mount: FittedMount): string {
  const item = mounts.get(mount.item);
  const twins = unit.mounts.filter(
    (other) => other.item === mount.item && placeOf(unit, other) === placeOf(unit, mount),
  );
  const name = spoken(item.name)
    .replace(/^\w+-space/, `${item.holds}-space`)
    .replace('external weapon pod', 'EWP');
  return words(
    name,
    (placeOf(unit, mount) !== 'top' || item.sides.join() !== 'top') && placeOf(unit, mount),
    ordinal(mount, twins),
  );
}

export function placeText(unit: Unit, weapon: MountedWeapon): string {
  const mount = mountOf(unit, weapon);
  return mount ? `in ${mountName(unit, mount)}` : placeOf(unit, weapon);
}

/** Mounts are named with their weapons, and have a clause of their own only where that would leave something out. */
export function mountClauses(unit: Unit): string[] {
  const crowded = new Set(unit.mounts.map(({ side }) => side)).size < unit.mounts.length;
  return unit.mounts
    .filter((mount) => crowded || mount.fittings.length > 0 || weaponsIn(unit, mount).length === 0)
    .map((mount) => withList(mountName(unit, mount), fittingTexts(unit, mount.fittings)));
}

function loadText(weapon: MountedWeapon, load: Load): string {
  const { salvo = 1 } = weapons.get(weapon.item);
  const mods = load.mods.map((id) => shotMods.get(id));
  return words(
    plural(load.shots * salvo, salvo > 1 ? 'rocket' : 'shot'),
    ...mods.map(({ id, name, userPriced }) =>
      userPriced
        ? `${spoken(name)} (+$${load.modCost ?? 0})`
        : words(id === 'proximity-fuse' && !weaponIs(weapons.get(weapon.item), 'mines') && 'mine', spoken(name)),
    ),
    spoken(findAmmo(weapon.item, load.ammo)?.name ?? ''),
  );
}

function extrasOf(unit: Unit, weapon: MountedWeapon): string[] {
  const fittings = fittingTexts(unit, weapon.fittings);
  if (weapon.loads)
    return [
      ...fittings,
      ...(weapon.loads.length > 0 ? weapon.loads.map((load) => loadText(weapon, load)) : ['no ammo']),
    ];
  const statesLoad = magazineSpaces(weapon) > 0 || weaponIs(weapons.get(weapon.item), 'grenades');
  return [...fittings, ...(statesLoad ? loadsOf(weapon).map((load) => loadText(weapon, load)) : [])];
}

export function weaponGroups(unit: Unit): [MountedWeapon, ...MountedWeapon[]][] {
  return alike(unit.weapons, (weapon) =>
    [weapon.item, weapon.spinal, placeText(unit, weapon), ...extrasOf(unit, weapon)].join(),
  );
}

export function weaponClauses(unit: Unit, refer: References): string[] {
  return weaponGroups(unit).map((group) => {
    const [weapon] = group;
    const extras = extrasOf(unit, weapon);
    const several = group.length > 1;
    const subject = words(
      several && group.length,
      refer.inlineLinks.has(weapon.id) && 'linked',
      weapon.spinal && 'spinal-mounted',
      weaponWord(weapon.item, group.length),
      placeText(unit, weapon),
      several && extras.length > 0 && 'each',
    );
    return withList(subject, extras);
  });
}

export function linkClauses({ links }: Design, refer: References): string[] {
  const inline = new Set(refer.inlineLinks.values());
  const seen = new Set([...inline].map(({ item, weapons: ids }) => [item, ...ids.toSorted()].join()));
  return links
    .filter((link) => !inline.has(link))
    .map(({ item, weapons: ids, fittings = [] }) => {
      const key = [item, ...ids.toSorted()].join();
      const isSecond = seen.has(key) && ids.length > 1;
      seen.add(key);
      const members = [...refer.weapons(ids), ...fittings.map((id) => spoken(accessories.get(id).name))];
      return words(
        isSecond && 'another',
        spoken(accessories.get(item).name),
        `(${members.join(', ') || 'unassigned'})`,
      );
    });
}
