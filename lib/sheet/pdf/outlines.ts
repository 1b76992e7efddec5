import type { Letterer } from '../page/markup';
import { features, setLine } from './fonts';

/** Text as the outlines of its letters, for a picture that must need no font. */
export const asOutlines: Letterer = (shape, colour) => {
  const { runs, x, squeeze } = setLine(shape);
  const letters = runs.flatMap(({ face: { font }, text, offset }) => {
    const { glyphs, positions } = font.layout(text, features());
    const scale = shape.size / font.unitsPerEm;
    let pen = offset;
    return glyphs.map((glyph, index) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const transform = `translate(${pen + xOffset * scale} ${-yOffset * scale})scale(${scale} ${-scale})`;
      pen += xAdvance * scale;
      return `<path d="${glyph.path.toSVG()}" transform="${transform}"/>`;
    });
  });
  const transform = `translate(${x} ${shape.y + shape.baseline})scale(${squeeze} 1)`;
  return `<g fill="${colour}" transform="${transform}">${letters.join('')}</g>`;
};
