import { callApi } from '@/app/_storage/api';
import { findLink, saveLink, type SharedLink } from '@/app/_storage/links';
import { displayName } from '@/lib/design/queries';
import type { Evaluation } from '@/lib/report/evaluate';

export interface NewLink {
  readonly link: SharedLink;
  /** Whether this browser could store the key that deletes it. */
  readonly keyKept: boolean;
}

const made = new WeakMap<Evaluation, Promise<NewLink>>();

async function createLink({ design, ruleset }: Evaluation, designId: string | null): Promise<NewLink> {
  const response = await callApi('sheets', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ design, rules: ruleset.rules, division: ruleset.division ?? undefined }),
  });
  const { id, url, deleteKey }: SharedLink = await response.json();
  const link = { id, url, deleteKey, designId, name: displayName(design), createdAt: Date.now() };
  const keyKept = await saveLink(link).then(
    () => true,
    () => false,
  );
  return { link, keyKept };
}

/** Another tab may have deleted the link since, and its key with it. */
async function stillStands({ link, keyKept }: NewLink): Promise<boolean> {
  return !keyKept || (await findLink(link.id)) !== undefined;
}

/** Sharing an unchanged design again gives the same link, so that no copies pile up to be deleted. */
export function linkFor(evaluation: Evaluation, designId: string | null): Promise<NewLink> {
  const create = (): Promise<NewLink> => createLink(evaluation, designId);
  const link =
    made.get(evaluation)?.then(async (earlier) => ((await stillStands(earlier)) ? earlier : create()), create) ??
    create();
  made.set(evaluation, link);
  return link;
}

export function forgetLink(evaluation: Evaluation): void {
  made.delete(evaluation);
}
