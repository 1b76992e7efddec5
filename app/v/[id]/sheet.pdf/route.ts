import { resolveRuleset } from '@/lib/ruleset/resolve';
import { baseUrl } from '@/lib/server/http/caller';
import { apiRoute } from '@/lib/server/http/route';
import { optionsInQuery, pdfResponse } from '@/lib/server/pdf';
import { currentReport, requireSheet, sheetUrl } from '@/lib/server/sheets';
import { sharedPrintOptionsSchema } from '@/lib/sheet/options';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const { qr, ...options } = optionsInQuery(request, sharedPrintOptionsSchema);
    const sheet = await requireSheet(id);
    const ruleset = resolveRuleset(sheet);
    const report = await currentReport(request, sheet);
    const url = qr ? sheetUrl(baseUrl(request.headers), id) : undefined;
    return pdfResponse(request, { report, ruleset, url }, options);
  },
});
