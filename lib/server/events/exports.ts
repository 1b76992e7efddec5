import { read } from '@/lib/server/database/access';
import { drawnPdf } from '@/lib/server/pdf';
import { Refusal } from '@/lib/server/refusal';
import { inWorker, type Caller } from '@/lib/server/workers/pool';
import { pdfFileName } from '@/lib/sheet/file-name';
import type { PrintOptions } from '@/lib/sheet/options';
import { entriesOf, type StoredEvent } from './store';

export function csvResponse(csv: string, fileName: string): Response {
  const headers = {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${fileName}"`,
  };
  return new Response(csv, { headers });
}

/** Every entry's sheet in one PDF. */
export function sheetsResponse(caller: Caller, event: StoredEvent, options: PrintOptions): Promise<Response> {
  const title = event.settings.name;
  return drawnPdf(caller, pdfFileName(title, options.view), async () => {
    const rows = await read((tables) => entriesOf(tables, event.id));
    if (rows.every(({ design }) => design === null))
      throw new Refusal('no-vehicle', 'No vehicle has been entered, so there is nothing to print.');
    return inWorker(caller, 'eventPdf', { sheets: { event, rows }, title, options }, 'long');
  });
}
