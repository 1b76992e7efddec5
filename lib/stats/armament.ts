import { ammoFor, weapons } from '@/lib/catalog';
import { bodyOf, loadsOf } from '@/lib/design/queries';
import type { Design, MountedWeapon, Unit } from '@/lib/design/schema';
import { shotOf } from './shots';
import { loadName, placeName } from './weapons';

/** Like weapons in one place, firing one kind of shot. */
export interface ArmamentRow {
  readonly count: number;
  readonly name: string;
  /** Where it is, and what it fires if that is not the usual. */
  readonly detail: string;
  /** The weapon's own roll, before computers, skill and range. */
  readonly toHit: number | null;
  readonly damage: string | null;
  /** For each weapon. Null for one that never runs out. */
  readonly shots: number | null;
}

function linesOf(unit: Unit, weapon: MountedWeapon, isLead: boolean): Omit<ArmamentRow, 'count'>[] {
  const item = weapons.get(weapon.item);
  const place = placeName(unit, weapon) + (isLead ? '' : ` (${bodyOf(unit).name})`);
  const own = { name: item.name, detail: place, toHit: item.toHit || null };
  const loads = loadsOf(weapon);
  if (loads.length === 0) {
    const shots = ammoFor(item.id).length > 0 ? 0 : item.shots || null;
    return [{ ...own, damage: shotOf(weapon).damage ?? null, shots }];
  }
  const kinds = new Map<string, Omit<ArmamentRow, 'count'>>();
  for (const load of loads) {
    const detail = load.ammo === 'normal' && load.mods.length === 0 ? place : `${place}, ${loadName(weapon, load)}`;
    const shots = (kinds.get(detail)?.shots ?? 0) + load.shots;
    kinds.set(detail, { ...own, detail, damage: shotOf(weapon, load).damage ?? null, shots });
  }
  return [...kinds.values()];
}

export function armamentOf({ units }: Design): ArmamentRow[] {
  const alike = new Map<string, ArmamentRow[]>();
  for (const [index, unit] of units.entries()) {
    for (const weapon of unit.weapons) {
      const lines = linesOf(unit, weapon, index === 0);
      const key = JSON.stringify(lines);
      const count = (alike.get(key)?.[0]?.count ?? 0) + 1;
      alike.set(
        key,
        lines.map((line) => ({ ...line, count })),
      );
    }
  }
  return [...alike.values()].flat();
}
