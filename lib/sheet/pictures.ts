/** Pictures to post, and to put on a virtual tabletop. */
import { bodies } from '@/lib/catalog';
import type { Design } from '@/lib/design/schema';
import { place, row, scaled, scenery } from './blocks';
import { counterPalette, INCH, isSidecar, unitCounter } from './exterior/counters';
import { exteriorOf } from './exterior/exterior';
import { colourOf } from './options';
import type { Page } from './page/page';
import { isolated } from './page/scripts';
import { paragraph } from './page/type';
import { previewPage } from './preview';
import { rect } from './primitives';
import type { RecordSheet } from './record/sheet';

/** A map's quarter-inch square comes to 70 pixels, a usual grid on virtual tabletops. */
export const TOKEN_PIXELS_PER_INCH = 280;

const MARGIN = 36;

/** A link's preview, with the stat block under it. */
export function picturePage(sheet: RecordSheet): Page {
  const card = previewPage(sheet);
  const { name, statBlock } = sheet.report;
  const words = paragraph(statBlock.replace(name, isolated), card.width - 2 * MARGIN, 28);
  const height = Math.ceil(card.height + words.height + 2 * MARGIN);
  const pieces = [
    scenery([rect(0, 0, card.width, height, 0, { fill: 'paper' })]),
    ...card.pieces,
    scenery([rect(0, card.height, card.width, 6, 0, { fill: 'accent' })]),
    ...place(words, MARGIN, card.height + MARGIN),
  ];
  return { ...card, title: name, height, pieces };
}

/** One for each unit that moves by itself, measured in pixels. Like a counter, it shows only the exterior. */
export function tokenPages(design: Design): Page[] {
  const { units } = exteriorOf(design);
  return units
    .filter((unit) => !isSidecar(unit))
    .map((unit, index) => {
      const counters = [unit, ...(index === 0 ? units.filter(isSidecar) : [])].map((one) => unitCounter(one, units, 1));
      return {
        ...scaled(row(counters, 0, 0), TOKEN_PIXELS_PER_INCH / INCH),
        title: bodies.get(unit.body).name,
        palette: counterPalette(`#${colourOf(design.paint)}`),
      };
    });
}
