import type { Item } from '@/lib/catalog';
import type { ItemUse } from '@/lib/design/parts';
import { heavyRules } from './heavy';
import { advancedManeuveringRules } from './advanced-maneuvering';
import { avroRules, standingAvroRules } from './avro';
import { baseRules } from './base';
import { formatRules } from './formats';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Rule } from './rule';

/** The rules that each pack switches on. A format's rules are always run, and read their limits from the ruleset. */
export const RULES_BY_PACK: Readonly<Record<string, readonly Rule[]>> = {
  classic: [...baseRules, ...heavyRules, ...standingAvroRules, ...formatRules],
  'advanced-maneuvering': advancedManeuveringRules,
  avro: avroRules,
};

export const ALL_RULES: readonly Rule[] = Object.values(RULES_BY_PACK).flat();

const rulesAbout = new Map<Item, Rule[]>();
for (const rule of ALL_RULES) {
  for (const item of rule.about ?? []) rulesAbout.set(item, [...(rulesAbout.get(item) ?? []), rule]);
}

const chosen = new WeakMap<Ruleset, readonly Rule[]>();

function rulesInForce(ruleset: Ruleset): readonly Rule[] {
  let rules = chosen.get(ruleset);
  if (!rules) {
    rules = Object.entries(RULES_BY_PACK)
      .flatMap(([pack, ofPack]) => (ruleset.packs.has(pack) ? ofPack : []))
      .filter(({ id, inForce }) => !ruleset.rulesOff.has(id) && (inForce?.(ruleset) ?? true));
    chosen.set(ruleset, rules);
  }
  return rules;
}

/** The rules that could have something to say about these parts. Most are about equipment that most designs lack. */
export function rulesFor(ruleset: Ruleset, parts: readonly ItemUse[]): readonly Rule[] {
  const raised = new Set<Rule>();
  for (const { item } of parts) rulesAbout.get(item)?.forEach((rule) => raised.add(rule));
  return rulesInForce(ruleset).filter((rule) => !rule.about || raised.has(rule));
}
