import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import type { Related } from '@/lib/server/version-fields';
import { ApiError, callApi } from './api';

export interface FetchedSheet {
  readonly design: Design;
  readonly rules: string;
  readonly division: number | null;
  /** Null unless it was shared as text. */
  readonly text: string | null;
  readonly related: readonly Related[];
}

export async function fetchSheet(id: string, init?: RequestInit): Promise<FetchedSheet> {
  const response = await callApi(`sheets/${encodeURIComponent(id)}`, init);
  const { report, rules, division, text, related }: FetchedSheet & { report: { design: unknown } } =
    await response.json();
  const parsed = parseDesign(report.design);
  if (!parsed.ok) throw new ApiError(parsed.message);
  return { design: parsed.design, rules, division, text, related };
}
