/** A referee's changes to the rules. A field that is left out follows the packs. */
import * as z from 'zod/mini';
import * as catalog from '@/lib/catalog';
import { BANNABLE, SWITCH_IDS, SWITCHABLE, type House, type Named } from '@/lib/report/house-words';
import type { RulesChoice } from '@/lib/ruleset/resolve';

export * from '@/lib/report/house-words';

const onOrOff = z.optional(z.boolean('Give true or false.'));

function idsFrom(known: readonly Named[], what: string): z.ZodMiniOptional<z.ZodMiniType<string[]>> {
  const isKnown = z.refine<string>((id) => known.some((one) => one.id === id), `No ${what} has this id.`);
  const id = z.string('Give each id as a string.').check(isKnown);
  return z.optional(z.array(id, 'Give a list of ids.').check(z.maxLength(known.length, 'This list is too long.')));
}

export const houseSchema = z.strictObject(
  {
    books: z.optional(z.enum(catalog.TIERS, `Name the latest book: ${catalog.TIERS.join(', ')}.`)),
    gas: onOrOff,
    customParts: onOrOff,
    weighGear: onOrOff,
    cargoCountsForSides: onOrOff,
    bannedItems: idsFrom(BANNABLE, 'catalog item'),
    rulesOff: idsFrom(SWITCHABLE, 'rule'),
  },
  `House changes are an object with any of: books, ${SWITCH_IDS.join(', ')}, bannedItems, rulesOff.`,
);

export interface EventRules {
  readonly rules: string;
  readonly division: number | null;
  readonly house: House;
}

export function rulesChoiceOf({ rules, division, house }: EventRules): RulesChoice {
  const { books: tier, bannedItems, rulesOff, ...switches } = house;
  const changes = Object.entries({ tier, ...switches, bannedItems: bannedItems?.length ? bannedItems : undefined });
  const settings = Object.fromEntries(changes.filter(([, value]) => value !== undefined));
  return { rules, division, house: { settings, rulesOff } };
}
