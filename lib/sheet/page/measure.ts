/** The widths of Noto Sans as `pdf/noto.ts` sets it, in hundredths of an em. They are tables, since a browser lays pages out too. */
import { textWidth } from '../text';

/** From alef to tav. */
const HEBREW = [
  58, 51, 38, 49, 58, 31, 33, 60, 58, 31, 49, 46, 49, 61, 62, 31, 36, 60, 56, 58, 56, 51, 53, 59, 47, 69, 63,
];

/** Letters of one shape: at the end of a word, and joined to the next letter if they can be. */
const ARABIC: readonly (readonly [letters: string, ending: number, joined?: number])[] = [
  ['اآأإٱـ', 28],
  ['بتثپٹ', 95, 33],
  ['جحخچ', 62, 56],
  ['دذڈوؤءة', 47],
  ['رزژڑ،؛', 36],
  ['سش', 120, 84],
  ['صض', 126, 88],
  ['طظ', 76, 67],
  ['عغم', 53, 52],
  ['فڤ', 97, 45],
  ['ق', 77, 45],
  ['كکگ', 87, 42],
  ['لنں', 68, 29],
  ['هھہ', 49, 55],
  ['ئىيیے', 72, 35],
];

const BEYOND_LATIN = /[^ -\u02ff\u2010-\u2027]/;
const ARABIC_LETTER = /(?=\p{L})\p{scx=Arabic}/u;
const WIDTHLESS = /[\p{Mn}\p{Default_Ignorable_Code_Point}]/u;

function widthOf(letter: string, next = ''): number {
  if (WIDTHLESS.test(letter)) return 0;
  if (/[가-힣]/.test(letter)) return 92;
  if (/[\uff61-\uff9f]/.test(letter)) return 50;
  const [, ending, joined] = ARABIC.find(([letters]) => letters.includes(letter)) ?? [];
  if (ending) return joined && ARABIC_LETTER.test(next) ? joined : ending;
  return HEBREW[letter.charCodeAt(0) - 0x5d0] ?? textWidth(letter, 100);
}

export function lineWidth(text: string, size: number): number {
  if (!BEYOND_LATIN.test(text)) return textWidth(text, size);
  const letters = text.match(/\P{Mn}/gu) ?? [];
  return (letters.reduce((sum, letter, index) => sum + widthOf(letter, letters[index + 1]), 0) * size) / 100;
}
