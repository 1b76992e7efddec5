import { figureOf, type Figure } from '@/lib/sheet/page/geometry';
import type { Page, Palette } from '@/lib/sheet/page/page';
import { inOwnDirection } from '@/lib/sheet/page/scripts';
import type { TextShape } from '@/lib/sheet/primitives';

const fontAt = (size: number): string => `600 ${size}px "Barlow Condensed", sans-serif`;

function drawText(pen: CanvasRenderingContext2D, shape: TextShape, palette: Palette): void {
  const { text, x, y, width, baseline, size, flush, fill } = shape;
  pen.font = fontAt(size);
  pen.fillStyle = palette[fill];
  pen.textAlign = flush ? 'left' : 'center';
  pen.fillText(inOwnDirection(text), flush ? x : x + width / 2, y + baseline, width);
}

function drawFigure(pen: CanvasRenderingContext2D, figure: Figure, palette: Palette): void {
  const { x, y, d, fill, stroke, weight, dash } = figure;
  const outline = new Path2D(d);
  pen.translate(x, y);
  if (fill) {
    pen.fillStyle = palette[fill];
    pen.fill(outline);
  }
  if (!stroke) return;
  pen.strokeStyle = palette[stroke];
  pen.lineWidth = weight || 1;
  pen.lineCap = dash ? 'butt' : 'round';
  pen.setLineDash(dash ? String(dash).split(' ').map(Number) : []);
  pen.stroke(outline);
}

/** Draws on a canvas, since an SVG used as an image cannot see the page's fonts. What is not drawn stays clear. */
export async function drawPng({ width, height, palette, pieces }: Page, density = 1): Promise<Blob> {
  const letters = pieces.flatMap(({ shapes }) => shapes.map((shape) => (shape.kind === 'text' ? shape.text : '')));
  // Without the font, another is squeezed into the same room.
  await document.fonts.load(fontAt(10), letters.join('')).catch(() => undefined);
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * density);
  canvas.height = Math.round(height * density);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw it.');
  pen.lineJoin = 'round';
  pen.textRendering = 'geometricPrecision';
  for (const { x, y, scale = 1, shapes } of pieces) {
    for (const shape of shapes) {
      pen.setTransform(density * scale, 0, 0, density * scale, density * x, density * y);
      if (shape.kind === 'text') drawText(pen, shape, palette);
      else drawFigure(pen, figureOf(shape), palette);
    }
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!png) throw new Error('It is too large for this browser to draw.');
  return png;
}
