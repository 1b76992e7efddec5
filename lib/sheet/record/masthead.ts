/** The top of a record sheet: name, verdict and figures. */
import { encode } from 'uqr';
import { isHeavy } from '@/lib/catalog';
import { bodyOf } from '@/lib/design/queries';
import { VERDICT_NAMES } from '@/lib/report/verdict';
import { collisionModifier } from '@/lib/stats/driving';
import type { UnitFigures } from '@/lib/stats/figures';
import { dollars, number, pounds } from '@/lib/stats/format';
import { atLeast, column, drawn, over, padded, row, scaled } from '../blocks';
import { isolated } from '../page/scripts';
import { apart, cellText, clipped, fitted, line, paragraph, RULE, stack } from '../page/type';
import { path, rect, type Block, type ColourRole } from '../primitives';
import { isFirst, unitsOn, type Leaf, type RecordSheet } from './sheet';

const QR_SIZE = 62;
const STRIP_HEIGHT = 36;

export function stamp({ report, ruleset, entry }: RecordSheet, colour: ColourRole = 'ink'): Block {
  const word = line(entry?.admitted ? 'ADMITTED' : VERDICT_NAMES[report.verdict].toUpperCase(), 21, colour);
  const rules = paragraph(ruleset.label.toUpperCase(), 124, 7.5, colour, 0.5);
  const face = padded(atLeast(column([word, rules], 2), 92), 9, 6, 7);
  const border = (inset: number, weight: number): ReturnType<typeof rect> =>
    rect(inset, inset, face.width - 2 * inset, face.height - 2 * inset, 5 - inset, { stroke: colour, weight });
  return over([border(1, 1.8), border(3.4, 0.6)], face);
}

function qrCode(url: string): Block {
  const { data, size } = encode(url, { ecc: 'L', border: 0 });
  const d = data.flatMap((modules, y) => modules.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return scaled(drawn(size, size, [{ kind: 'path', x: 0, y: 0, d, fill: 'ink' }]), QR_SIZE / size);
}

export function bodiesOf({ report }: RecordSheet): string {
  return report.design.units.map((unit) => bodyOf(unit).name).join(' with ');
}

function byline({ report, player }: RecordSheet, width: number): Block {
  const designer = report.design.designer.trim();
  const blank = row([line('Player', 9, 'muted'), drawn(90, 9, [path({ ...RULE, weight: 0.5 })`M0 8.5H90`])], 3);
  const own = player ? fitted(`Player: ${isolated(player)}`, designer ? width / 2 : width, 18, 9) : blank;
  return row(
    [own, fitted(designer && `Designed by ${isolated(designer)}`, width - own.width - 10, 18, 9, 'muted')],
    10,
    0,
  );
}

type Cell = [name: string, value: string, detail: string];

function unitCells({ cost, weight, maxWeight, spaces, spacesUsed, cargoSpaces, armorPoints }: UnitFigures): Cell[] {
  return [
    ['Cost', dollars(cost), 'of this unit'],
    ['Weight', pounds(weight), maxWeight === null ? 'of this unit' : `chassis takes ${number(maxWeight)}`],
    [
      'Spaces',
      number(spacesUsed),
      `of ${number(spaces)}${cargoSpaces > 0 ? `, and ${number(cargoSpaces)} for cargo` : ''}`,
    ],
    ['Armor', number(armorPoints), 'points in all'],
  ];
}

function vehicleCells({ report: { stats }, ruleset: { budget } }: RecordSheet): Cell[] {
  const mph = (speed: number | null): string => (speed === null ? '–' : `${number(speed)} mph`);
  const modifier = collisionModifier(stats.weight);
  return [
    ['Cost', dollars(stats.cost), budget === null ? 'no budget set' : `of ${dollars(budget)}`],
    ['Weight', pounds(stats.weight), stats.maxWeight === null ? '' : `chassis takes ${number(stats.maxWeight)}`],
    ['Acceleration', mph(stats.acceleration), 'each turn'],
    ['Top speed', mph(stats.topSpeed), stats.range === null ? '' : `range ${number(stats.range)} miles`],
    [
      'Handling class',
      `HC ${stats.hc ?? '–'}`,
      stats.hc === null ? '' : `${stats.hcAtSpeed} above 60, ${stats.hcOffRoad} off-road`,
    ],
    ['Collision modifier', modifier < 1 ? `${Math.round(modifier * 3)}/3` : number(modifier), 'times ram damage'],
  ];
}

function strip(figures: readonly Cell[], width: number): Block {
  const cell = width / figures.length;
  const shapes = figures.flatMap(([name, value, detail], index) => [
    rect(index * cell, 0, cell, STRIP_HEIGHT, 0, RULE),
    ...cellText(name.toUpperCase(), index * cell, 2, cell, 8, 7.5, 'muted'),
    ...cellText(value, index * cell, 10, cell, 16, 16),
    ...cellText(detail, index * cell, 26, cell, 8, 7.5, 'muted'),
  ]);
  return drawn(width, STRIP_HEIGHT, shapes);
}

function captionOf(leaf: Leaf): string {
  const own = unitsOn(leaf).map(bodyOf);
  const count = leaf.report.design.units.length;
  return [
    leaf.entry ? `Firepower by ${leaf.entry.firepower}` : 'Record sheet',
    own.map(({ name }) => name).join(' with '),
    own.length < count && `unit ${(leaf.units[0] ?? 0) + 1} of ${count}`,
    own.some((body) => isHeavy(body) && body.certainty === 'single-source') && 'figures from one fan source',
    leaf.entry && isolated(leaf.entry.event),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The first leaf has the whole vehicle's figures. A later one, or a trailer alone, has its unit's `own`. */
export function masthead(sheet: Leaf, own: UnitFigures | undefined, width: number): Block {
  const cells = own && (!isFirst(sheet) || sheet.report.stats.hc === null) ? unitCells(own) : vehicleCells(sheet);
  const marks = row([stamp(sheet), ...(sheet.url ? [padded(qrCode(sheet.url), 0, 0, 3)] : [])], 10);
  const room = width - marks.width - 12;
  const caption = clipped(captionOf(sheet).toUpperCase(), room, 9, 'muted');
  const title = stack([caption, fitted(isolated(sheet.report.name), room, 32, 28), byline(sheet, room)], 3);
  return stack([apart(title, marks, width), strip(cells, width)], 6);
}
