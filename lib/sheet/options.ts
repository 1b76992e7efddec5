import * as z from 'zod/mini';
import { PAINTS, type PaintId } from '@/lib/design/paint';

export const DEFAULT_COLOUR = 'e8641b';

/** The counters' colour, as six hex digits, where none is chosen. */
export function colourOf(paint: PaintId | undefined): string {
  return paint ? PAINTS[paint].hex.slice(1) : DEFAULT_COLOUR;
}

const yesOrNo = (name: string, meaning: string): z.ZodMiniType<boolean> =>
  z._default(z.stringbool({ error: `Give ${name} as true or false.` }), false).check(z.describe(meaning));

/** What to print, as a query string gives it. */
export const printOptionsSchema = z.object({
  paper: z._default(z.enum(['letter', 'a4'], 'The paper is letter or a4.'), 'letter'),
  view: z
    ._default(z.enum(['record', 'exterior'], 'The view is record or exterior.'), 'record')
    .check(z.describe('The whole record sheet, or only what opponents may see.')),
  ledger: yesOrNo('ledger', 'Adds the ledger to a record sheet.'),
  counters: yesOrNo('counters', 'Adds a page of counters.'),
  colour: z
    .optional(z.string().check(z.regex(/^#?[\da-f]{6}$/i, 'A colour is six hex digits, such as e8641b.')))
    .check(
      z.describe(
        `The colour of the counters, as six hex digits. By default the vehicle’s paint, or else ${DEFAULT_COLOUR}.`,
      ),
    ),
});

export const sharedPrintOptionsSchema = z.extend(printOptionsSchema, {
  qr: yesOrNo('qr', 'Adds a QR code of the link to a record sheet.'),
});

export type PrintOptions = z.output<typeof printOptionsSchema>;

export const DEFAULT_PRINT_OPTIONS: PrintOptions = printOptionsSchema.parse({});
