import { accessories, ammunition, shotMods, weapons } from '@/lib/catalog';
import type { Load, MountedWeapon } from '@/lib/design/schema';
import { parseDamage, type DamageRoll } from './dice';
import { signed } from './format';

export interface Shot {
  /** As it is rolled, such as "3d+3". */
  readonly damage?: string;
  /** Null where the damage is not one roll, as a mine's is not. */
  readonly roll: DamageRoll | null;
  readonly fireModifier?: number;
  readonly burnDuration?: number;
}

/** What one shot does, from this load or with none, after a pulse laser's or a tracer's change to each die. */
export function shotOf(weapon: MountedWeapon, load?: Load): Shot {
  const { damage, fireModifier, burnDuration } = load
    ? ammunition.get(`${weapon.item}/${load.ammo}`)
    : weapons.get(weapon.item);
  const changes = [
    ...weapon.fittings.map(({ item }) => accessories.get(item)),
    ...(load?.mods ?? []).map((id) => shotMods.get(id)),
  ];
  const perDie = changes.reduce((sum, { damagePerDie = 0 }) => sum + damagePerDie, 0);
  const plain = parseDamage(damage ?? '');
  const roll = plain && { dice: plain.dice, plus: plain.plus + perDie * plain.dice };
  const changed = roll?.dice && perDie ? diceInWords(roll) : damage;
  return { damage: changed, roll, fireModifier, burnDuration };
}

/** Such as "3d+3", or "2" for damage that is not rolled. */
export function diceInWords({ dice, plus }: DamageRoll): string {
  return dice === 0 ? String(plus) : `${dice}d${plus ? signed(plus) : ''}`;
}
