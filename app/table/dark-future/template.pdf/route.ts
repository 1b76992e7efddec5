import * as z from 'zod/mini';
import { TEMPLATE_TITLE, templatePage } from '@/lib/games/dark-future/template';
import { apiRoute } from '@/lib/server/http/route';
import { drawnPdf, optionsInQuery } from '@/lib/server/pdf';
import { inWorker } from '@/lib/server/workers/pool';
import { pdfFileName } from '@/lib/sheet/file-name';
import { printOptionsSchema } from '@/lib/sheet/options';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async GET(request) {
    const { paper } = optionsInQuery(request, z.pick(printOptionsSchema, { paper: true }));
    const draw = () => inWorker(request, 'pagesPdf', { pages: [templatePage(paper)], title: TEMPLATE_TITLE });
    return drawnPdf(request, pdfFileName(TEMPLATE_TITLE), draw);
  },
});
