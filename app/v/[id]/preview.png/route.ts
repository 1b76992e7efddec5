import { resolveRuleset } from '@/lib/ruleset/resolve';
import { apiRoute } from '@/lib/server/http/route';
import { currentReport, requireSheet } from '@/lib/server/sheets';
import { asDrawing } from '@/lib/server/workers/drawing-limit';
import { inWorker } from '@/lib/server/workers/pool';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute<{ id: string }>({
  async GET(request, { id }) {
    const sheet = await requireSheet(id);
    const ruleset = resolveRuleset(sheet);
    const report = await currentReport(request, sheet);
    const picture = await asDrawing(request, () => inWorker(request, 'preview', { report, ruleset }));
    return new Response(picture, { headers: { 'Content-Type': 'image/png', 'X-Robots-Tag': 'noindex' } });
  },
});
