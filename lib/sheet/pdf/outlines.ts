import type { Letterer } from '../page/markup';
import { features, type Face } from './fonts';
import type { Letter } from './noto';
import { setLine } from './set-line';

function lettersOf({ font }: Face, text: string): Omit<Letter, 'text'>[] {
  const { glyphs, positions } = font.layout(text, features());
  const scale = 1000 / font.unitsPerEm;
  return glyphs.map(({ path }, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    return { advance: xAdvance * scale, outline: path.translate(xOffset, yOffset).scale(scale).toSVG() };
  });
}

/** Text as the outlines of its letters, for a picture that must need no font. */
export const asOutlines: Letterer = (shape, colour) => {
  const { runs, x, squeeze } = setLine(shape);
  const scale = shape.size / 1000;
  const paths = runs.flatMap((run) => {
    let pen = run.offset;
    return ('letters' in run ? run.letters : lettersOf(run.face, run.text)).map(({ advance, outline }) => {
      const transform = `translate(${pen})scale(${scale} ${-scale})`;
      pen += advance * scale;
      return `<path d="${outline}" transform="${transform}"/>`;
    });
  });
  const transform = `translate(${x} ${shape.y + shape.baseline})scale(${squeeze} 1)`;
  return `<g fill="${colour}" transform="${transform}">${paths.join('')}</g>`;
};
