/**
 * Blanks out what surrounds a stat block in e-mail, forums, Markdown and spreadsheets. The result is as long as the
 * original, so that a position in one is a position in the other.
 */

import { withoutColumns } from './columns';

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const padded =
  (mark: string) =>
  (text: string): string =>
    mark.padEnd(text.length);

const BBCODE =
  /\[\/?(?:b|i|u|s|code|quote|color|size|font|url|center|list|indent|table|td|spoiler)(?:=[^\]\n]{0,200})?\]/gi;
const HTML_BREAK = /<br ?\/?>|<\/(?:p|li|div|tr|h\d)>|\[\/tr\]/gi;
const HTML_TAG =
  /(?<!\\)<\/?(?:p|b|i|u|em|strong|span|div|ul|ol|li|h\d|pre|code|font|a|table|tr|td|blockquote)(?: [^<>\n]{0,200})?>/gi;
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
  [HTML_BREAK, padded('\n')],
  [HTML_TAG, blank],
  [BBCODE, blank],
  [/^ {0,8}>[> ]*/gm, blank],
  [/^ {0,8}(?:```.*|[-=_*~|: +]{3,}$|#{1,6}(?= ))/gm, blank],
  [/^[ \t]{0,16}(?:[-*+•◦▪‣·–]|\d{1,2}[.)])(?= )/gm, padded(';')],
  [/\[\*\]|[•◦▪‣·]/g, padded(';')],
  [/(?<![\\\p{L}\p{N}])[*_`~]+|(?<!\\)[*_`~]+(?![\p{L}\p{N}])/gu, blank],
  [/(?<!\\)\|/g, () => '\t'],
  [/\\(?=[\\`*_[\]<>#|~])/g, () => '\u200b'],
];

export function clean(text: string): string {
  const plain = STEPS.reduce((current, [pattern, replace]) => current.replace(pattern, replace), text);
  return withoutColumns(plain);
}
