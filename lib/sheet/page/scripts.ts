/** What a text's letters say about its direction and its language. */
import { cleanText } from '@/lib/design/clean-text';
import type { Language } from '../primitives';

/** Renderers squeeze a line with such letters into its bounds, as they come from another font. */
export const FOREIGN_LETTER = /[^\u0020-\u036f\u1e00-\u206f]/;
export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** The unseen marks of Unicode's bidirectional algorithm. */
const [LEFT_TO_RIGHT_MARK, OPEN_RIGHTWARD, OPEN_LEFTWARD, OPEN_EITHER_WAY, CLOSE] = '\u200e\u2066\u2067\u2068\u2069';
const ISOLATE_MARK = /([\u2066\u2067\u2069])/;

/** Pages run left to right. This gives a user's text the direction of its first letter, and keeps it from its neighbours. */
export function isolated(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  const clean = cleanText(text).trim();
  const [first = ''] = /[\p{L}\u200e\u200f]/u.exec(clean) ?? [];
  return `${first === '\u200f' || RIGHT_TO_LEFT.test(first) ? OPEN_LEFTWARD : OPEN_RIGHTWARD}${clean}${CLOSE}`;
}

/** Whether all of it is one isolated text that runs right to left. */
export function runsLeftward(text: string): boolean {
  return /^\u2067[^\u2069]*\u2069$/.test(text);
}

/** `cleanText`, but for the marks of `isolated`. */
export function cleanAroundIsolates(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return cleanText(text);
  return text
    .split(ISOLATE_MARK)
    .map((part) => (ISOLATE_MARK.test(part) ? part : cleanText(part)))
    .join('');
}

/** Lines are drawn one by one, so each must say which way the page runs, and reopen what was open at the break. */
export function standingAlone(lines: readonly string[]): string[] {
  let open = '';
  return lines.map((words) => {
    const line = open + words;
    open = /[\u2066\u2067](?=[^\u2066-\u2069]*$)/.exec(line)?.[0] ?? '';
    return RIGHT_TO_LEFT.test(line) || ISOLATE_MARK.test(line) ? LEFT_TO_RIGHT_MARK + line : line;
  });
}

/** For a browser, which would give a line the direction of the page. */
export function inOwnDirection(line: string): string {
  return RIGHT_TO_LEFT.test(line) ? `${OPEN_EITHER_WAY}${line}${CLOSE}` : line;
}

export function languageOf(text: string): Language | undefined {
  if (!FOREIGN_LETTER.test(text)) return undefined;
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'ja';
  return /\p{sc=Hangul}/u.test(text) ? 'ko' : undefined;
}
