import { ammoFor, findAmmo, spinalMountFor, type Side } from '@/lib/catalog';
import { capacityOf, loadsOf, shotsOf, weaponsOf } from './queries';
import type { Design, Load, MountedWeapon } from './shape';

/** On a side of the body, or in the mount with this id. */
export type Place = { readonly side: Side } | { readonly mount: string };

export function placeWeapon(weapon: MountedWeapon, place: Place): void {
  Object.assign(weapon, { mount: null }, place);
}

/** Keeps the weapon's place, links and fittings, and its kind of ammunition if the new weapon fires it too. */
export function swapWeapon(weapon: MountedWeapon, item: string): void {
  if (weapon.item === item) return;
  const kept = weapon.loads?.find(({ ammo }) => findAmmo(item, ammo));
  weapon.item = item;
  weapon.loads = kept ? [{ ammo: kept.ammo, shots: capacityOf(weapon), mods: [] }] : null;
  weapon.spinal &&= spinalMountFor(item) !== undefined;
}

/** The weapon's loads as a list that can be changed, where until now it had the usual one. */
export function ownLoads(weapon: MountedWeapon): Load[] {
  return (weapon.loads ??= loadsOf(weapon));
}

/** A further load takes the room that is left, or else half of the last load. */
export function addLoad(weapon: MountedWeapon, ammo: string): void {
  const loads = ownLoads(weapon);
  const last = loads.at(-1);
  let shots = capacityOf(weapon) - shotsOf(weapon);
  if (shots <= 0) {
    shots = Math.floor((last?.shots ?? 0) / 2);
    if (last) last.shots -= shots;
  }
  loads.push({ ammo, shots, mods: [] });
}

/** Makes a change to a weapon's magazines. If it was fully loaded, it still is. */
export function keepingFull(weapon: MountedWeapon, change: () => void): void {
  const wasFull = shotsOf(weapon) === capacityOf(weapon);
  change();
  if (!wasFull) return;
  for (const load of weapon.loads?.toReversed() ?? []) {
    load.shots = Math.max(0, load.shots + capacityOf(weapon) - shotsOf(weapon));
  }
}

export function takesAmmo(weapon: MountedWeapon): boolean {
  return ammoFor(weapon.item).length > 0;
}

/** Starts a link on the likeliest weapons: twins in one place, not yet linked so, or else the first two. */
export function addLink(draft: Design, item: string): void {
  const linked = new Set(draft.links.filter((link) => link.item === item).flatMap((link) => link.weapons));
  const free = weaponsOf(draft).filter(({ id }) => !linked.has(id));
  const twinsOf = (weapon: MountedWeapon): MountedWeapon[] =>
    free.filter((other) => other.item === weapon.item && other.side === weapon.side && other.mount === weapon.mount);
  const chosen =
    free.map(twinsOf).find((twins) => twins.length > 1) ?? (free.length > 1 ? free : weaponsOf(draft)).slice(0, 2);
  draft.links.push({ item, weapons: chosen.map(({ id }) => id) });
}
