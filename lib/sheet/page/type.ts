/** Lettering and ruling for pages. */
import { column, drawn, place, scenery } from '../blocks';
import { path, type Block, type Language, type Paint, type Piece, type ColourRole, type Shape } from '../primitives';
import { shortened } from '../text';
import { breakLines } from './lines';
import { lineWidth } from './measure';
import { languageOf, runsLeftward } from './scripts';

export const BODY_SIZE = 9;
export const RULE: Paint = { stroke: 'ink', weight: 0.9 };
export const FINE_RULE: Paint = { stroke: 'faint', weight: 0.6 };

export function line(text: string, size = BODY_SIZE, fill: ColourRole = 'ink', language?: Language): Block {
  const width = lineWidth(text, size);
  const bounds = { x: 0, y: 0, width, height: size };
  return drawn(width, size, [
    { kind: 'text', text, size, fill, ...bounds, baseline: size * 0.85, flush: true, language },
  ]);
}

export function paragraph(
  text: string,
  width: number,
  size = BODY_SIZE,
  fill: ColourRole = 'ink',
  align: 0 | 0.5 | 1 = runsLeftward(text) ? 1 : 0,
): Block {
  const language = languageOf(text);
  const lines = breakLines(text, size, width).map((words) => line(words, size, fill, language));
  return column(lines, size * 0.14, align);
}

/** The whole text, as large as it can be in this room, up to a size. */
export function fitted(text: string, width: number, height: number, size: number, fill: ColourRole = 'ink'): Block {
  const block = paragraph(text, width, size, fill);
  return block.height <= height || size < 4 ? block : fitted(text, width, height, size * 0.92, fill);
}

/** One line, cut short if need be. */
export function clipped(text: string, width: number, size: number, fill: ColourRole): Block {
  return line(
    shortened(breakLines(text, size, Infinity).join(''), size, width, lineWidth),
    size,
    fill,
    languageOf(text),
  );
}

/** Text in the middle of a cell, made smaller if it would touch the sides. */
export function cellText(
  text: string,
  x: number,
  y: number,
  width: number,
  height: number,
  size: number,
  fill: ColourRole = 'ink',
): Shape[] {
  if (!text) return [];
  const own = Math.min(size, (width - 1.5) / lineWidth(text, 1));
  const across = lineWidth(text, own);
  const bounds = { x: x + (width - across) / 2, y: y + (height - own) / 2, width: across, height: own };
  return [{ kind: 'text', text, size: own, fill, ...bounds, baseline: own * 0.85 }];
}

export function ruled(width: number, y: number, paint: Paint): Piece {
  return scenery([path(paint)`M0 ${y}H${width}`]);
}

/** One block at each end of a width, level at the foot. */
export function apart(left: Block, right: Block, width: number): Block {
  const height = Math.max(left.height, right.height);
  const pieces = [...place(left, 0, height - left.height), ...place(right, width - right.width, height - right.height)];
  return { width, height, pieces };
}

/** Blocks side by side, each starting at its own tab stop. */
export function tabbed(width: number, cells: readonly (readonly [x: number, block: Block])[]): Block {
  const height = Math.max(0, ...cells.map(([, block]) => block.height));
  return { width, height, pieces: cells.flatMap(([x, block]) => place(block, x, 0)) };
}

export function stack(blocks: readonly Block[], gap = 1.5): Block {
  return column(blocks, gap, 0);
}

export function heading(title: string, width: number, aside = ''): Block {
  const name = line(title.toUpperCase(), 10);
  const words = aside ? apart(name, clipped(aside, width - name.width - 8, 8, 'muted'), width) : name;
  return { width, height: 14.5, pieces: [...words.pieces, ruled(width, 11.5, RULE)] };
}
