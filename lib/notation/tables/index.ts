/** Rewrites the tables in a text as stat blocks, so that one reader and one way of mending serve both. */
import Papa from 'papaparse';
import { columnOf, shapeOf, type InputColumn, type TableKind } from './columns';
import { isPartRow, partLine } from './part-rows';
import { withColumnsAsText } from './vehicle-columns';
import { vehicleBlock } from './vehicle-rows';

const DELIMITERS = ['\t', ';', '|', ','];
/** Excel's note of its separator. */
const SEPARATOR_LINE = /^\ufeff?"?sep=(.)"?[,;\t ]*\r?\n/gim;
/** A line that may hold headings, so that no other need be parsed. */
const HEADING_LINE =
  /^(?=[^\n]{0,1500}$)(?=.*\b(?:body|type|frame|cost|price|weight|wt|qty|quantity|stat ?block|description)\b)(?!.*\d[\d,]).*$/gim;
const UNIT = /^\W*(?:lbs?|mph|pts|points|usd|\$)\W*$/i;
const RULE = /^[\s|:+=-]*$/;

interface Heading {
  readonly start: number;
  readonly end: number;
  readonly delimiter: string;
  readonly columns: readonly InputColumn[];
  readonly shape: TableKind;
}

function headingsIn(text: string, delimiters: readonly string[]): Heading[] {
  return [...text.matchAll(HEADING_LINE)].flatMap(({ 0: line, index }) => {
    for (const delimiter of delimiters.filter((one) => line.includes(one))) {
      const columns = (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map(columnOf);
      const shape = shapeOf(columns);
      if (shape) return { start: index, end: index + line.length, delimiter, columns, shape };
    }
    return [];
  });
}

/** What one row becomes. A line that is no row of the table stays as it is. */
function rewriteRow({ columns, shape }: Heading, cells: readonly string[], raw: string, afterGap: boolean): string {
  const filled = cells.filter((cell) => cell.trim());
  if (filled.length === 0 || RULE.test(raw) || filled.every((cell) => UNIT.test(cell)))
    return shape === 'parts' && cells.length < 2 ? raw : '';
  if (shape === 'parts') return isPartRow(columns, cells) ? `${partLine(columns, cells)}\n`.trimStart() : raw;
  const isStatBlock = /\S (?:--|[–—]) \S/.test(cells[0] ?? '') && cells.length !== columns.length;
  if (
    filled.length < 2 ||
    isStatBlock ||
    (afterGap && cells.length !== columns.length && cells.length * 2 < columns.length)
  )
    return raw;
  const isTotal =
    /^(?:grand )?totals?:?$|^averages?$/i.test(filled[0]?.trim() ?? '') &&
    filled.slice(1).every((cell) => !/[a-z]{4}/i.test(cell));
  return isTotal ? '' : `\n${vehicleBlock(columns, cells)}\n\n`;
}

function rewriteTable(heading: Heading, rows: string): string {
  const pieces: string[] = [];
  let [reached, afterGap, inText] = [0, false, false];
  Papa.parse<string[]>(rows, {
    delimiter: heading.delimiter,
    newline: '\n',
    step({ data: cells, meta }) {
      const raw = rows.slice(reached, meta.cursor);
      const isBlank = raw.trim() === '';
      // A wrapped stat block below the table has commas too.
      const piece =
        inText && !isBlank && heading.shape === 'vehicles' && cells.length !== heading.columns.length
          ? raw
          : rewriteRow(heading, cells, raw, afterGap);
      inText = !isBlank && piece === raw;
      pieces.push(isBlank && heading.shape === 'vehicles' ? raw : piece);
      [reached, afterGap] = [meta.cursor, isBlank];
    },
  });
  return pieces.join('').replace(/\n{3,}/g, '\n\n');
}

export function withTablesAsText(original: string): string {
  const declared = [...original.matchAll(SEPARATOR_LINE)].map(([, delimiter = ',']) => delimiter);
  const text = declared.length > 0 ? original.replace(SEPARATOR_LINE, '') : original;
  const plain = text.replace(/\r\n?/g, '\n');
  const headings = headingsIn(plain, [...declared, ...DELIMITERS]);
  if (headings.length === 0) return withColumnsAsText(text);
  const tables = headings.map((heading, at) =>
    rewriteTable(heading, plain.slice(heading.end + 1, headings[at + 1]?.start)),
  );
  // The empty cells of a title's row.
  const above = plain.slice(0, headings[0]?.start).replace(/[,;\t]{2,}$/gm, '');
  return (above + tables.join('')).trim();
}
