/** Pages as a vector PDF with real text. It needs Node, so nothing in the browser may import it. */
import { buffer } from 'node:stream/consumers';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import type { PrintOptions } from '../options';
import { figureOf, type Figure } from '../page/geometry';
import type { Page, Palette } from '../page/page';
import { sheetPages, type RecordSheet } from '../pages';
import type { TextShape } from '../primitives';
import { faces, features } from './fonts';
import { OutlineFonts } from './outline-fonts';
import { readAhead, setLine } from './set-line';

type Pdf = PDFKit.PDFDocument;

function drawFigure(pdf: Pdf, { x, y, d, fill, stroke, weight = 1, dash }: Figure, palette: Palette): void {
  if (!fill && !stroke) return;
  pdf.save().translate(x, y);
  if (fill) pdf.fillColor(palette[fill]);
  if (stroke) pdf.strokeColor(palette[stroke]).lineWidth(weight);
  if (dash) pdf.lineCap('butt').addContent(`[${dash}] 0 d`);
  pdf.path(d);
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
  pdf.restore();
}

function drawText(pdf: Pdf, outlines: OutlineFonts, shape: TextShape, palette: Palette): void {
  const { runs, x, squeeze } = setLine(shape);
  pdf
    .save()
    .transform(squeeze, 0, 0, 1, x, shape.y + shape.baseline)
    .fillColor(palette[shape.fill]);
  for (const run of runs) {
    if ('letters' in run) {
      outlines.write(run.letters, run.offset, shape.size);
      continue;
    }
    // pdfkit hands the features to fontkit, which takes more forms than pdfkit's types list.
    const options: object = { lineBreak: false, baseline: 'alphabetic', features: features() };
    pdf.font(run.face.name).fontSize(shape.size).text(run.text, run.offset, 0, options);
  }
  pdf.restore();
}

function drawPage(pdf: Pdf, outlines: OutlineFonts, { width, height, palette, pieces }: Page): void {
  readAhead(pieces.flatMap(({ shapes }) => shapes.filter((shape) => shape.kind === 'text')));
  pdf
    .addPage({ size: [width, height], margin: 0 })
    .lineCap('round')
    .lineJoin('round');
  for (const { x, y, scale = 1, shapes } of pieces) {
    pdf.save().transform(scale, 0, 0, scale, x, y);
    for (const shape of shapes) {
      if (shape.kind === 'text') drawText(pdf, outlines, shape, palette);
      else drawFigure(pdf, figureOf(shape), palette);
    }
    pdf.restore();
  }
}

/** Lays out and draws a page at a time, and lets other work run in between. */
export async function pagesToPdf(pages: Iterable<Page>, title: string): Promise<Buffer<ArrayBuffer>> {
  // With no first font named, pdfkit would look for Helvetica among its own files.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    lang: 'en',
    info: { Title: title, Creator: 'Scrutineer' },
  });
  for (const { name, data } of faces()) pdf.registerFont(name, data);
  const outlines = new OutlineFonts(pdf);
  const bytes = buffer(pdf);
  for (const page of pages) {
    drawPage(pdf, outlines, page);
    await letOthersRun();
  }
  outlines.embed();
  pdf.end();
  return Buffer.from(await bytes);
}

/** Any number of vehicles in one PDF, each starting on a page of its own. */
export function sheetsToPdf(
  sheets: Iterable<RecordSheet>,
  title: string,
  options: Partial<PrintOptions> = {},
): Promise<Buffer<ArrayBuffer>> {
  function* pages(): Generator<Page> {
    for (const sheet of sheets) yield* sheetPages(sheet, options);
  }
  return pagesToPdf(pages(), title);
}
