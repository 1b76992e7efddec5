/**
 * A spreadsheet's price columns repeat the catalog, so only its descriptions, its counts and its totals row are read.
 * Each line keeps its length, so that a position in the result is a position in the original.
 */

const SEPARATORS = ['\t', ',', ';'] as const;
const LONGEST_ROW = 500;
const CSV_HEADING = /[,;][ "]{0,3}(?:cost|price)|(?:cost|price)[ "]{0,3}[,;]/i;
const FIGURE = /^(?:\$? ?-?[\d,. ]+(?:lbs?\.?|sp\.?)?|-)?$/i;
const TOTALS_ROW = /^\W*(?:grand )?total/i;
const ARMOR_ROW = /armou?r\W*$|^\W*(?:armou?r\W*)?(?:front|back|rear|left|right|top|under\w*)\W*$/i;
const TITLES = {
  count: /^(?:qty\.?|quantity|count|number|no\.)$/i,
  figure: /^(?:(?:unit |total )?(?:cost|price|weight|wt\.?)|spaces?|dp) ?(?:\(.{1,6}\))?$/i,
  text: /^(?:item|component|part|description|notes?)$/i,
};

type Column = keyof typeof TITLES;

interface Heading {
  readonly separator: string;
  readonly columns: readonly (Column | undefined)[];
}

const blank = (text: string): string => ' '.repeat(text.length);
const isFigure = (cell: string): boolean => FIGURE.test(cell.trim());

/** Quotes become spaces, and keep their commas. */
function cellsOf(line: string, separator: string): string[] {
  if (separator === '\t') return line.split(separator);
  const masked = line.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(separator, '\0').replaceAll('"', ' '));
  return masked.split(separator).map((cell) => cell.replaceAll('\0', separator));
}

function headingIn(line: string): Heading | undefined {
  for (const separator of /\d/.test(line) ? [] : SEPARATORS) {
    const titles = cellsOf(line, separator).map((cell) => cell.trim());
    const columns = titles.map((title) => (Object.keys(TITLES) as Column[]).find((kind) => TITLES[kind].test(title)));
    const [filled, known] = [titles.filter(Boolean).length, columns.filter(Boolean).length];
    if (filled > 2 && known * 2 > filled) return { separator, columns };
  }
  return undefined;
}

/** "MG front" and 2 as "MG front x2". Against armor, the count is its points. */
function withCount(text: string, count: number): string {
  if (ARMOR_ROW.test(text)) return `${text} ${count}${/^\W*(?:\w+ )?armou?r\W*$/i.test(text) ? ' pts' : ''}`;
  if (count === 0) return '';
  return count === 1 || text.trim().startsWith(`${count} `) ? text : `${text} x${count}`;
}

function rowUnder({ columns }: Heading, cells: readonly string[]): string {
  const line = cells.join('\t');
  const count = cells[columns.indexOf('count')]?.trim() ?? '';
  const counted = /^\d+(?:\.0+)?$/.test(count);
  const isDropped = (cell: string, at: number): boolean =>
    columns[at] === 'count' ? counted : columns[at] !== 'text' && isFigure(cell);
  const words = cells.map((cell, at) => (isDropped(cell, at) ? blank(cell) : cell));
  const text = words
    .map((cell, at) => (cell.trim() && words.slice(0, at).join('').trim() ? '\t' : ' ') + cell)
    .join('')
    .slice(1)
    .trimEnd();
  if (text === '' || TOTALS_ROW.test(text) || (!counted && /armou?r\W*$/i.test(text))) return line;
  const row = counted ? withCount(text, Number(count)) : text;
  // Where the words end the line, the count takes the room of the figures before them.
  const over = Math.max(0, row.length - line.length);
  return row.slice(0, over).trim() ? line : row.slice(over).padEnd(line.length);
}

/** With no heading, the figures that end a row go, unless the first is small enough to be a count. */
function bareRow(line: string): string {
  const cells = line.split('\t');
  const firstFigure = cells.findLastIndex((cell) => !isFigure(cell)) + 1;
  const figures = cells.slice(firstFigure).filter((cell) => cell.trim());
  const text = cells.slice(0, firstFigure).join('\t');
  const mayBeCounted = figures.length > 2 && /^[2-9]$/.test(figures[0]?.trim() ?? '');
  const isKept = mayBeCounted || TOTALS_ROW.test(text) || /armou?r\W*$/i.test(text);
  return firstFigure === 0 || figures.length < 2 || isKept ? line : text.padEnd(line.length);
}

/** Commas and semicolons part cells only below a heading that they part too. */
export function withoutColumns(text: string): string {
  if (!text.includes('\t') && !CSV_HEADING.test(text)) return text;
  let heading: Heading | undefined;
  const lines = text.split('\n').map((line) => {
    if (line.length > LONGEST_ROW) return line;
    const own = headingIn(line);
    heading = own ?? heading;
    if (own) return blank(line);
    const cells = heading ? cellsOf(line, heading.separator) : [];
    const fits =
      cells.length === heading?.columns.length &&
      cells.every((cell, at) => heading?.columns[at] !== 'figure' || isFigure(cell));
    return heading && fits ? rowUnder(heading, cells) : bareRow(line);
  });
  return lines.join('\n');
}
