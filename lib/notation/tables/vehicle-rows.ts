/** A table with a vehicle in each row, as labelled stat blocks. */
import { onOneLine } from '../read/text/span';
import type { InputColumn } from './columns';

const NOTHING = /^(?:[-–—]|none|n\/a|no|n|false|0)?$/i;
const YES = /^(?:x|y|yes|true|✓|✔)$/i;
const POINTS = /^\d+(?:[.,]0+)?(?: ?\/ ?\d+)?$/;

/** A cell's lines are items of a list. */
const listed = (cell: string): string => onOneLine(cell.trim().replace(/[,;]?[ \t\r]*\n\s*/g, ', '));

function nameLine(name: string): string {
  return `Name: ${/[$(:,]|\b(?:with|plus)\b|w\//i.test(name) ? `“${name}”` : name}`;
}

function lineOf({ kind, title, side }: InputColumn, cell: string): string | undefined {
  const value = listed(cell);
  if (NOTHING.test(value)) return undefined;
  switch (kind) {
    case 'designer':
      return `Designer: ${value}`;
    case 'body':
      return `Body: ${value}`;
    case 'notes':
      return `Notes: ${value}`;
    case 'block':
    case 'item':
      return value;
    case 'side':
      return POINTS.test(value) ? undefined : `${side}: ${value}`;
    case 'part':
      return YES.test(value) ? title : /^\d+$/.test(value) ? `${value} ${title}` : `${title}: ${value}`;
    case 'figure':
      return `${title}: ${value.replace(/(?<=\d) (?=\d{3}\b)/g, '')}`;
    case 'field':
    case 'division':
      return `${title}: ${value}`;
    case 'name':
    case 'armor':
    case 'material':
      return undefined;
    default:
      return `Column: ${title} ${value}`;
  }
}

function armorLine(columns: readonly InputColumn[], cells: readonly string[]): string | undefined {
  const under = (kind: InputColumn['kind']): string[] =>
    columns.flatMap((column, at) => (column.kind === kind && cells[at]?.trim() ? listed(cells[at]) : []));
  const sides = columns.flatMap(({ side }, at) => {
    const points = cells[at]?.trim() ?? '';
    return side && POINTS.test(points) ? side.charAt(0).toUpperCase() + points.replace(/[.,]0+\b| /g, '') : [];
  });
  const whole = under('armor').map((value) => (/^\d+$/.test(value) ? `${value} points` : value));
  const parts = [...under('material'), ...whole, ...sides].filter((part) => !NOTHING.test(part));
  return parts.length > 0 ? `Armor: ${parts.join(', ')}` : undefined;
}

export function vehicleBlock(columns: readonly InputColumn[], cells: readonly string[]): string {
  const cellOf = (kind: InputColumn['kind']): string =>
    onOneLine(cells[columns.findIndex((column) => column.kind === kind)] ?? '');
  const block = columns.some(({ kind }) => kind === 'body') ? '' : cellOf('block') || cellOf('item');
  const name = cellOf('name');
  const isNamed = name !== '' && !block.includes(`${name} --`) && !block.includes(`${name}” --`);
  const lines = (wanted: (column: InputColumn) => boolean): string[] =>
    columns.flatMap((column, at) => (wanted(column) ? (lineOf(column, cells[at] ?? '') ?? []) : []));
  // Where a cell holds the whole stat block, the other columns only repeat it or are about the entry.
  if (block)
    return [...lines(({ kind }) => kind === 'designer'), ...(isNamed ? [nameLine(name)] : []), block].join('\n');
  const isLate = ({ kind }: InputColumn): boolean =>
    kind === 'figure' || kind === 'notes' || kind === 'unknown' || kind === 'count' || kind === 'place';
  const shifted = cells.slice(columns.length).some((cell) => cell.trim());
  return [
    isNamed && nameLine(name),
    ...lines(({ kind }) => kind === 'designer'),
    `Body: ${cellOf('body') || 'blank'}`,
    ...lines((column) => column.kind !== 'body' && column.kind !== 'designer' && !isLate(column)),
    armorLine(columns, cells),
    shifted &&
      `unsettled: "this row has ${cells.length} cells under ${columns.length} headings, so a separator may lack its quotation marks"`,
    ...lines(isLate),
  ]
    .filter(Boolean)
    .join('\n');
}
