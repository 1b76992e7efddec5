import { number } from '@/lib/stats/format';
import { wordsOf } from '../text';
import { lineWidth } from './measure';
import { cleanAroundIsolates, standingAlone } from './scripts';

/** More than the longest notes, or the equipment of any vehicle that could be built. */
const MOST_CHARACTERS = 6000;

function bounded(text: string): string {
  const over = text.length - MOST_CHARACTERS;
  return over > 0
    ? `${text.slice(0, MOST_CHARACTERS)}… Too long to print in full. Further characters left out here: ${number(over)}.`
    : text;
}

const LETTER_WITH_MARKS = / ?[\u2066\u2067]?.[\p{M}\u2069]*/gu;

/** Lines no wider than this: a word that is too long is broken. */
export function breakLines(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  let used = 0;
  const add = (piece: string, own = lineWidth(piece, size)): void => {
    const longer = used + own;
    const fits = lines.length > 0 && longer <= width;
    lines.push(fits ? lines.pop() + piece : piece.trim());
    used = fits ? longer : lineWidth(piece.trim(), size);
  };
  for (const word of wordsOf(cleanAroundIsolates(bounded(text)).normalize())) {
    const own = lineWidth(word, size);
    if (own <= width || lineWidth(word.trim(), size) <= width) add(word, own);
    else word.match(LETTER_WITH_MARKS)?.forEach((letter) => add(letter));
  }
  return standingAlone(lines);
}
