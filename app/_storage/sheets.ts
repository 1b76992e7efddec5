import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import type { Related } from '@/lib/server/version-fields';
import { ApiError, callApi } from './api';

export interface FetchedSheet {
  readonly design: Design;
  readonly rules: string;
  readonly division: number | null;
  readonly related: readonly Related[];
}

export async function fetchSheet(id: string): Promise<FetchedSheet> {
  const response = await callApi(`sheets/${encodeURIComponent(id)}`);
  const { report, rules, division, related }: FetchedSheet & { report: { design: unknown } } = await response.json();
  const parsed = parseDesign(report.design);
  if (!parsed.ok) throw new ApiError(parsed.message);
  return { design: parsed.design, rules, division, related };
}
