const FIGURE_CELL = /^\s*(?:\$?\s?-?[\d,.]+\s?(?:lbs?\.?|sp\.?)?|-)?\s*$/i;
const COUNT_CELL = /^\s*(?:qty\.?|quantity|count|number|no\.)\s*$/i;
const HEADING_CELL =
  /^\s*(?:item|component|part|description|(?:unit |total )?(?:cost|price|weight|wt\.?)|spaces?|dp|notes?)?\s*(?:\(.{1,6}\))?\s*$/i;
const ARMOR_ROW = /armou?r|^\W*(?:front|back|rear|left|right|top|under\w*)\W*$/i;

/** A row's description, with its count where the sheet has a column for that. */
function withCount(cells: readonly string[], firstFigure: number, countAt: number): string {
  const described = cells.slice(0, firstFigure);
  const count = cells[countAt]?.trim() ?? '';
  if (!/^\d+$/.test(count)) return described.join('\t');
  const isArmor = described.some((cell) => ARMOR_ROW.test(cell)) && !/body|component/i.test(described.join());
  if (count === '0' && !isArmor) return '';
  if (countAt < firstFigure) {
    // A lone 1 would be left over before a part that takes no count, such as a chassis.
    const own = count === '1' ? described.with(countAt, ' '.repeat(described[countAt]?.length ?? 0)) : described;
    return own
      .map((cell, at) => cell + (at === countAt ? ' ' : '\t'))
      .join('')
      .slice(0, -1);
  }
  const text = described.join('\t');
  if (count === '1' || text.trim().startsWith(`${count} `)) return text;
  if (!isArmor) return `${text} x${count}`;
  return /\d/.test(text) ? text : `${text} ${count}${/armou?r\W*$/i.test(text) ? ' pts' : ''}`;
}

/**
 * A spreadsheet's price columns repeat the catalog, so only its descriptions, its counts and its totals row are read.
 * Each line keeps its length.
 */
export function withoutColumns(text: string): string {
  let countAt = -1;
  const lines = text.split('\n').map((line) => {
    const cells = line.split('\t');
    const filled = (from: number): number => cells.slice(from).filter((cell) => cell.trim()).length;
    if (filled(0) > 2 && cells.every((cell) => HEADING_CELL.test(cell) || COUNT_CELL.test(cell))) {
      countAt = cells.findIndex((cell) => COUNT_CELL.test(cell));
      return ' '.repeat(line.length);
    }
    const firstFigure = cells.findLastIndex((cell) => !FIGURE_CELL.test(cell)) + 1;
    const described = cells.slice(0, firstFigure).join('\t');
    const isArmorList = countAt < 0 && /armou?r\W*$/i.test(described);
    if (firstFigure === 0 || filled(firstFigure) < 2 || isArmorList || /^\W*(?:grand )?total/i.test(described))
      return line;
    const kept = withCount(cells, firstFigure, countAt);
    return kept.length > line.length ? line : kept.padEnd(line.length);
  });
  return lines.join('\n');
}
