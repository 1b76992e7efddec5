import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { pagesToPdf } from '@/lib/sheet/pdf';
import { pdfPages } from '@/lib/testing/sheets';
import { templatePage } from './template';

const DOTS_A_MM = 10;

interface Picture {
  width: number;
  ink: Uint8Array;
}

/** The page as poppler prints it. */
function printed(pdf: Uint8Array): Picture {
  const options = ['-gray', '-r', String(25.4 * DOTS_A_MM), '-'];
  const file = execFileSync('pdftoppm', options, { input: pdf, maxBuffer: 1e8 });
  const [header = '', width] = /^P5\s(\d+) \d+\s255\s/.exec(file.toString('latin1', 0, 30)) ?? [];
  return { width: Number(width), ink: new Uint8Array(file.subarray(header.length)).map((grey) => Number(grey < 160)) };
}

/** The size in millimetres of each unbroken patch of ink. */
function patches({ width, ink }: Picture): [across: number, down: number][] {
  const left = ink.slice();
  const sizes: [number, number][] = [];
  for (let start = left.indexOf(1); start >= 0; start = left.indexOf(1, start)) {
    const dots = [start];
    left[start] = 0;
    for (const dot of dots) {
      for (const next of [dot - 1, dot + 1, dot - width, dot + width]) {
        if (left[next]) dots.push(next);
        left[next] = 0;
      }
    }
    const span = (values: number[]): number =>
      (values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b))) / DOTS_A_MM;
    sizes.push([span(dots.map((dot) => dot % width)), span(dots.map((dot) => Math.floor(dot / width)))]);
  }
  return sizes;
}

test.each(['letter', 'a4'] as const)(
  'on %s paper, the templates and the scale bar measure 8 cm',
  async (paper) => {
    const pdf = await pagesToPdf([templatePage(paper)], 'Template');
    const large = patches(printed(pdf)).filter(([across]) => across > 50 && across < 150);
    // To within half a millimetre, which allows for the thickness of the line.
    const mm = (length: number): unknown => expect.closeTo(length, 0);
    expect(large.filter(([, down]) => down > 10)).toEqual([
      [mm(80), mm(80)],
      [mm(80), mm(80)],
    ]);
    expect(large.filter(([, down]) => down < 10).map(([across]) => across)).toEqual([mm(80), mm(76.2)]);
    expect(pdfPages(pdf)).toEqual([expect.stringMatching(/8 cm[^]*Chris French/)]);
  },
  30_000,
);

test('each template has a mark on its rim at every degree from 0 to 90', () => {
  const bearings = templatePage('a4').pieces.map(({ shapes }) =>
    shapes.flatMap((shape) => {
      const [, x, y] = (shape.kind === 'path' && /L(\S+) (\S+)$/.exec(shape.d)) || [];
      const onRim = Math.abs(Math.hypot(Number(x), Number(y)) - (8 * 72) / 2.54) < 0.05;
      return onRim ? [Math.abs(Math.round((Math.atan2(Number(x), -Number(y)) * 1800) / Math.PI) / 10)] : [];
    }),
  );
  const degrees = Array.from({ length: 91 }, (_, degree) => degree);
  expect(bearings.filter((marks) => marks.length > 0)).toEqual([degrees, degrees]);
});
