import { useMemo } from 'react';
import { rulesChoiceOf, type EventRules } from '@/lib/events/house';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';

/** The same object until the rules themselves change, however often the event is fetched. */
export function useEventRuleset({ rules, division, house }: EventRules): Ruleset {
  const json = JSON.stringify({ rules, division, house });
  return useMemo(() => resolveRuleset(rulesChoiceOf(JSON.parse(json))), [json]);
}
