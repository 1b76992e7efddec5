/** What a drawing is made of. Any vector renderer, SVG or PDF, can draw all of it. Lengths are in points. */
import type { Part } from '@/lib/layout';

export type { Part };

/** A colour by what it is for. Each renderer has its own palette. */
export type ColourRole = 'ink' | 'muted' | 'faint' | 'paper' | 'body' | 'trim' | 'glass' | 'rubber' | 'accent';

/** These draw some Chinese characters in ways of their own. */
export type Language = 'ja' | 'ko';

export interface Paint {
  readonly fill?: ColourRole;
  readonly stroke?: ColourRole;
  readonly weight?: number;
  readonly dash?: string;
}

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface PathShape extends Paint {
  readonly kind: 'path';
  /** The origin of its coordinates. */
  readonly x: number;
  readonly y: number;
  readonly d: string;
}

export interface RectShape extends Paint, Bounds {
  readonly kind: 'rect';
  readonly radius: number;
}

/** One line of Barlow Condensed SemiBold, centred in its bounds. Its first letter sets its direction. */
export interface TextShape extends Bounds {
  readonly kind: 'text';
  readonly text: string;
  readonly size: number;
  readonly baseline: number;
  /** It starts at the left of its bounds instead. */
  readonly flush?: boolean;
  /** That of its paragraph, for a line that has too little to tell by. */
  readonly language?: Language;
  readonly fill: ColourRole;
}

/** Damage boxes, filled row by row. */
export interface BoxesShape extends Bounds {
  readonly kind: 'boxes';
  readonly count: number;
  readonly columns: number;
}

export type Shape = PathShape | RectShape | TextShape | BoxesShape;

/**
 * Shapes, placed relative to the corner of their bounds. The bounds of two parts never overlap, and hold the part's
 * text and boxes; line work, such as a barrel, may reach beyond them. A piece with no part is scenery.
 */
export interface Piece extends Bounds {
  readonly part?: Part;
  /** These are the bounds of this unit's hull. */
  readonly hullOf?: number;
  /** Its shapes are drawn at this many times their size. Its bounds are already. */
  readonly scale?: number;
  readonly shapes: readonly Shape[];
}

/** Pieces in painting order, and the room that they take. */
export interface Block {
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly Piece[];
}

export type PagePoint = readonly [x: number, y: number];

export const BOX = 7;

export const OUTLINED: Paint = { fill: 'paper', stroke: 'ink', weight: 0.9 };
export const HAIRLINE: Paint = { stroke: 'muted', weight: 0.5 };
/** The draughtsman's line for what lies underneath. */
export const HIDDEN: Paint = { fill: 'body', stroke: 'ink', weight: 0.8, dash: '3 2' };

/** Rounded alike on every machine, so that the server's drawing matches the browser's. */
export function tidy(length: number): number {
  return Math.round(length * 100) / 100;
}

/** A template for path data, as in path(paint)`M0 0H${width}`. */
export function path(paint: Paint): (commands: TemplateStringsArray, ...lengths: number[]) => PathShape {
  return (commands, ...lengths) => ({
    kind: 'path',
    x: 0,
    y: 0,
    d: String.raw(commands, ...lengths.map(tidy)).replace(/\s+/g, ' '),
    ...paint,
  });
}

export function polygon(points: readonly PagePoint[], paint: Paint): PathShape {
  return { kind: 'path', x: 0, y: 0, d: `M${points.map((point) => point.map(tidy).join(' ')).join('L')}Z`, ...paint };
}

export function rect(x: number, y: number, width: number, height: number, radius: number, paint: Paint): RectShape {
  return { kind: 'rect', x, y, width, height, radius, ...paint };
}

export function circle(x: number, y: number, radius: number, paint: Paint): RectShape {
  return rect(x - radius, y - radius, 2 * radius, 2 * radius, radius, paint);
}

/** Positions about `step` apart, spread evenly over a span and clear of its ends. */
export function spaced(from: number, to: number, step: number): number[] {
  const count = Math.max(1, Math.round((to - from) / step));
  return Array.from({ length: count }, (_, index) => from + ((index + 0.5) * (to - from)) / count);
}

/** Where a part's box of this number is. */
export function boxAt({ x, y, columns }: BoxesShape, index: number): PagePoint {
  return [x + (index % columns) * BOX, y + Math.floor(index / columns) * BOX];
}

export function boxesOutline(boxes: BoxesShape): string {
  const corners = Array.from({ length: boxes.count }, (_, index) => boxAt(boxes, index));
  return corners.map(([x, y]) => `M${tidy(x)} ${tidy(y)}h${BOX}v${BOX}h-${BOX}z`).join('');
}
