import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import type { Listing } from '@/lib/server/library/schemas';
import type { Related } from '@/lib/server/version-fields';
import { ApiError, callApi } from './api';

export interface FetchedSheet {
  readonly design: Design;
  readonly rules: string;
  readonly division: number | null;
  /** Null unless it was shared as text. */
  readonly text: string | null;
  readonly related: readonly Related[];
  /** Null unless it has been published in the library. */
  readonly listing: Listing | null;
}

export async function fetchSheet(id: string, init?: RequestInit): Promise<FetchedSheet> {
  const response = await callApi(`sheets/${encodeURIComponent(id)}`, init);
  const { report, rules, division, text, related, listing }: FetchedSheet & { report: { design: unknown } } =
    await response.json();
  const parsed = parseDesign(report.design);
  if (!parsed.ok) throw new ApiError(parsed.message);
  return { design: parsed.design, rules, division, text, related, listing };
}
