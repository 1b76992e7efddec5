import { createSharedLink, findLink, type KeptLink } from '@/app/_storage/links';
import { displayName } from '@/lib/design/queries';
import type { Vehicle } from '@/lib/notation/input';
import type { Evaluation } from '@/lib/report/evaluate';

export interface Shareable {
  /** Any well-formed design, legal or not. */
  readonly evaluation: Evaluation;
  /** The saved design to list the link under. */
  readonly designId: string | null;
  /** For a vehicle read from text. The text is sent instead of the design, so that the sheet keeps what was unread. */
  readonly reading?: Vehicle;
  /** What the design was copied from: a sheet's id, or a self-contained link's fragment. */
  readonly source?: string;
}

export interface NewLink extends KeptLink {
  readonly linksToSource: boolean;
}

const made = new WeakMap<Evaluation, Promise<NewLink>>();

async function createLink({ evaluation, designId, reading, source }: Shareable): Promise<NewLink> {
  const { design, ruleset } = evaluation;
  const vehicle = reading?.text ? { text: reading.text } : { design };
  const body = { ...vehicle, rules: ruleset.rules, division: ruleset.division, source };
  const kept = await createSharedLink(body, { designId, name: displayName(design) });
  return { ...kept, linksToSource: source !== undefined };
}

/** Another tab may have deleted the link since, and its key with it. */
async function stillStands({ link, keyKept }: NewLink): Promise<boolean> {
  return !keyKept || (await findLink(link.id)) !== undefined;
}

/** Sharing an unchanged design again gives the same link, so that no copies pile up to be deleted. */
export function linkFor(shareable: Shareable): Promise<NewLink> {
  const { evaluation } = shareable;
  const create = (): Promise<NewLink> => createLink(shareable);
  const link =
    made.get(evaluation)?.then(async (earlier) => ((await stillStands(earlier)) ? earlier : create()), create) ??
    create();
  made.set(evaluation, link);
  return link;
}

/** The link that this very design already has, if any. */
export async function standingLink(evaluation: Evaluation): Promise<NewLink | null> {
  const earlier = await made.get(evaluation)?.catch(() => undefined);
  return earlier && (await stillStands(earlier)) ? earlier : null;
}

export function forgetLink(evaluation: Evaluation): void {
  made.delete(evaluation);
}
