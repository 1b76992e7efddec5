import { create, type Font } from 'fontkit';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TextShape } from '../primitives';

/** In order of preference. The second has Greek, Cyrillic and the replacement mark. */
const FILES = ['BarlowCondensed_600SemiBold.ttf', 'RobotoCondensed_600SemiBold.ttf'];
const REPLACEMENT = '\ufffd';
/** Joiners, direction marks and variation selectors, which have no look of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

export interface Face {
  readonly name: string;
  readonly data: Buffer;
  readonly font: Font;
}

/** A stretch of a line that one face can draw. */
export interface FaceRun {
  readonly face: Face;
  readonly text: string;
  /** From the start of the line, before any squeeze. */
  readonly offset: number;
}

export interface SetLine {
  readonly runs: readonly FaceRun[];
  readonly x: number;
  /** Below 1 for a line that came out wider than the layout allowed for. */
  readonly squeeze: number;
}

/** The command is bundled beside `assets`, and the server runs in the folder that holds it. */
function readFont(name: string): Face {
  const files = [dirname(fileURLToPath(import.meta.url)), process.cwd()].map((folder) =>
    join(/* turbopackIgnore: true */ folder, 'assets', 'fonts', name),
  );
  const file = files.find((path) => existsSync(/* turbopackIgnore: true */ path));
  if (!file) throw new Error(`The font ${name} is missing from assets/fonts. Install Scrutineer again.`);
  const data = readFileSync(/* turbopackIgnore: true */ file);
  return { name, data, font: create(data) as Font };
}

let loaded: Face[] | undefined;

export function faces(): Face[] {
  return (loaded ??= FILES.map(readFont));
}

/** Figures are tabular, as the layout measures them. A new object each time, since fontkit writes to it. */
export function features(): Record<string, boolean> {
  return { tnum: true, liga: false };
}

function faceFor(letter: string): Face | undefined {
  return faces().find(({ font }) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
}

function stretchesOf(line: string): Omit<FaceRun, 'offset'>[] {
  const stretches: { face: Face; text: string }[] = [];
  for (const wanted of line.normalize().replace(INVISIBLE, '')) {
    const text = faceFor(wanted) ? wanted : REPLACEMENT;
    const [face, last] = [faceFor(text), stretches.at(-1)];
    if (last && last.face === face) last.text += text;
    else if (face) stretches.push({ face, text });
  }
  return stretches;
}

export function setLine({ text, size, x, width, flush }: TextShape): SetLine {
  let natural = 0;
  const runs = stretchesOf(text).map((stretch) => {
    const { font } = stretch.face;
    const offset = natural;
    natural += (font.layout(stretch.text, features()).advanceWidth * size) / font.unitsPerEm;
    return { ...stretch, offset };
  });
  const squeeze = natural > width ? width / natural : 1;
  return { runs, squeeze, x: flush ? x : x + (width - natural * squeeze) / 2 };
}
