import * as z from 'zod/mini';
import { TEMPLATE_TITLE, templatePage } from '@/lib/games/dark-future/template';
import { apiRoute } from '@/lib/server/http/route';
import { drawnPdf, optionsInQuery } from '@/lib/server/pdf';
import { pdfFileName } from '@/lib/sheet/file-name';
import { printOptionsSchema } from '@/lib/sheet/options';
import { pagesToPdf } from '@/lib/sheet/pdf';

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = apiRoute({
  async GET(request) {
    const { paper } = optionsInQuery(request, z.pick(printOptionsSchema, { paper: true }));
    return drawnPdf(pdfFileName(TEMPLATE_TITLE), () => pagesToPdf([templatePage(paper)], TEMPLATE_TITLE));
  },
});
