import { rememberedRules, type ChosenRules } from '@/app/_components/rules/remembered';
import { DownloadError, notDownloaded } from '@/app/_offline/not-downloaded';
import { ApiError, callApi } from '@/app/_storage/api';
import { resolveRuleset } from '@/lib/ruleset/resolve';

/** What is being checked, and under which rules. */
export interface CheckDraft extends ChosenRules {
  readonly text: string;
}

export interface OpenedDraft {
  readonly draft: CheckDraft;
  /** Why this is not what the address asked for. */
  readonly problem?: string;
}

const KEY = 'scrutineer:check';

/** Kept for this tab alone, so that two tabs hold two entries, and a borrowed phone keeps none. */
export function keepDraft({ text, rules, division }: CheckDraft): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ text, rules, division }));
  } catch {
    // The page works without storage; only a reload would lose the text.
  }
}

function keptDraft(): CheckDraft {
  try {
    const { text, rules, division }: CheckDraft = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return { ...resolveRuleset({ rules, division }), text: String(text) };
  } catch {
    return { ...rememberedRules(), text: '' };
  }
}

/** A sheet that was shared as text comes back as that text, so that what was unread still shows. */
async function sheetDraft(id: string): Promise<CheckDraft> {
  const response = await callApi(`sheets/${encodeURIComponent(id)}`);
  const sheet: ChosenRules & { text: string | null; report: { statBlock: string } } = await response.json();
  return { text: sheet.text ?? sheet.report.statBlock, rules: sheet.rules, division: sheet.division };
}

async function linkDraft(fragment: string): Promise<CheckDraft> {
  const [{ openLink }, { checkDesign }] = await Promise.all([
    import('@/lib/notation/open-link'),
    import('@/lib/notation/check'),
  ]).catch(notDownloaded);
  const opened = openLink(fragment);
  if (!opened.ok) throw new ApiError(opened.message);
  const { vehicle, ruleset } = opened;
  return { ...ruleset, text: vehicle.text ?? checkDesign(vehicle.design, ruleset).statBlock };
}

/** What an address asks for: `?from=` a shared sheet or the link in its fragment, or else what this tab last held. */
export async function openDraft(query: URLSearchParams): Promise<OpenedDraft> {
  const from = query.get('from');
  try {
    if (from === 'link') return { draft: await linkDraft(location.hash) };
    return { draft: from ? await sheetDraft(from) : keptDraft() };
  } catch (error) {
    const cause =
      error instanceof ApiError || error instanceof DownloadError ? error.message : 'The answer made no sense.';
    return { draft: keptDraft(), problem: `That sheet could not be opened. ${cause}` };
  }
}
