import { number } from '@/lib/stats/format';
import { column, drawn, row } from '../blocks';
import { line, RULE } from '../page/type';
import { BOX, path, tidy, type Block } from '../primitives';

const GROUP = 5;
const GROUP_WIDTH = GROUP * BOX + 2.5;
const ROW_HEIGHT = BOX + 1.5;
/** Beyond this, a running figure serves better than a field of marks. */
const MOST_TICKS = 200;

const MARKS = {
  box: (x: number, y: number): string => `M${x} ${y}h${BOX}v${BOX}h-${BOX}z`,
  round: (x: number, y: number): string => `M${x + 0.5} ${y + 3.5}a3 3 0 0 1 6 0a3 3 0 0 1 -6 0z`,
};

/** Marks to cross off, in fives. Damage has boxes and shots are round. */
export function ticks(count: number, width: number, mark: keyof typeof MARKS): Block {
  if (count === 0) return column([]);
  if (count > MOST_TICKS) {
    return row([line(`${number(count)}, now`, 9, 'muted'), drawn(60, 9, [path({ ...RULE, weight: 0.5 })`M0 8.5H60`])]);
  }
  const perRow = GROUP * Math.max(1, Math.floor((width + 2.5) / GROUP_WIDTH));
  const xOf = (nth: number): number => tidy(Math.floor(nth / GROUP) * GROUP_WIDTH + (nth % GROUP) * BOX);
  const marks = Array.from({ length: count }, (_, nth) =>
    MARKS[mark](xOf(nth % perRow), Math.floor(nth / perRow) * ROW_HEIGHT),
  );
  return drawn(xOf(Math.min(count, perRow) - 1) + BOX, Math.ceil(count / perRow) * ROW_HEIGHT - 1.5, [
    { kind: 'path', x: 0, y: 0, d: marks.join(''), fill: 'paper', stroke: 'ink', weight: 0.6 },
  ]);
}
