import { isDropped, mounts, weapons } from '@/lib/catalog';
import { bodyOf, halfOf, mountOf } from '@/lib/design/queries';
import type { MountedWeapon, Unit } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { sideOn, type Draft, type Selector, type Span, type WeaponDraft } from '../draft';

/** One way to read an open point, with the words that tell the user so. */
export interface Option<Value> {
  readonly value: Value;
  readonly said: string;
}

/** One pass from a draft to a design, under one set of answers to its open points. */
export interface Assembly {
  readonly draft: Draft;
  readonly ruleset: Ruleset;
  readonly unread: Span[];
  readonly assumptions: string[];
  /** The first option is the usual reading. Points that share a name get one answer. */
  choose<Value>(point: string, options: readonly [Option<Value>, ...Option<Value>[]]): Value;
  nextId(prefix: string): string;
  /** Counts fittings and loads, and refuses too many: each of a group has its own, so a short text can multiply them. */
  counted<Detail>(details: readonly Detail[]): readonly Detail[];
  /** Work that needs every weapon of every unit to be in place. */
  afterWeapons(work: (placed: readonly PlacedWeapon[]) => void): void;
}

export interface PlacedWeapon {
  readonly weapon: MountedWeapon;
  readonly group: WeaponDraft;
  readonly unit: Unit;
}

/** The ids of the weapons that some selectors name, or null if one of them names none. */
export function selected(selectors: readonly Selector[], placed: readonly PlacedWeapon[]): string[] | null {
  const ids = new Set<string>();
  for (const selector of selectors) {
    const pool = placed.filter((candidate) => matches(selector, candidate)).map(({ weapon }) => weapon.id);
    const { ordinal, count = selector.all ? pool.length : 1 } = selector;
    const chosen = ordinal ? pool.slice(ordinal - 1, ordinal) : pool.filter((id) => !ids.has(id)).slice(0, count);
    if (pool.length === 0 || (ordinal && chosen.length === 0)) return null;
    for (const id of chosen) ids.add(id);
  }
  return [...ids];
}

function matches(
  { weapon: item, droppedOnly, side: written, mountKind }: Selector,
  { weapon, unit }: PlacedWeapon,
): boolean {
  const mount = mountOf(unit, weapon);
  if (item && item.id !== weapon.item) return false;
  if (droppedOnly && !isDropped(weapons.get(weapon.item))) return false;
  if (mountKind) return mount !== undefined && mounts.get(mount.item).kind === mountKind;
  if (!written) return true;
  const { side, half } = sideOn(bodyOf(unit), written);
  // "All back weapons" takes in the back corners.
  return (
    !mount &&
    (weapon.side === side || (!item && weapon.side.includes(side))) &&
    (!half || halfOf(unit, weapon) === half)
  );
}
