import { cleanText } from '@/lib/design/clean-text';

/** Barlow Condensed SemiBold from space to tilde, in hundredths of an em, rounded up. Its figures are tabular. */
const ASCII_WIDTHS = (
  '20 27 31 61 44 78 59 16 28 28 37 44 20 33 22 39 48 48 48 48 48 48 48 48 48 48 26 22 44 44 44 42 ' +
  '76 46 47 46 48 44 42 47 48 23 45 48 42 54 51 47 46 46 47 44 46 48 48 67 46 46 41 33 39 33 42 41 ' +
  '21 44 44 43 44 43 30 44 44 22 22 44 20 67 44 44 45 45 32 40 29 44 42 60 42 41 37 32 18 32 48'
)
  .split(' ')
  .map(Number);

const OTHER_WIDTHS: Readonly<Record<string, number>> = { '·': 23, '’': 18, '–': 39, '×': 40, '½': 69, '…': 69 };

/** An accented letter is as wide as its base. Others get an estimate: the alphabets up to Arabic, then all the rest. */
function widthOf(letter: string): number {
  const known = ASCII_WIDTHS[letter.charCodeAt(0) - 32] ?? OTHER_WIDTHS[letter];
  if (known) return known;
  const base = letter.normalize('NFD').charCodeAt(0);
  if (base < 0x370) return ASCII_WIDTHS[base - 32] ?? 70;
  if (base < 0x700) return letter === letter.toLowerCase() ? 50 : 58;
  return 100;
}

export function textWidth(text: string, size: number): number {
  return ([...text].reduce((sum, letter) => sum + widthOf(letter), 0) * size) / 100;
}

export function shortened(text: string, size: number, width: number, measure = textWidth): string {
  if (measure(text, size) <= width) return text;
  const letters = [...text];
  while (letters.length > 1 && measure(`${letters.join('')}…`, size) > width) letters.pop();
  return `${letters.join('')}…`;
}

/** Chinese and Japanese have no spaces. A line may end after any of their letters, unless what follows leans on it. */
const WORD_START =
  /(?= )|(?<=[、。〉》」』】ぁ-鿿），！？])(?![\p{Pe}\p{Pf}\p{Po}\p{Lm}\p{M}\p{Cf}ぁぃぅぇぉっゃゅょァィゥェォッャュョ])/u;

/** What stays together on a line, each with the space before it, if any. */
export function wordsOf(text: string): string[] {
  return text.match(/\S+/g)?.join(' ').split(WORD_START) ?? [];
}

const MOST_LINES = 3;

/** A long word may overrun the width by half; whatever still does not fit ends in an ellipsis. */
export function wrapText(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of wordsOf(cleanText(text))) {
    const joined = lines.at(-1) + word;
    const staysOnLine = lines.length === MOST_LINES || (lines.length > 0 && textWidth(joined, size) <= width);
    if (staysOnLine) lines[lines.length - 1] = joined;
    else lines.push(word.trim());
  }
  return lines.map((line) => shortened(line, size, width * 1.5));
}
