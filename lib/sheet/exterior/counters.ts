/** Counters to cut out. They lie on the map for all to see, so they are drawn from the exterior alone. */
import { bodies, isHeavy } from '@/lib/catalog';
import { listed } from '@/lib/stats/words';
import { atLeast, drawn, over, place, row, scaled } from '../blocks';
import { feetOf, statedFeet } from '../lengths';
import { PRINT_PALETTE, type Page, type Palette, type Paper } from '../page/page';
import { isolated } from '../page/scripts';
import { belowTitle, pagesOf, titleOn } from '../page/stationery';
import { cellText, clipped, heading, paragraph, RULE, stack } from '../page/type';
import { polygon, rect, type Block, type Piece } from '../primitives';
import type { Exterior, ExteriorUnit } from './exterior';
import { silhouette } from './silhouette';

export const INCH = 72;
const LARGE = 3;
const FEET_PER_INCH = 15;
const NAME_SIZE = 6;
const NAME_STRIP = 8;
const GROUP_GAP = 22;

export const isSidecar = ({ body }: ExteriorUnit): boolean => bodies.get(body).family === 'sidecar';

/**
 * A car or trike is 1" by 1/2", and a cycle 1/2" square (Classic, pp. 11 and 18). In our reading, a sidecar shares the
 * square of its cycle. `units` are all of the vehicle's.
 */
export function counterSize({ body }: ExteriorUnit, units: readonly ExteriorUnit[]): { width: number; height: number } {
  const own = bodies.get(body);
  if (isHeavy(own)) return { width: INCH / 2, height: (feetOf(own) * INCH) / FEET_PER_INCH };
  const { family } = own;
  if (family !== 'cycle' && family !== 'sidecar') return { width: INCH / 2, height: INCH };
  return { width: units.length > 1 && units.some(isSidecar) ? INCH / 4 : INCH / 2, height: INCH / 2 };
}

/** Along the back edge. A long name is cut short, as smaller letters could not be read. */
function nameStrip(player: string, width: number, height: number, times: number): Piece[] {
  const name = clipped(isolated(player), width - 2 * times, NAME_SIZE * times, 'ink');
  return place(name, (width - name.width) / 2, height - (NAME_STRIP * times + name.height) / 2);
}

export function unitCounter(unit: ExteriorUnit, units: readonly ExteriorUnit[], times: number, player = ''): Block {
  const size = counterSize(unit, units);
  const [width, height] = [size.width * times, size.height * times];
  const room = height - (player ? NAME_STRIP * times : 0);
  const picture = silhouette(unit, isHeavy(bodies.get(unit.body)) ? room / width : 0);
  const face = scaled(picture, Math.min(width / picture.width, room / picture.height));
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
  const name = player ? nameStrip(player, width, height, times) : [];
  const edge = rect(0, 0, width, height, 0, { ...RULE, weight: 0.4 });
  const pieces = [...atLeast(face, width, room).pieces, ...name];
  return over([edge, ...marks], { width, height, pieces });
}

function copies(exterior: Exterior, times: number, count: number, width: number, player: string): Block {
  const counter = row(
    exterior.units.map((unit) => unitCounter(unit, exterior.units, times, player)),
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

export function lengthsNote({ units }: Exterior): string {
  const heavy = units.map(({ body }) => bodies.get(body)).filter(isHeavy);
  const guessed = heavy
    .filter((body) => statedFeet(body) === null)
    .map((body) => `${feetOf(body)}' for the ${body.name}`);
  if (heavy.length === 0) return '';
  return `An inch is ${FEET_PER_INCH} feet. Our reading, where the sources are silent: ${listed(['a width of half an inch', ...guessed])}.`;
}

export function counterPalette(colour: string): Palette {
  return { ...PRINT_PALETTE, body: colour, rubber: '#222222', glass: '#cfe3e8' };
}

/** The colour is written #rrggbb. In an event, each counter bears its player's name. */
export function counterPages(exterior: Exterior, paper: Paper, colour: string, player = ''): Page[] {
  const { x, y, width, height } = belowTitle(paper);
  const group = (title: string, aside: string, block: Block): Block => stack([heading(title, width, aside), block], 6);
  const small = group(
    'Game scale',
    'The black corners mark the front.',
    stack([copies(exterior, 1, 6, width, player), paragraph(lengthsNote(exterior), width, 9, 'muted')], 6),
  );
  const large = group(
    'Three times game scale',
    'For maps made for toy cars.',
    copies(exterior, LARGE, 2, width, player),
  );
  const check = group('Check the size', 'Print at 100% or “actual size”, never “fit to page”.', ruler());
  const together = stack([small, large, check], GROUP_GAP);
  const sheets = together.height <= height ? [together] : [small, large].map((own) => stack([own, check], GROUP_GAP));
  const pages = pagesOf(
    paper,
    `Counters of ${exterior.name}`,
    sheets.map((body) => [...titleOn(paper, 'Counters', exterior.name), ...place(body, x, y)]),
  );
  return pages.map((page) => ({
    ...page,
    palette: counterPalette(colour),
  }));
}
