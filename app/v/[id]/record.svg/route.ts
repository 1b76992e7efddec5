import { resolveRuleset } from '@/lib/ruleset/resolve';
import { apiRoute } from '@/lib/server/http/route';
import { Refusal } from '@/lib/server/refusal';
import { reportForPage, requireSheet } from '@/lib/server/sheets';
import { isLarge } from '@/lib/sheet/large';
import { pagesFile } from '@/lib/sheet/page/svg-file';
import { sheetPages } from '@/lib/sheet/pages';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const sheet = await requireSheet(id);
    const report = await reportForPage(request, sheet);
    if (isLarge(report))
      throw new Refusal('not-found', 'This design is too large to print from its page. Use its PDF.');
    const file = pagesFile(sheetPages({ report, ruleset: resolveRuleset(sheet) }));
    return new Response(file, { headers: { 'Content-Type': 'image/svg+xml', 'X-Robots-Tag': 'noindex' } });
  },
});
