/** A table with its headings down the first column, and a vehicle in each of the others. */
import Papa from 'papaparse';
import { columnOf, shapeOf } from './columns';
import { vehicleBlock } from './vehicle-rows';

const BODY_ROW = /^"?body(?: type| style)?"?([,;\t])(?! )/im;

function rewriteParagraph(paragraph: string): string {
  const delimiter = BODY_ROW.exec(paragraph)?.[1];
  const rows = delimiter ? Papa.parse<string[]>(paragraph, { delimiter, skipEmptyLines: 'greedy' }).data : [];
  const columns = rows.map(([title = '']) => columnOf(title));
  const width = rows[0]?.length ?? 0;
  // Beside each part may stand its price, and two cells parted by a tab are a labelled line as they are.
  const bodies = rows[columns.findIndex(({ kind }) => kind === 'body')]?.slice(1) ?? [];
  const isTable =
    rows.every(({ length }) => length === width) &&
    bodies.every((cell) => /\p{L}{3}/u.test(cell) && !/^[\s$\d]+lb/.test(cell));
  if (!isTable || (delimiter === '\t' && width < 3) || shapeOf(columns) !== 'vehicles') return paragraph;
  return bodies
    .map((_, at) =>
      vehicleBlock(
        columns,
        rows.map((row) => row[at + 1] ?? ''),
      ),
    )
    .join('\n\n');
}

export function withColumnsAsText(text: string): string {
  return BODY_ROW.test(text)
    ? text
        .split(/(?:\r?\n){2,}/)
        .map(rewriteParagraph)
        .join('\n\n')
    : text;
}
