import type { ChosenRules } from '@/app/_components/rules/remembered';
import { ApiError } from '@/app/_storage/api';
import { fetchSheet } from '@/app/_storage/sheets';
import { bareFragment } from '@/lib/design/link';
import type { Design } from '@/lib/design/schema';
import { credited } from '@/lib/library/credit';
import { openLink } from '@/lib/notation/open-link';

type Copy = ChosenRules & { design: Design; source: string };

function copyOfLink(fragment: string): Copy | string {
  const opened = openLink(fragment);
  if (!opened.ok) return opened.message;
  const { rules, division } = opened.ruleset;
  return { design: opened.vehicle.design, rules, division, source: bareFragment(fragment) };
}

/** A copy of a shared sheet, or for "link" of the one in this page's fragment; or else what to tell the person. */
export async function loadCopy(from: string): Promise<Copy | string> {
  if (from === 'link') return copyOfLink(location.hash);
  try {
    const { design, rules, division, listing } = await fetchSheet(from);
    return {
      design: listing ? credited(design, 'the library', listing.advice) : design,
      rules,
      division,
      source: from,
    };
  } catch (error) {
    if (error instanceof ApiError) return `That design could not be opened. ${error.message}`;
    throw error;
  }
}
