import { absenceIn, forgetLink, type LinkAbsence, type SharedLink } from '@/app/_storage/links';
import type { Related } from '@/lib/server/version-fields';

/** What a link opens, beside the design or warband in hand. */
export interface Shown {
  /** Such as its cost and rules. */
  readonly summary: string;
  /** From what the link shows to what is in hand: empty if they are the same, and null with nothing in hand. */
  readonly changes: readonly string[] | null;
  readonly related: readonly Related[];
  /** Its key holder has put it in the library. */
  readonly published?: boolean;
}

/** The browser holds a link's key, but only the server can say whether it still opens, and on what. */
export interface LinkState extends Shown {
  readonly link: SharedLink;
  readonly standing: LinkAbsence | 'live';
}

export type Inspect = (link: SharedLink) => Promise<Shown>;

/** Never rejects. A link found deleted loses its key, which opens nothing. */
export async function stateOf(link: SharedLink, inspect: Inspect): Promise<LinkState> {
  try {
    return { link, standing: 'live', ...(await inspect(link)) };
  } catch (error) {
    const standing = absenceIn(error);
    if (standing === 'deleted') await forgetLink(link);
    return { link, standing, summary: '', changes: null, related: [] };
  }
}

export function isCurrent({ changes }: LinkState): boolean {
  return changes?.length === 0;
}
