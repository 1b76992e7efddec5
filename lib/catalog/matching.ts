import { families } from './families';
import type { Accessory, Body, BodyRestriction, Mount, Weapon } from './types';

function answersTo(body: Body, name: string): boolean {
  const { countsAs, tags } = families[body.family];
  return (
    body.id === name ||
    body.family === name ||
    countsAs === name ||
    !!body.tags?.includes(name) ||
    !!tags?.includes(name)
  );
}

export function bodyIs(body: Body, ...names: string[]): boolean {
  return names.some((name) => answersTo(body, name));
}

export function isHeavy(body: Body): boolean {
  return bodyIs(body, 'oversized');
}

export function fitsBody({ fits, notOn }: BodyRestriction, body: Body): boolean {
  if (notOn?.some((name) => answersTo(body, name))) return false;
  return !fits || fits.some((name) => answersTo(body, name));
}

/** Whether a weapon is of this category or has this tag. */
export function weaponIs(weapon: Weapon, kind: string): boolean {
  return weapon.category === kind || !!(weapon.tags as readonly string[] | undefined)?.includes(kind);
}

export function fitsWeapon({ onWeapons }: { readonly onWeapons?: readonly string[] }, weapon: Weapon): boolean {
  return !onWeapons || onWeapons.some((kind) => weaponIs(weapon, kind));
}

export function isDropped(weapon: Weapon): boolean {
  return weapon.category.startsWith('dropped');
}

export function isPod({ kind }: Mount): boolean {
  return kind === 'pod' || kind === 'rocket-pod';
}

/** The shell itself, and not the armor that is added to it. */
export function isWindshell({ windshell, visible }: Accessory): boolean {
  return !!windshell && !!visible;
}

/** It rolls to hit, so that a computer or a link bears on its aim. */
export function isAimed(weapon: Weapon): boolean {
  return weapon.toHit !== undefined;
}
