/** A page as SVG source. It has thousands of marks, which a string holds far more cheaply than components do. */
import { tidy, type Piece, type TextShape } from '../primitives';
import { figureOf, type Figure } from './geometry';
import type { Page, Palette } from './page';
import { FOREIGN_LETTER, inOwnDirection, languageOf } from './scripts';

export type Letterer = (shape: TextShape, colour: string) => string;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number | false | undefined>): string {
  let text = '';
  for (const [name, value] of Object.entries(values)) if (value) text += ` ${name}="${escaped(String(value))}"`;
  return text;
}

const asText: Letterer = ({ text, x, y, width, baseline, size, flush, language }, fill) => {
  const start = { x: tidy(flush ? x : x + width / 2), y: tidy(y + baseline), 'text-anchor': !flush && 'middle' };
  const foreign = FOREIGN_LETTER.test(text) && {
    textLength: tidy(width),
    lengthAdjust: 'spacingAndGlyphs',
    lang: language ?? languageOf(text),
  };
  const words = escaped(foreign ? inOwnDirection(text) : text);
  return `<text${attributes({ ...start, ...foreign, 'font-size': tidy(size), fill })}>${words}</text>`;
};

function transformOf(x: number, y: number, scale = 1): string {
  return (x || y ? `translate(${tidy(x)} ${tidy(y)})` : '') + (scale === 1 ? '' : `scale(${scale.toFixed(4)})`);
}

function figureMarkup({ x, y, d, fill, stroke, weight, dash }: Figure, palette: Palette): string {
  return `<path${attributes({
    d,
    transform: transformOf(x, y),
    fill: fill && palette[fill],
    stroke: stroke && palette[stroke],
    'stroke-width': weight,
    'stroke-dasharray': dash,
    'stroke-linecap': dash && 'butt',
  })}/>`;
}

function pieceMarkup({ x, y, scale, shapes }: Piece, palette: Palette, letter: Letterer): string {
  const marks = shapes.map((shape) =>
    shape.kind === 'text' ? letter(shape, palette[shape.fill]) : figureMarkup(figureOf(shape), palette),
  );
  return `<g${attributes({ transform: transformOf(x, y, scale) })}>${marks.join('')}</g>`;
}

export function piecesMarkup(pieces: readonly Piece[], palette: Palette, letter = asText): string {
  return pieces.map((piece) => pieceMarkup(piece, palette, letter)).join('');
}

/** Everything that came from a user is escaped. Text takes its font from the element around the picture. */
export function pageMarkup({ title, width, height, palette, pieces }: Page, letter = asText): string {
  const root = attributes({
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'aria-label': title,
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'text-rendering': 'geometricPrecision',
  });
  const paper = `<rect${attributes({ width, height, fill: palette.paper })}/>`;
  return `<svg${root}>${paper}${piecesMarkup(pieces, palette, letter)}</svg>`;
}
