import { entryParticulars } from '@/lib/events/sheet';
import { requireEntry } from '@/lib/server/events/store';
import { fullEntry } from '@/lib/server/events/views';
import { apiRoute } from '@/lib/server/http/route';
import { drawnPdf, optionsInQuery } from '@/lib/server/pdf';
import { Refusal } from '@/lib/server/refusal';
import { inWorker } from '@/lib/server/workers/pool';
import { pdfFileName } from '@/lib/sheet/file-name';
import { printOptionsSchema } from '@/lib/sheet/options';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string; entryId: string }>({
  async GET(request, { id, entryId }) {
    const { entry: row, event } = await requireEntry(id, entryId, request.headers);
    const entry = fullEntry(row, event);
    if (!entry.report) throw new Refusal('no-vehicle', 'An entrant on foot has no sheet.');
    const sheet = { report: entry.report, ruleset: event.ruleset, ...entryParticulars(entry, event.settings.name) };
    // An exterior card is handed round, so not even the file's name or title is the vehicle's.
    const [title, options] = [entry.player, optionsInQuery(request, printOptionsSchema)];
    return drawnPdf(request, pdfFileName(title, options.view), () =>
      inWorker(request, 'sheetsPdf', { sheets: [sheet], title, options }),
    );
  },
});
