/** A table with a part in each row, as a list. Its prices repeat the catalog, so only words, counts and totals are kept. */
import { onOneLine } from '../read/text/span';
import type { InputColumn } from './columns';

const FIGURE = /^(?:\$? ?-?[\d,. ]+ ?(?:lbs?\.?|sp\.?|\$)?|[-–—])?$/i;
const TOTALS_ROW = /^\W*(?:grand )?totals?\W*$/i;
const ARMOR_ROW = /armou?r\W*$|^\W*(?:armou?r\W*)?(?:front|back|rear|left|right|top|under\w*)\W*$/i;

/** "MG front" and 2 as "MG front x2". Against armor, the count is its points. */
function withCount(text: string, count: number): string {
  if (ARMOR_ROW.test(text))
    return /^\W*(?:\w+ )?armou?r\W*$/i.test(text)
      ? `${count} points of ${text}`
      : `${/armou?r/i.test(text) ? '' : 'Armor: '}${text} ${count}`;
  if (/^\W*(?:\w+ )?armou?r\W+[a-z]+\W*\d/i.test(text)) return `${text} (${count} points)`;
  if (count === 0) return '';
  return count === 1 || text.startsWith(`${count} `) ? text : `${text} x${count}`;
}

/** Whether some cells can be a row of this table: its figures are figures. */
export function isPartRow(columns: readonly InputColumn[], cells: readonly string[]): boolean {
  return (
    cells.length === columns.length &&
    columns.every(({ kind }, at) => kind !== 'figure' || FIGURE.test(cells[at]?.trim() ?? ''))
  );
}

export function partLine(columns: readonly InputColumn[], row: readonly string[]): string {
  const cells = row.map(onOneLine);
  const count = cells[columns.findIndex(({ kind }) => kind === 'count')] ?? '';
  const isCounted = /^\d+(?:[.,]0+)?$/.test(count);
  const words = cells.filter((cell, at) => {
    const kind = columns[at]?.kind;
    return cell && (kind === 'count' ? !isCounted : kind === 'item' || kind === 'notes' || !FIGURE.test(cell));
  });
  const text = words.join(columns.some(({ kind }) => kind === 'place') ? ' ' : ': ');
  if (/^\W*sub-?totals?\W*$/i.test(text)) return '';
  if (TOTALS_ROW.test(text) || text === '')
    return columns
      .flatMap(({ figure }, at) =>
        (figure === 'cost' || figure === 'weight') && /\d/.test(cells[at] ?? '') ? `Total ${figure}: ${cells[at]}` : [],
      )
      .join('\n');
  return isCounted ? withCount(text, parseInt(count)) : text;
}
