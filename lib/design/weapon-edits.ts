import {
  ammoFor,
  findAmmo,
  HALVES,
  hasHalves,
  sideName,
  spinalMountFor,
  type Body,
  type Facing,
  type Half,
  type Side,
} from '@/lib/catalog';
import { addCrew, addMount } from './edits';
import { bodyOf, capacityOf, loadsOf, shotsOf, weaponsOf } from './queries';
import type { Design, Load, MountedWeapon, Unit } from './shape';

/** A side, or half of one on a long body. */
export interface Spot<On extends Side = Side> {
  readonly side: On;
  readonly half?: Half;
}

export function spotsOn<On extends Side>(body: Body, sides: readonly On[]): Spot<On>[] {
  return sides.flatMap((side): Spot<On>[] =>
    hasHalves(body, side) ? HALVES.map((half) => ({ side, half })) : [{ side }],
  );
}

/** "left back" is half of a side, so on a long body "back left" is called a corner. */
export function spotName(body: Body, { side, half = 'front' }: Spot): string {
  if (hasHalves(body, side)) return `${side} ${half}`;
  return sideName(side) + (body.halves && side.includes('-') ? ' corner' : '');
}

/** The front half is the one that goes without saying. */
export function setSpot<On extends Side>(part: { side: On; half?: Half }, { side, half }: Spot<On>): void {
  part.side = side;
  if (half === 'back') part.half = half;
  else delete part.half;
}

/** On a side of the body, or in the mount with this id. */
export type WeaponPlace = Spot | { readonly mount: string };

export function placeWeapon(weapon: MountedWeapon, place: WeaponPlace): void {
  weapon.mount = 'mount' in place ? place.mount : null;
  if ('side' in place) setSpot(weapon, place);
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

export function takesAmmo(weapon: MountedWeapon): boolean {
  return ammoFor(weapon.item).length > 0;
}

/** The first spot on a side that has no mount. */
export function freeSpot(body: Body, fitted: Unit['mounts'], side: Facing): Spot<Facing> | undefined {
  return spotsOn(body, [side]).find((spot) => !fitted.some((mount) => spotName(body, mount) === spotName(body, spot)));
}

export function addMountOn(draft: Design, unit: Unit, item: string, side: Facing): void {
  const spot = freeSpot(bodyOf(unit), unit.mounts, side) ?? { side };
  setSpot(addMount(draft, unit, item, side), spot);
}

/** Side mounts come as a matched pair. */
export function addMountPair(draft: Design, unit: Unit, item: string): void {
  for (const side of ['left', 'right'] as const) addMountOn(draft, unit, item, side);
}

/** Moves a gunner from the body into a cupola, or takes on a new one. */
export function seatGunner(draft: Design, unit: Unit, cupola: string): void {
  const gunner = unit.crew.find(({ role, mount }) => role === 'gunner' && !mount) ?? addCrew(draft, unit, 'gunner');
  gunner.mount = cupola;
}

type Pairing = (a: MountedWeapon, b: MountedWeapon) => boolean;

const together: Pairing = (a, b) =>
  a.mount === b.mount && (a.mount !== null || (a.side === b.side && a.half === b.half));
const onFlank = ({ side }: MountedWeapon): boolean => side === 'left' || side === 'right';
const apart: Pairing = (a, b) => !together(a, b);
const eitherSide: Pairing = (a, b) => apart(a, b) && onFlank(a) && onFlank(b);

/**
 * Starts a link on the likeliest weapons not yet linked so: twins in one place, or for a smart link twins in different
 * places, the two sides first. Failing that, the first two.
 */
export function addLink(draft: Design, item: string): void {
  const linked = new Set(draft.links.filter((link) => link.item === item).flatMap((link) => link.weapons));
  const free = weaponsOf(draft).filter(({ id }) => !linked.has(id));
  const twinsBy = (pairs: Pairing): MountedWeapon[][] =>
    free.map((one) => free.filter((other) => other === one || (other.item === one.item && pairs(one, other))));
  const candidates = (item === 'smart-link' ? [eitherSide, apart] : [together]).flatMap(twinsBy);
  const chosen =
    candidates.find((twins) => twins.length > 1) ?? (free.length > 1 ? free : weaponsOf(draft)).slice(0, 2);
  draft.links.push({ item, weapons: chosen.map(({ id }) => id) });
}
