/** The lettering and damage boxes that every part is made from. */
import type { Part, Site } from '@/lib/layout';
import { number } from '@/lib/stats/format';
import { asPart, column, drawn, padded } from '../blocks';
import { BOX, OUTLINED, rect, type Block, type Paint, type ColourRole } from '../primitives';
import { textWidth, wrapText } from '../text';

/** A unit to draw. */
export interface Subject extends Site {
  /** Weapons that are to show a number, by their ids. */
  readonly numbers?: ReadonlyMap<string, number>;
  /** The ends at which another unit is drawn. */
  readonly coupled?: Readonly<Record<'front' | 'back', boolean>>;
  /** Whose back wheels are drawn on it, if not its own: a carrier lies over its cab's, which leaves the cab none. */
  readonly backAxles?: Subject | null;
}

const LABEL_WIDTH = 52;
/** Beyond this, a figure serves better than a field of boxes. */
export const MOST_BOXES = 100;

export function lettering(text: string, size: number, fill: ColourRole = 'ink'): Block {
  const width = textWidth(text, size);
  const shape = { kind: 'text', text, size, fill, x: 0, y: 0, width, height: size, baseline: size * 0.85 } as const;
  return drawn(width, size, [shape]);
}

export function label(text: string, fill: ColourRole = 'ink', width = LABEL_WIDTH): Block {
  const size = 9;
  return column(
    wrapText(text.toUpperCase(), size, width).map((line) => lettering(line, size, fill)),
    0,
  );
}

/** Rows of five are easy to count, but six in one row look better than five and one. */
function usualColumns(count: number): number {
  if (count <= 5) return count;
  if (count > 30) return 10;
  return [5, 6, 4, 3].find((columns) => count % columns === 0 && count / columns < columns + 1) ?? 5;
}

export function damageBoxes(count: number, columns = usualColumns(count)): Block {
  if (count === 0) return column([]);
  if (count > MOST_BOXES) return lettering(`${number(count)} DP`, 10);
  const width = Math.min(count, columns) * BOX;
  const height = Math.ceil(count / columns) * BOX;
  return drawn(width, height, [{ kind: 'boxes', x: 0, y: 0, width, height, count, columns }]);
}

/** A heading over the part's boxes, with no frame. */
export function tag(part: Part, heading: Block = label(part.name, 'muted'), columns?: number): Block {
  return asPart(part, column([heading, damageBoxes(part.dp, columns)], 1.5));
}

export function framed(content: Block, paint: Paint = OUTLINED, radius = 2): Block {
  const { width, height, pieces } = padded(content, 3.5, 2.5, 3);
  return {
    width,
    height,
    pieces: [...drawn(width, height, [rect(0, 0, width, height, radius, paint)]).pieces, ...pieces],
  };
}

/** A heading over the part's boxes, in a frame. */
export function card(part: Part, heading: Block = label(part.name), paint?: Paint, radius?: number): Block {
  return asPart(part, framed(column([heading, damageBoxes(part.dp)], 1.5), paint, radius));
}
