import { memo, type ReactNode } from 'react';
import type { Arena } from '@/lib/arena/arenas';
import type { Box } from '@/lib/arena/geometry';

/** Drawing units to an inch of the map. */
export const INCH = 40;
export const WALL = 0.3 * INCH;

export function viewBoxOf({ width, height }: Arena): string {
  return `${-WALL} ${-WALL} ${width * INCH + 2 * WALL} ${height * INCH + 2 * WALL}`;
}

/** A box's rectangle about its own middle. */
export function boundsOf({ halfLength, halfWidth }: Box): Record<'x' | 'y' | 'width' | 'height', number> {
  return { x: -halfLength * INCH, y: -halfWidth * INCH, width: 2 * halfLength * INCH, height: 2 * halfWidth * INCH };
}

function gridOf({ width, height }: Arena, step: number): string {
  const lines = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / step) }, (_, nth) => nth * step * INCH);
  return [
    ...lines(width).map((x) => `M${x} 0V${height * INCH}`),
    ...lines(height).map((y) => `M0 ${y}H${width * INCH}`),
  ].join('');
}

/** The walls and blocks, on a grid of inches. */
export const Floor = memo(function Floor({ arena }: { arena: Arena }): ReactNode {
  const [width, height] = [arena.width * INCH, arena.height * INCH];
  return (
    <g>
      <rect x={-WALL} y={-WALL} width={width + 2 * WALL} height={height + 2 * WALL} className="fill-muted" />
      <rect
        {...{ x: -WALL / 2, y: -WALL / 2, width: width + WALL, height: height + WALL }}
        strokeWidth={WALL / 3}
        strokeDasharray="20 20"
        className="stroke-accent fill-none"
      />
      <rect width={width} height={height} className="fill-ground" />
      <path d={gridOf(arena, 1)} strokeWidth={0.7} className="stroke-line opacity-70" />
      <path d={gridOf(arena, 5)} strokeWidth={1.5} className="stroke-line" />
      {arena.blocks.map((block, nth) => (
        <rect
          key={nth}
          {...boundsOf(block)}
          transform={`translate(${block.x * INCH} ${block.y * INCH})`}
          strokeWidth={4}
          className="fill-line stroke-muted"
        />
      ))}
    </g>
  );
});
