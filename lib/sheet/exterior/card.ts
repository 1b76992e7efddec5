import { bodies } from '@/lib/catalog';
import { atLeast, column, place, row, scaled } from '../blocks';
import { pour, type FlowEntry, type FlowSection } from '../page/flow';
import type { Page, Paper } from '../page/page';
import { columnOf, pagesOf, titleOn } from '../page/stationery';
import { line, paragraph, tabbed } from '../page/type';
import type { Block } from '../primitives';
import { bodyFacts, portFacts, type Fact } from './describe';
import type { Exterior } from './exterior';
import { silhouette } from './silhouette';

const SUBJECT_WIDTH = 88;
const SIZE = 12;

function factEntry([subject, seen]: Fact): FlowEntry {
  return (width) =>
    tabbed(width, [
      [0, paragraph(subject, SUBJECT_WIDTH - 6, SIZE, 'muted')],
      [SUBJECT_WIDTH, paragraph(seen, width - SUBJECT_WIDTH, SIZE)],
    ]);
}

function sectionsOf({ units }: Exterior): FlowSection[] {
  return units.flatMap((unit) => {
    const { name } = bodies.get(unit.body);
    const ports = portFacts(unit).map(factEntry);
    return [
      { title: name, entries: bodyFacts(unit).map(factEntry) },
      {
        title: units.length > 1 ? `${name}: weapon ports` : 'Weapon ports',
        entries: ports.length > 0 ? ports : [() => line('None shows', SIZE)],
      },
    ];
  });
}

export function drawExterior({ units }: Exterior): Block {
  const pictures = units.map((unit) => silhouette(unit));
  const abreast = units.some(({ body }) => bodies.get(body).family === 'sidecar');
  return column([line('FRONT', 9, 'muted'), abreast ? row(pictures, 0) : column(pictures, -26)], 2);
}

/** The card that opponents are shown. */
export function exteriorPages(exterior: Exterior, paper: Paper): Page[] {
  const { x, y, width, height } = columnOf(paper, 2, 0);
  const drawing = drawExterior(exterior);
  const picture = atLeast(scaled(drawing, Math.min(1.1, width / drawing.width, height / drawing.height)), width);
  const { pieces } = pour(sectionsOf(exterior), [], (index) => columnOf(paper, 2, index + 1));
  const contents = pieces.map((own, page) => [
    ...titleOn(paper, 'Exterior · what opponents can see', exterior.name),
    ...(page === 0 ? place(picture, x, y) : []),
    ...own,
  ]);
  return pagesOf(paper, `Exterior of ${exterior.name}`, contents);
}
