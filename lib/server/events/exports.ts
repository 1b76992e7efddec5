import type { PrintOptions } from '@/lib/sheet/options';
import type { Sheet } from '@/lib/sheet/pages';
import { pdfResponse } from '@/lib/server/pdf';
import { Refusal } from '@/lib/server/refusal';
import type { StoredEvent } from './store';
import { refereeView } from './views';

export function csvResponse(csv: string, fileName: string): Response {
  const headers = {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${fileName}"`,
  };
  return new Response(csv, { headers });
}

/** Every entry's record sheet. An exterior card goes by its player's name, as it does on the event's page. */
export async function sheetsResponse(event: StoredEvent, options: PrintOptions): Promise<Response> {
  const { ruleset, settings } = event;
  const { entries } = await refereeView(event);
  const sheets = entries.flatMap(({ report, player, note, firepower, status }): Sheet[] => {
    if (!report) return [];
    const shown = options.view === 'exterior' ? { ...report, design: { ...report.design, name: player } } : report;
    const entry = { event: settings.name, firepower, admitted: status === 'admitted' };
    return [{ report: shown, ruleset, player, refereeNote: note ?? undefined, entry }];
  });
  if (sheets.length === 0)
    throw new Refusal('no-vehicle', 'No vehicle has been entered, so there is nothing to print.');
  return pdfResponse(sheets, settings.name, options);
}
