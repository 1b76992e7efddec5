import { listLinks, type SharedLink } from '@/app/_storage/links';
import { fetchSheet } from '@/app/_storage/sheets';
import { changesBetween, type Changes } from '@/lib/report/changes';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';

export interface EarlierLink {
  readonly link: SharedLink;
  readonly changes: Changes;
  /** It points at the new link already. */
  readonly pointed: boolean;
}

const MOST_TRIED = 5;

/** The latest link from the same saved design that still stands and shows something else. */
export async function findEarlierLink(newer: SharedLink, evaluation: Evaluation): Promise<EarlierLink | null> {
  if (newer.designId === null) return null;
  const links = (await listLinks()).filter(
    ({ designId, createdAt }) => designId === newer.designId && createdAt < newer.createdAt,
  );
  for (const link of links.slice(0, MOST_TRIED)) {
    // It may have been deleted from another browser that holds the same keys.
    const sheet = await fetchSheet(link.id).catch(() => null);
    if (!sheet) continue;
    const changes = changesBetween(evaluate(sheet.design, resolveRuleset(sheet)), evaluation);
    const pointed = sheet.related.some(({ relation, id }) => relation === 'newer' && id === newer.id);
    if (changes.parts.length > 0) return { link, changes, pointed };
  }
  return null;
}
