/** What dropped weapons leave on the road: Classic pp. 32-33 and 56. */
import { ammoFor, ammunition, weapons, type Ammo, type CounterKind, type Weapon } from '@/lib/catalog';
import { parseDamage, type DamageRoll } from '@/lib/stats/dice';
import type { Hit } from './actions';

export interface Counter {
  /** Its ammunition's id, or its weapon's if that takes none. */
  readonly id: string;
  readonly name: string;
  readonly kind: CounterKind;
  /** In inches. */
  readonly width: number;
  readonly length: number;
  readonly tires?: DamageRoll;
  readonly underbody?: DamageRoll;
  readonly fire?: Hit['fire'];
}

/** Undefined where no source says what it does. Our reading: a mine with one figure does it to tires and underbody. */
export function counterOf(weapon: Weapon, ammo?: Ammo): Counter | undefined {
  if (!weapon.leaves || ammo?.leaves === null) return undefined;
  const kind = ammo?.leaves ?? weapon.leaves.kind;
  const { damage = '', fireModifier, burnDuration = 0 } = ammo ?? weapon;
  const [tires, underbody = tires] = damage.split('/').map((text) => parseDamage(text) ?? undefined);
  if (kind === 'mines' && !tires) return undefined;
  return {
    ...{ ...weapon.leaves, kind, tires },
    id: ammo?.id ?? weapon.id,
    name: ammo && ammo.kind !== 'normal' ? `${weapon.name}, ${ammo.name.toLowerCase()}` : weapon.name,
    underbody: kind === 'mines' || kind === 'flaming-oil' ? underbody : undefined,
    fire: fireModifier ? { modifier: fireModifier, duration: burnDuration } : undefined,
  };
}

export function counterById(id: string): Counter | undefined {
  const [weapon = ''] = id.split('/');
  if (!weapons.has(weapon) || (id !== weapon && !ammunition.has(id))) return undefined;
  return counterOf(weapons.get(weapon), id === weapon ? undefined : ammunition.get(id));
}

export function allCounters(): Counter[] {
  return weapons.all.flatMap((weapon) => {
    const kinds = ammoFor(weapon.id);
    return (kinds.length > 0 ? kinds : [undefined]).flatMap((ammo) => counterOf(weapon, ammo) ?? []);
  });
}
