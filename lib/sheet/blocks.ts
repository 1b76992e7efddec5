/** Ways to put blocks together. None of them lets two blocks overlap. */
import type { Block, Part, Piece, Shape } from './primitives';

/** 0 is left or top, 1 is right or bottom. */
type Alignment = 0 | 0.5 | 1;

export const GAP = 4;

export function isEmpty(block: Block): boolean {
  return block.pieces.length === 0;
}

export function place({ pieces }: Pick<Block, 'pieces'>, x: number, y: number): Piece[] {
  return pieces.map((piece) => ({ ...piece, x: piece.x + x, y: piece.y + y }));
}

export function scenery(shapes: readonly Shape[]): Piece {
  return { x: 0, y: 0, width: 0, height: 0, shapes };
}

export function drawn(width: number, height: number, shapes: readonly Shape[], part?: Part): Block {
  return { width, height, pieces: [{ x: 0, y: 0, width, height, shapes, part }] };
}

/** Makes everything in a block one part. */
export function asPart(part: Part, block: Block): Block {
  const shapes = block.pieces.flatMap(({ x, y, shapes: own }) => own.map((shape) => shifted(shape, x, y)));
  return drawn(block.width, block.height, shapes, part);
}

function shifted(shape: Shape, x: number, y: number): Shape {
  return { ...shape, x: shape.x + x, y: shape.y + y };
}

function widest(blocks: readonly Block[]): number {
  return Math.max(0, ...blocks.map(({ width }) => width));
}

export function row(blocks: readonly Block[], gap = GAP, align: Alignment = 0.5): Block {
  const present = blocks.filter((block) => !isEmpty(block));
  const height = Math.max(0, ...present.map((block) => block.height));
  let x = 0;
  const pieces = present.flatMap((block) => {
    const placed = place(block, x, (height - block.height) * align);
    x += block.width + gap;
    return placed;
  });
  return { width: Math.max(0, x - gap), height, pieces };
}

export function column(blocks: readonly Block[], gap = GAP, align: Alignment = 0.5): Block {
  const present = blocks.filter((block) => !isEmpty(block));
  const width = widest(present);
  let y = 0;
  const pieces = present.flatMap((block) => {
    const placed = place(block, (width - block.width) * align, y);
    y += block.height + gap;
    return placed;
  });
  return { width, height: Math.max(0, y - gap), pieces };
}

export function padded(block: Block, sides: number, top = sides, bottom = top): Block {
  return { width: block.width + 2 * sides, height: block.height + top + bottom, pieces: place(block, sides, top) };
}

/** Centres a block in at least this much room. */
export function atLeast(block: Block, width: number, height = 0): Block {
  return padded(block, Math.max(0, width - block.width) / 2, Math.max(0, height - block.height) / 2);
}

export function over(backdrop: readonly Shape[], block: Block): Block {
  return { ...block, pieces: [scenery(backdrop), ...block.pieces] };
}

/** Breaks things into lines of about this width. A crowd gets longer lines, so that it stays roughly square. */
export function intoLines<Thing>(
  things: readonly Thing[],
  blockOf: (thing: Thing) => Block,
  across: number,
): Thing[][] {
  const blocks = things.map(blockOf);
  const area = blocks.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const limit = Math.max(across, Math.sqrt(area));
  const lines: Thing[][] = [];
  let used = Infinity;
  things.forEach((thing, index) => {
    const width = blocks[index]?.width ?? 0;
    if (used + width > limit) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(thing);
    used += width + GAP;
  });
  return lines;
}

export function flow(blocks: readonly Block[], across: number): Block {
  return column(intoLines(blocks, (block) => block, across).map((line) => row(line)));
}

/** The least block that holds pieces placed anywhere. */
export function enclose(pieces: readonly Piece[]): Block {
  const { left, top, right, bottom } = extentOf(pieces);
  return { width: right - left, height: bottom - top, pieces: place({ pieces }, -left, -top) };
}

export function extentOf(pieces: readonly Piece[]): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const extent = { left: 0, top: 0, right: 0, bottom: 0 };
  for (const { x, y, width, height } of pieces) {
    extent.left = Math.min(extent.left, x);
    extent.top = Math.min(extent.top, y);
    extent.right = Math.max(extent.right, x + width);
    extent.bottom = Math.max(extent.bottom, y + height);
  }
  return extent;
}

export function scaled({ width, height, pieces }: Block, by: number): Block {
  return {
    width: width * by,
    height: height * by,
    pieces: pieces.map((piece) => ({
      ...piece,
      x: piece.x * by,
      y: piece.y * by,
      width: piece.width * by,
      height: piece.height * by,
      scale: (piece.scale ?? 1) * by,
    })),
  };
}
