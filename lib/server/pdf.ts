import { pdfFileName } from '@/lib/sheet/file-name';
import type { PrintOptions } from '@/lib/sheet/options';
import type { Sheet } from '@/lib/sheet/pages';
import { sheetsToPdf } from '@/lib/sheet/pdf';
import type * as z from 'zod/mini';
import { parseFields } from './http/fields';
import { inRenderQueue } from './rendering';

/** Whatever else is in the query is ignored: mail and chat services add parameters of any name to links. */
export function optionsInQuery<Options>(request: Request, schema: z.ZodMiniType<Options>): Options {
  return parseFields(schema, Object.fromEntries(new URL(request.url).searchParams));
}

/** A plain name for old clients, and the whole one encoded (RFC 6266). */
function disposition(name: string): string {
  const plain = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]/g, '_');
  return `inline; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(name)}`;
}

/** One PDF of any number of sheets. Each is made only when its turn comes, so pass a generator for many. */
export async function pdfResponse(
  sheets: Iterable<Sheet>,
  title: string,
  options: Partial<PrintOptions>,
): Promise<Response> {
  return drawnPdf(pdfFileName(title, options.view), () => sheetsToPdf(sheets, title, options));
}

/** Draws any PDF when its turn comes, and answers with it. */
export async function drawnPdf(fileName: string, draw: () => Promise<Buffer<ArrayBuffer>>): Promise<Response> {
  const pdf = await inRenderQueue(draw);
  const headers = {
    'Content-Type': 'application/pdf',
    'Content-Length': String(pdf.length),
    'Content-Disposition': disposition(fileName),
    'X-Robots-Tag': 'noindex',
  };
  return new Response(pdf, { headers });
}
