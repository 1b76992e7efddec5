import { eachShelf } from '@/lib/garage/shelves';
import type { Design } from '@/lib/design/schema';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { listDesigns, newDesignId } from './designs';
import { restoreHoldings } from './holdings';
import { requestPersistence } from './persistence';

/** Saves all of these or none, apart from those that the garage already has under the same rules. Says what it did. */
export async function saveAll(
  designs: readonly Design[],
  { rules, division }: Pick<Ruleset, 'rules' | 'division'>,
): Promise<string> {
  const stored = (await listDesigns()).designs.filter((saved) => saved.rules === rules && saved.division === division);
  const fresh = designs.filter((design) => {
    const at = stored.findIndex((saved) => saved.design.name === design.name && isSameDesign(saved.design, design));
    // Each stored design stands for one, so that twins in a file are both kept.
    return stored.splice(at, Number(at >= 0)).length === 0;
  });
  const now = Date.now();
  const entries = fresh.map((design, index) => {
    const id = newDesignId();
    // The garage lists the latest first, and should show these in their order.
    return { id, record: { id, design, rules, division, revision: 1, updatedAt: now - index } };
  });
  await restoreHoldings(eachShelf((shelf) => (shelf === 'designs' ? entries : [])));
  void requestPersistence();
  const [present, incomplete] = [designs.length - fresh.length, fresh.filter(({ doubts }) => doubts).length];
  if (fresh.length === 0) return present === 1 ? 'It is in the garage already.' : 'They are all in the garage already.';
  return [
    `Saved ${plural(fresh.length, 'design')} to the garage.`,
    present > 0 && `${number(present)} ${present === 1 ? 'was' : 'were'} there already.`,
    incomplete > 0 &&
      `${number(incomplete)} ${incomplete === 1 ? 'has' : 'have'} pieces left to settle, which the builder lists.`,
  ]
    .filter(Boolean)
    .join(' ');
}
