/** The weapons that a hit may come from, so that its kind and fire modifier need not be looked up. */
import { ammoFor, weapons, type Ammo, type Weapon } from '@/lib/catalog';
import type { Hit } from '@/lib/combat/actions';
import { kindOf } from '@/lib/combat/guns';

export interface Attacker extends Pick<Hit, 'kind' | 'fire'> {
  readonly name: string;
}

function fireOf({ fireModifier, burnDuration = 0 }: Weapon | Ammo): Hit['fire'] {
  return fireModifier ? { modifier: fireModifier, duration: burnDuration } : undefined;
}

/** A special load is listed only where its fire differs from the usual one's. */
function attackersWith(weapon: Weapon): Attacker[] {
  const loads = ammoFor(weapon.id);
  const usual = {
    name: weapon.name,
    kind: kindOf(weapon),
    fire: fireOf(loads.find(({ kind }) => kind === 'normal') ?? weapon),
  };
  const special = loads
    .filter((ammo) => ammo.fireModifier && JSON.stringify(fireOf(ammo)) !== JSON.stringify(usual.fire))
    .map((ammo) => ({ ...usual, name: `${weapon.name}, ${ammo.name.toLowerCase()}`, fire: fireOf(ammo) }));
  return [usual, ...special];
}

export const ATTACKERS: readonly Attacker[] = weapons.all
  .filter(({ toHit, leaves }) => toHit !== undefined && !leaves)
  .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
  .flatMap(attackersWith);
