import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Rule } from './rule';
export function rulesFor(ruleset: Ruleset): readonly Rule[] {
  return ruleset ? [] : [];
}
