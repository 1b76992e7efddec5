/** The picture that a shared link unfolds into. */
import { dollars, number, pounds } from '@/lib/stats/format';
import { atLeast, place, scaled, scenery } from './blocks';
import { drawDesign } from './diagram';
import type { Page, Palette } from './page/page';
import { isolated } from './page/scripts';
import { apart, clipped, fitted, line, stack } from './page/type';
import { rect } from './primitives';
import { bodiesOf, stamp } from './record/masthead';
import type { RecordSheet } from './record/sheet';

export const PREVIEW_SIZE = { width: 1200, height: 630 } as const;

const PICTURE_WIDTH = 520;
const MARGIN = 48;

const PALETTE: Palette = {
  ink: '#1d1b18',
  muted: '#5f584c',
  faint: '#e6dcc4',
  paper: '#fcfaf4',
  body: '#efe6d1',
  trim: '#efe6d1',
  glass: '#c9dadb',
  rubber: '#3b3732',
  accent: '#b8430a',
};

export function previewPage(sheet: RecordSheet): Page {
  const { name, design, stats, verdict } = sheet.report;
  const { width, height } = PREVIEW_SIZE;
  const diagram = drawDesign(design);
  const picture = scaled(diagram, Math.min((PICTURE_WIDTH - 24) / diagram.width, (height - 24) / diagram.height));
  const [x, room] = [PICTURE_WIDTH + MARGIN, width - PICTURE_WIDTH - 2 * MARGIN];
  const facts = [
    pounds(stats.weight),
    stats.topSpeed && `${number(stats.topSpeed)} mph`,
    stats.hc !== null && `HC ${stats.hc}`,
  ];
  const words = stack(
    [
      fitted(bodiesOf(sheet).toUpperCase(), room, 32, 30, 'muted'),
      fitted(isolated(name), room, 190, 88),
      fitted(dollars(stats.cost), room, 68, 68, 'accent'),
      clipped(facts.filter(Boolean).join(' · '), room, 32, 'muted'),
    ],
    12,
  );
  const mark = stamp(sheet, verdict === 'legal' ? 'ink' : 'accent');
  const foot = apart(scaled(mark, Math.min(2.8, 160 / mark.height)), line('SCRUTINEER', 30, 'muted'), room);
  const pieces = [
    scenery([
      rect(PICTURE_WIDTH, 0, width - PICTURE_WIDTH, height, 0, { fill: 'faint' }),
      rect(PICTURE_WIDTH, 0, 6, height, 0, { fill: 'accent' }),
    ]),
    ...atLeast(picture, PICTURE_WIDTH, height).pieces,
    ...place(words, x, MARGIN),
    ...place(foot, x, height - MARGIN + 6 - foot.height),
  ];
  const palette = diagram.paint ? { ...PALETTE, body: diagram.paint.tint, trim: diagram.paint.hex } : PALETTE;
  return { title: 'Preview', width, height, palette, pieces };
}
