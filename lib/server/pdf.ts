import { pdfFileName } from '@/lib/sheet/file-name';
import type { PrintOptions } from '@/lib/sheet/options';
import type { RecordSheet } from '@/lib/sheet/pages';
import type * as z from 'zod/mini';
import { parseFields } from './http/fields';
import { asDrawing } from './workers/drawing-limit';
import { inWorker, type Caller } from './workers/pool';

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

/** One vehicle's PDF. */
export function pdfResponse(caller: Caller, sheet: RecordSheet, options: Partial<PrintOptions>): Promise<Response> {
  const title = sheet.report.name;
  const draw = () => inWorker(caller, 'sheetsPdf', { sheets: [sheet], title, options });
  return drawnPdf(caller, pdfFileName(title, options.view), draw);
}

/** Answers with any PDF that a worker draws. */
export async function drawnPdf(
  caller: Caller,
  fileName: string,
  draw: () => Promise<Uint8Array<ArrayBuffer>>,
): Promise<Response> {
  const pdf = await asDrawing(caller, draw);
  const headers = {
    'Content-Type': 'application/pdf',
    'Content-Length': String(pdf.length),
    'Content-Disposition': disposition(fileName),
    'X-Robots-Tag': 'noindex',
  };
  return new Response(pdf, { headers });
}
