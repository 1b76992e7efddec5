import type { Item } from '@/lib/catalog';
import { nameOf, search, type Searchable } from '@/lib/catalog/search';
import type { Pack } from '@/lib/ruleset/packs';
import { missingPack, resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { listed } from '@/lib/stats/words';

const MOST_NAMED = 3;

/** An item can wait on a book and a pack at once. */
function missingPacks(item: Item, ruleset: Ruleset): Pack[] {
  const pack = missingPack(item, ruleset);
  if (!pack) return [];
  // An event's own settings can keep an item out although its pack is on.
  if (ruleset.packs.has(pack.id)) return [pack];
  return [pack, ...missingPacks(item, resolveRuleset({ rules: `${ruleset.rules},${pack.id}` }))];
}

function remedyFor(item: Item, ruleset: Ruleset): string {
  const steps = missingPacks(item, ruleset).map(({ kind, name }) =>
    kind === 'book' ? `set Books to ${name}` : `turn on ${name}`,
  );
  const banned = item.military && ruleset.bans.includes('military');
  return `under Rules, ${listed(steps)}.${banned ? ' This format bans military gear even then.' : ''}`;
}

/** What a search would also find with more packs on, and which: a sentence for each remedy. */
export function switchedOff(entries: readonly Searchable[], query: string, ruleset: Ruleset): string[] {
  const labelled = entries.map((entry) => {
    const pack = missingPack(entry.item, ruleset);
    return { ...entry, pack, keywords: `${entry.keywords ?? ''} ${entry.item.military ? 'military gear' : ''}` };
  });
  const names = new Map<string, Set<string>>();
  for (const entry of search(labelled, query).filter(({ pack }) => pack)) {
    const remedy = remedyFor(entry.item, ruleset);
    names.set(remedy, (names.get(remedy) ?? new Set<string>()).add(nameOf(entry)));
  }
  return [...names].map(([remedy, [...all]]) => {
    const more = all.length - MOST_NAMED;
    return `For ${listed(more > 0 ? [...all.slice(0, MOST_NAMED), `${more} more`] : all)}: ${remedy}`;
  });
}
