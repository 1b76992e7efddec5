/**
 * Blanks out what surrounds a stat block in e-mail, forums and Markdown. The result is as long as the original, so that
 * a position in one is a position in the other.
 */
import type { Span } from './span';

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const padded =
  (mark: string) =>
  (text: string): string =>
    mark.padEnd(text.length);

const STRUCK =
  /(?<![\\~])~~(?![\s~])[^]{1,2000}?~~|<(s|del|strike)>[^]{1,2000}?<\/\1>|\[(s|del|strike)\][^]{1,2000}?\[\/\2\]/gi;
// A bare "[spoiler]" is an accessory, unless it is closed.
const BBCODE =
  /\[(?:\/?(?:b|i|u|code|quote|color|size|font|url|center|list|indent|table|tr|td|th)|\/spoiler|spoiler(?==|\][^]{0,4000}?\[\/spoiler))(?:=[^\]\n]{0,200})?\]/gi;
const HTML_BREAK = /<br ?\/?>|<\/(?:p|li|div|tr|h\d)>|\[\/tr\]/gi;
const HTML_TAG =
  /(?<!\\)<\/?(?:p|b|i|u|em|strong|span|div|ul|ol|li|h\d|pre|code|font|a|table|tbody|tr|td|th|blockquote)(?: [^<>\n]{0,200})?>/gi;
const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  nbsp: ' ',
  quot: '"',
  mdash: '—',
  ndash: '–',
  gt: ' ',
  lt: ' ',
};

type Step = readonly [RegExp, (match: string, ...groups: string[]) => string];

const STEPS: readonly Step[] = [
  [/\r\n|[\r\v\u0085\u2028\u2029]/g, (match) => '\n'.padStart(match.length)],
  [/[\f\u00a0\u2000-\u200a\u202f\u205f\u3000\ufeff\0]/g, blank],
  [/[\u2010\u2011\u2212]/g, () => '-'],
  // Quoted-printable e-mail: a soft line break, and an encoded space.
  [/(?<=\w)= ?\n/g, (match) => '\u00ad'.repeat(match.length)],
  [/=20|=C2=A0/g, blank],
  [/&(amp|nbsp|quot|mdash|ndash|gt|lt);/g, (match, name) => padded(ENTITIES[name] ?? ' ')(match)],
  // A terminal's colour codes.
  [/\u001b\[[\d;]{0,20}m/g, blank],
  // An address is one unknown word, whatever parts its pieces spell.
  [
    /https?:\/\/[^\s\]<]{1,500}|www\.[^\s\]<]{1,500}|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,4}/g,
    (match) => 'q'.repeat(match.length),
  ],
  [HTML_BREAK, padded('\n')],
  [/<\/t[dh]>|\[\/t[dh]\]/gi, padded('\t')],
  [HTML_TAG, blank],
  [BBCODE, blank],
  [/^ {0,8}>[> ]*/gm, blank],
  [/^ {0,8}(?:```.*|[-=_*~|: +]{3,}$|#{1,6}(?= ))/gm, blank],
  [/^[ \t]{0,16}(?:[-*+•◦▪‣·–]|\d{1,2}[.)])(?= )|\[\*\]/gm, padded('•')],
  [/={2,}/g, blank],
  // Full-width letters and digits.
  [/[\uff01-\uff5e]/g, (letter) => letter.normalize('NFKC')],
  [/[◦▪‣·]/g, () => '•'],
  // The letters of a list: "(a) driver, (b) engine". In capitals they are sides.
  [/(?<=[\s,:])\([a-e]\)(?= \w)/g, blank],
  // Leaders between a part and its price.
  [/\.{4,}/g, padded('\t')],
  [/(?<![\\\p{L}\p{N}])[*_`~]+|(?<!\\)[*_`~]+(?![\p{L}\p{N}])/gu, blank],
  [/(?<!\\)\|/g, () => '\t'],
  [/\\(?=[\\`*_[\]<>#|~])/g, () => '\u200b'],
];

export interface Cleaned {
  readonly text: string;
  /** What its writer struck out. */
  readonly struck: readonly Span[];
}

export function clean(original: string): Cleaned {
  const struck: Span[] = [];
  const standing = original.replace(STRUCK, (match: string, _html, _forum, start: number) => {
    struck.push({ start, end: start + match.length });
    return blank(match);
  });
  return { text: STEPS.reduce((text, [pattern, replace]) => text.replace(pattern, replace), standing), struck };
}

/** For a piece that is kept in its writer's own letters, such as a name. */
export function withoutTags(piece: string): string {
  return piece.replace(HTML_TAG, '').replace(BBCODE, '');
}

/** The notation for "this is not equipment". */
export function struckOut(piece: string): string {
  return `~~${piece.replaceAll('~', ' ').trim()}~~`;
}
