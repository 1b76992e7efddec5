/** The fonts that every sheet is set in. */
import { create, type Font } from 'fontkit';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** In order of preference. The second has Greek, Cyrillic and the replacement mark. */
const FILES = ['BarlowCondensed_600SemiBold.ttf', 'RobotoCondensed_600SemiBold.ttf'];

export interface Face {
  readonly name: string;
  readonly data: Buffer;
  readonly font: Font;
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

export function faceFor(letter: string): Face | undefined {
  return faces().find(({ font }) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
}
