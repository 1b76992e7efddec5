import type { Item } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import { partsOf, type ItemUse } from '@/lib/design/parts';
import type { Severity } from '@/lib/ruleset/packs';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { withoutPart } from './fixes/parts';
import type { Fix, Objection } from './rule';

interface Refusal {
  readonly message: string;
  readonly severity?: Severity;
  readonly source?: string;
}

/** One finding for each refused catalog row, however often it is used: four slicks are one problem with one fix. */
export function oncePerItem(
  parts: readonly ItemUse[],
  ruleset: Ruleset,
  refuse: (part: ItemUse) => Refusal | null,
): Objection[] {
  const found = new Map<Item, Objection>();
  for (const part of parts) {
    const refusal = found.has(part.item) ? null : refuse(part);
    if (!refusal) continue;
    const fixes = (): Fix[] =>
      withoutPart(ruleset, part).map((first, choice) => ({ ...first, change: everyUse(part.item, choice, ruleset) }));
    const excess = parts.reduce(
      (uses, { item, fitting }) => uses + (item === part.item ? (fitting?.count ?? 1) : 0),
      0,
    );
    found.set(part.item, { severity: 'error', ...refusal, path: part.path, fixes, excess });
  }
  return [...found.values()];
}

function everyUse(item: Item, choice: number, ruleset: Ruleset): Change {
  return (draft) => {
    // From the last, so that a removal does not shift the paths still to come.
    for (const use of partsOf(draft)
      .filter((part) => part.item === item)
      .reverse()) {
      withoutPart(ruleset, use)[choice]?.change(draft);
    }
  };
}
