import { accessories, ammunition, mounts, plants, shotMods, spinalMounts, tireMods, weapons } from '@/lib/catalog';
import type { Accessory, Host, Item } from '@/lib/catalog';
import { admits, type Ruleset } from '@/lib/ruleset/resolve';
import { search } from '@/lib/catalog/search';

export interface Signpost {
  readonly item: Item;
  /** The way to its picker. */
  readonly where: string;
}

const MOST_SIGNPOSTS = 3;
const UNDER_A_WEAPON = 'Weapons › Ammo and fittings';

const WHERE_BY_HOST: Readonly<Record<Host, string>> = {
  unit: 'Accessories › Accessory',
  plant: 'Power › Modification',
  crew: 'Crew › Computer or seat',
  weapon: `${UNDER_A_WEAPON} › Magazine or fitting`,
  mount: 'Weapons › a turret or mount › Fitting',
  link: 'Weapons › Link, once there are two weapons',
  wheel: 'Tires › Wheelguards or hubs',
  shell: 'Armor › Component armor',
};

function whereFitted({ ge, hosts: [host = 'unit'] }: Accessory): string {
  return ge === undefined ? WHERE_BY_HOST[host] : 'Crew › Personal gear';
}

function allAt(items: readonly Item[], where: string): Signpost[] {
  return items.map((item) => ({ item, where }));
}

export const SIGNPOSTS: readonly Signpost[] = [
  ...allAt(weapons.all, 'Weapons › Add a weapon'),
  ...allAt(mounts.all, 'Weapons › Turret or mount'),
  ...allAt(spinalMounts.all, `${UNDER_A_WEAPON} › Spinal mount, on a weapon that has one`),
  ...allAt(plants.all, 'Power › Plant'),
  ...allAt(tireMods.all, 'Tires › Modify'),
  ...accessories.all.map((item) => ({ item, where: whereFitted(item) })),
  ...allAt(shotMods.all, `${UNDER_A_WEAPON} › Modify`),
  ...allAt(ammunition.all, `${UNDER_A_WEAPON}, on a weapon that fires it`),
];

/** For a search in the wrong picker: the best match in each other place that has one. */
export function elsewhere(query: string, ruleset: Ruleset): Signpost[] {
  return search(SIGNPOSTS, query)
    .filter(({ item }) => admits(ruleset, item))
    .filter(({ where }, index, found) => found.findIndex((other) => other.where === where) === index)
    .slice(0, MOST_SIGNPOSTS);
}
