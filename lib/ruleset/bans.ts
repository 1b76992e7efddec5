/** What a referee can ban: a catalog row, or a family of them. */
import * as catalog from '@/lib/catalog';

interface Family {
  readonly id: string;
  readonly name: string;
  has(item: catalog.Item): boolean;
}

function weaponFamily(plural: string, kind: catalog.WeaponCategory | catalog.WeaponTag): Family {
  const has = ({ id }: catalog.Item): boolean =>
    catalog.weapons.has(id) && catalog.weaponIs(catalog.weapons.get(id), kind);
  return { id: `all-${plural.replaceAll(' ', '-')}`, name: `All ${plural}`, has };
}

export const BANNABLE_FAMILIES: readonly Family[] = [
  weaponFamily('small-bore guns', 'small-bore'),
  weaponFamily('large-bore guns', 'large-bore'),
  weaponFamily('rockets', 'rocket'),
  weaponFamily('lasers', 'laser'),
  weaponFamily('sonic weapons', 'sonic'),
  weaponFamily('flamethrowers', 'flamethrower'),
  weaponFamily('dropped gases', 'dropped gas'),
  weaponFamily('dropped liquids', 'dropped liquid'),
  weaponFamily('dropped solids', 'dropped solid'),
  weaponFamily('dischargers', 'discharger'),
  weaponFamily('mine weapons', 'mines'),
  weaponFamily('spike weapons', 'spikes'),
  {
    id: 'all-turrets',
    name: 'All turrets',
    has: ({ id }) => catalog.mounts.has(id) && catalog.mounts.get(id).kind === 'turret',
  },
];

export const BANNABLE_TABLES = [
  catalog.weapons,
  catalog.accessories,
  catalog.mounts,
  catalog.bodies,
  catalog.plants,
  catalog.tanks,
  catalog.suspensions,
  catalog.tires,
  catalog.tireMods,
  catalog.armorTypes,
  catalog.shotMods,
];

export function isBannable(id: string): boolean {
  return (
    BANNABLE_FAMILIES.some((family) => family.id === id) ||
    [...BANNABLE_TABLES, catalog.ammunition].some((table) => table.has(id))
  );
}
