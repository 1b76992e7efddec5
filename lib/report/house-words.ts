/** What a referee can change in the rules, and the words for it. */
import * as catalog from '@/lib/catalog';
import { ALL_RULES } from '@/lib/rules';
import { BANNABLE_FAMILIES, BANNABLE_TABLES } from '@/lib/ruleset/bans';
import { houseOf, isHouseTerm } from '@/lib/ruleset/house-terms';
import { PACKS } from '@/lib/ruleset/packs';

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** A weapon's usual load is banned with the weapon. */
const specialLoads = catalog.weapons.all.flatMap((weapon) =>
  catalog
    .ammoFor(weapon.id)
    .slice(1)
    .map(({ id, name }) => ({ id, name: `${weapon.name}: ${name} ammunition` })),
);

export const BANNABLE: readonly Named[] = [
  ...BANNABLE_FAMILIES,
  ...BANNABLE_TABLES.flatMap(({ all }): readonly Named[] => all),
  ...specialLoads,
];
export const SWITCHABLE: readonly Named[] = ALL_RULES.map(({ id, title }) => ({ id, name: title }));

/** The settings that a referee can turn on or off, and what each way is called. */
export const SWITCHES = {
  gas: { name: 'Gas engines', on: 'allowed', off: 'not allowed' },
  customParts: { name: 'Custom parts', on: 'allowed', off: 'not allowed' },
  weighGear: { name: 'Personal gear', on: 'counts by weight', off: 'need not count by weight' },
  cargoCountsForSides: { name: 'Cargo spaces (disputed)', on: 'raise the one-third limit', off: 'do not raise it' },
} as const;

export type Switch = keyof typeof SWITCHES;
export const SWITCH_IDS = Object.keys(SWITCHES) as Switch[];

export interface House extends Partial<Record<Switch, boolean>> {
  books?: (typeof catalog.TIERS)[number];
  bannedItems?: string[];
  rulesOff?: string[];
}

/** The house changes in a ruleset's `rules`. */
export function houseIn(rules: string): House {
  const { settings, rulesOff } = houseOf(rules.split(',').filter(isHouseTerm));
  const { tier: books, gas, customParts, weighGear, cargoCountsForSides, bannedItems = [] } = settings;
  return {
    books,
    gas,
    customParts,
    weighGear,
    cargoCountsForSides,
    bannedItems: [...bannedItems],
    rulesOff: [...rulesOff],
  };
}

export function nameIn(known: readonly Named[], id: string): string {
  return known.find((one) => one.id === id)?.name ?? id;
}

/** Each change in a few words, for the players. */
export function describeHouse(house: House): string[] {
  const list = (label: string, known: readonly Named[], ids: readonly string[] = []): string[] =>
    ids.length > 0 ? [`${label}: ${ids.map((id) => nameIn(known, id)).join('; ')}`] : [];
  return [
    ...(house.books ? [`Books: ${nameIn(PACKS, house.books)}`] : []),
    ...SWITCH_IDS.filter((id) => house[id] !== undefined).map(
      (id) => `${SWITCHES[id].name}: ${SWITCHES[id][house[id] ? 'on' : 'off']}`,
    ),
    ...list('Banned', BANNABLE, house.bannedItems),
    ...list('Rules switched off', SWITCHABLE, house.rulesOff),
  ];
}
