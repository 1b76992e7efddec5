import { addressOf } from '@/app/_offline/edition';
import { drawDesign } from '@/lib/sheet/diagram';
import { piecesMarkup } from '@/lib/sheet/page/markup';
import type { Palette } from '@/lib/sheet/page/page';
import { svgFile } from '@/lib/sheet/page/svg-file';
import { paintwork } from '@/lib/sheet/render/svg';
import { stockVehicles, type StockVehicle } from '@/lib/stock';

/** A page's classes do not reach into another file, but its variables do. These set those of `PALETTE`. */
export const STOCK_COLOURS =
  '[--accent:theme(colors.accent)] [--bodywork:theme(colors.bodywork)] [--faint:theme(colors.line)] [--glass:theme(colors.glass)] [--ink:theme(colors.ink)] [--muted:theme(colors.muted)] [--paper:theme(colors.panel)] [--rubber:theme(colors.rubber)]';

const PALETTE: Palette = {
  ink: 'var(--ink)',
  muted: 'var(--muted)',
  faint: 'var(--faint)',
  paper: 'var(--paper)',
  body: 'var(--bodywork)',
  trim: 'var(--trim)',
  glass: 'var(--glass)',
  rubber: 'var(--rubber)',
  accent: 'var(--accent)',
};

const LINE_WORK = 'fill="none" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision"';

function symbolOf({ id, design }: StockVehicle): string {
  const { width, height, pieces, paint } = drawDesign(design);
  const style = paint
    ? ` style="${Object.entries(paintwork(paint))
        .map((entry) => entry.join(':'))
        .join(';')}"`
    : '';
  const box = `0 0 ${Math.ceil(width)} ${Math.ceil(height)}`;
  return `<symbol id="${id}" viewBox="${box}" ${LINE_WORK}${style}>${piecesMarkup(pieces, PALETTE)}</symbol>`;
}

/** Absent under `next dev`. */
const BUILD = process.env.NEXT_PUBLIC_BUILD?.slice(0, 12);

/** The address names the build, so a browser may keep the file for good. */
export const STOCK_CACHING = BUILD ? 'public, max-age=31536000, immutable' : 'no-cache';

export function stockDrawingAddress(id: string): string {
  return addressOf(`/stock.svg${BUILD ? `?${BUILD}` : ''}#${id}`);
}

/** Every stock vehicle's diagram, under its id. */
export function stockDrawings(): string {
  return svgFile(stockVehicles().map(symbolOf).join(''));
}
