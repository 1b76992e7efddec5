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

const chosen = new WeakMap<Ruleset, readonly Rule[]>();

export function rulesFor(ruleset: Ruleset): readonly Rule[] {
  let rules = chosen.get(ruleset);
  if (!rules) {
    rules = Object.entries(RULES_BY_PACK)
      .flatMap(([pack, ofPack]) => (ruleset.packs.has(pack) ? ofPack : []))
      .filter(({ id }) => !ruleset.rulesOff.has(id));
    chosen.set(ruleset, rules);
  }
  return rules;
}
