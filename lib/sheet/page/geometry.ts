import { boxesOutline, tidy, type Paint, type RectShape, type Shape, type TextShape } from '../primitives';

/** Path data, its origin and its paint. */
export interface Figure extends Paint {
  readonly x: number;
  readonly y: number;
  readonly d: string;
}

function rectOutline({ width, height, radius }: RectShape): string {
  const r = tidy(Math.min(radius, width / 2, height / 2));
  const [across, down] = [tidy(width - 2 * r), tidy(height - 2 * r)];
  const turn = (x: number, y: number): string => (r ? `a${r} ${r} 0 0 1 ${x * r} ${y * r}` : '');
  return `M${r} 0h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

/** Every shape but text as a path, so that a renderer has only two things to draw. */
export function figureOf(shape: Exclude<Shape, TextShape>): Figure {
  if (shape.kind === 'path') return shape;
  if (shape.kind === 'rect') return { ...shape, d: rectOutline(shape) };
  return { x: 0, y: 0, d: boxesOutline(shape), fill: 'paper', stroke: 'ink', weight: 0.6 };
}
