/** Counters to cut out. They lie on the map for all to see, so they are drawn from the exterior alone. */
import { bodies } from '@/lib/catalog';
import { atLeast, drawn, over, place, row, scaled } from '../blocks';
import { PRINT_PALETTE, type Page, type Paper } from '../page/page';
import { belowTitle, pagesOf, titleOn } from '../page/stationery';
import { cellText, heading, RULE, stack } from '../page/type';
import { polygon, rect, type Block } from '../primitives';
import type { Exterior, ExteriorUnit } from './exterior';
import { silhouette } from './silhouette';

const INCH = 72;
const LARGE = 3;

/** A car or trike is 1" by 1/2", and a cycle half that. A cycle and its sidecar together make 1/2" by 1/2". */
export function counterSize({ body }: ExteriorUnit): { width: number; height: number } {
  const { family } = bodies.get(body);
  const height = family === 'cycle' || family === 'sidecar' ? INCH / 2 : INCH;
  return { width: height / 2, height };
}

function unitCounter(unit: ExteriorUnit, times: number): Block {
  const size = counterSize(unit);
  const [width, height] = [size.width * times, size.height * times];
  const picture = silhouette(unit);
  const face = scaled(picture, Math.min(width / picture.width, height / picture.height));
  const mark = width / 9;
  const frontCorners = [
    [0, mark],
    [width, -mark],
  ] as const;
  const marks = frontCorners.map(([x, inward]) =>
    polygon(
      [
        [x, 0],
        [x + inward, 0],
        [x, mark],
      ],
      { fill: 'ink' },
    ),
  );
  return over([rect(0, 0, width, height, 0, { ...RULE, weight: 0.4 }), ...marks], atLeast(face, width, height));
}

function copies(exterior: Exterior, times: number, count: number, width: number): Block {
  const counter = row(
    exterior.units.map((unit) => unitCounter(unit, times)),
    0,
    0,
  );
  const fitting = Math.max(1, Math.min(count, Math.floor(width / (counter.width + 14))));
  return row(
    Array.from({ length: fitting }, () => counter),
    14,
  );
}

function ruler(): Block {
  return drawn(INCH, 14, [rect(0, 0, INCH, 14, 0, { ...RULE, weight: 0.4 }), ...cellText('1 inch', 0, 0, INCH, 14, 9)]);
}

/** The colour is written #rrggbb. */
export function counterPages(exterior: Exterior, paper: Paper, colour: string): Page[] {
  const { x, y, width } = belowTitle(paper);
  const group = (title: string, aside: string, block: Block): Block => stack([heading(title, width, aside), block], 6);
  const body = stack(
    [
      group('Game scale', 'The black corners mark the front.', copies(exterior, 1, 6, width)),
      group('Three times game scale', 'For maps made for toy cars.', copies(exterior, LARGE, 2, width)),
      group('Check the size', 'Print at 100% or “actual size”, never “fit to page”.', ruler()),
    ],
    22,
  );
  const pages = pagesOf(paper, `Counters of ${exterior.name}`, [
    [...titleOn(paper, 'Counters', exterior.name), ...place(body, x, y)],
  ]);
  return pages.map((page) => ({
    ...page,
    palette: { ...PRINT_PALETTE, body: colour, rubber: '#222222', glass: '#cfe3e8' },
  }));
}
