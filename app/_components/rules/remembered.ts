import { packsOnly } from '@/lib/ruleset/house-terms';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';

export type ChosenRules = Pick<Ruleset, 'rules' | 'division'>;

const KEY = 'scrutineer:rules';

/** The rules last chosen in this browser, or the default ones if there are none that still make sense. */
export function rememberedRules(): ChosenRules {
  try {
    const { rules, division }: ChosenRules = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return resolveRuleset({ rules, division });
  } catch {
    return resolveRuleset();
  }
}

/** House changes belong to one event, and are not passed on to the next design. */
export function rememberRules({ rules, division }: ChosenRules): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ rules: packsOnly(rules), division }));
  } catch {
    // Only a convenience is lost: the choice is saved with its design as well.
  }
}
