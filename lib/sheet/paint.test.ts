import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { decodeLink, encodeLink } from '@/lib/design/link';
import { PAINT_IDS, PAINTS } from '@/lib/design/paint';
import { parseDesign } from '@/lib/design/parse';
import { readOne } from '@/lib/testing/reading';
import { sheetOf } from '@/lib/testing/sheets';
import tailwind from '@/tailwind.config';
import { drawDesign } from './diagram';
import { pageMarkup } from './page/markup';
import { sheetPages } from './pages';
import { previewPage } from './preview';

const blue = { ...defaultDesign(), paint: 'blue' } as const;
const counters = (design, colour?) => pageMarkup(sheetPages(sheetOf(design), { counters: true, colour }).at(-1));

/** As WCAG 2 defines it. */
function contrast(...colors: string[]): number {
  const [light, dark] = colors
    .map((hex) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
        const value = parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => b - a);
  return light / dark;
}

test.each(PAINT_IDS)('lettering on %s can be read, in light and in dark', (paint) => {
  const [lightInk, darkInk] = tailwind.theme.extend.colors.ink.match(/#\w{6}/g);
  expect(contrast(lightInk, PAINTS[paint].tint)).toBeGreaterThan(4.5);
  expect(contrast(darkInk, PAINTS[paint].shade)).toBeGreaterThan(4.5);
});

test('a painted diagram is lettered in ink alone', () => {
  const shapes = drawDesign(blue).pieces.flatMap((piece) => piece.shapes);
  expect(new Set(shapes.flatMap((shape) => (shape.kind === 'text' ? shape.fill : [])))).toEqual(new Set(['ink']));
});

test('paint travels in a link and in a design file, and an unpainted design gains no field', () => {
  const link = encodeLink({ design: blue, rules: 'classic', division: null });
  expect(decodeLink(link)).toMatchObject({ contents: { design: { paint: 'blue' } } });
  expect(readOne(JSON.stringify(blue)).design.paint).toBe('blue');
  expect(parseDesign(defaultDesign()).design).not.toHaveProperty('paint');
});

test('an unknown paint is refused, and the known ones are named', () => {
  expect(parseDesign({ ...blue, paint: 'plaid' })).toMatchObject({
    ok: false,
    message: expect.stringContaining('red, orange'),
  });
});

test('the preview shows the paint, and the record sheet does not', () => {
  const preview = pageMarkup(previewPage(sheetOf(blue)));
  expect(preview).toContain(`fill="${PAINTS.blue.tint}"`);
  expect(preview).toContain(`stroke="${PAINTS.blue.hex}"`);
  expect(pageMarkup(sheetPages(sheetOf(blue))[0])).not.toMatch(new RegExp(`${PAINTS.blue.tint}|${PAINTS.blue.hex}`));
});

test('counters are in the chosen colour, or else the paint, or else orange', () => {
  expect(counters(blue, '00ff00')).toContain('fill="#00ff00"');
  expect(counters(blue)).toContain(`fill="${PAINTS.blue.hex}"`);
  expect(counters(defaultDesign())).toContain('fill="#e8641b"');
});
