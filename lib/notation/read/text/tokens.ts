import type { Span } from './span';
import { ABBREVIATIONS, NUMBER_WORDS, OTHER_SPELLINGS, TENS_WORDS } from './spellings';

export interface Token extends Span {
  /** A `quoted` token is a name or a note, which is never read as equipment. */
  readonly kind: 'word' | 'number' | 'mark' | 'quoted';
  /** Lower case, with one spelling for each word and number. */
  readonly text: string;
  readonly value: number;
  /** Line breaks before it: two or more start a paragraph. */
  readonly breaks: number;
  /** A clause may or may not end before it: at an abbreviation's full stop, or between two cells. */
  readonly soft: boolean;
  /** A hyphen joins it to the token before. */
  readonly hyphened: boolean;
}

/** What the tokenizer needs to know of the grammar's words. */
export interface Vocabulary {
  has(word: string): boolean;
  isClipped(word: string): boolean;
}

const NO_WORDS: Vocabulary = { has: () => false, isClipped: () => false };

const NUMBER = new RegExp(
  [
    // In "HC 3,798 lbs." and "U5,4 guards" the comma parts two figures.
    /(?<=\bHC ?|\b[FRLBTU])\d+(?=,)/,
    /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?/, // 3,325.50
    /\d{1,3}(?:\.\d{3})+(?!\d)(?:,\d\d?(?!\d))?/, // 3.325,50
    /\d{1,3} \d{3}(?= ?(?:lb|pound))(?<!(?:HC ?|\b[FRLBTU])\d+ \d+)/, // 3 325 lbs.
    /(?<=\$ ?)\d{1,3} \d{3}(?! ?(?:lb|pound|\d))/, // $3 325
    /\d+,5(?!\d| ?[a-lnp-z-])/, // 97,5 mph
    /\d+(?:\.\d+)?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'iy',
);
const WORD = /(?:[A-Z]\.){2,}|\p{L}[\p{L}\p{M}\u00ad\u200b]*(?:['’](?:[sStTdm]|ve|re|ll)\b)?/uy;
const QUOTED = /(?<=(?:custom (?:part|weapon)|unsettled:?|notes:)\s{1,8})(?:"([^"]{0,8000})"|“([^”]{0,8000})”)/iy;
const DASH = /-{2,}>?|[–—―→]|(?<=\s)->?(?=\s)|(?<=\w)-(?= +\S)(?! (?:and|or|&) )/y;
const SILENT = ' "“”„\'‘’«»\u00ad\u200b-';
const MARKS: Readonly<Record<string, string>> = {
  '[': '(',
  '{': '(',
  ']': ')',
  '}': ')',
  '=': ':',
  '!': '.',
  '…': '.',
};
const HYPHEN = '-'.charCodeAt(0);
const EXTRA = new Set(['x', 'ex', 'ext', 'extra']);

/** Written so, these are people and not the parts that they abbreviate in capitals. */
const NAMES = new Set(['Sam', 'Mr', 'Law', 'Lig', 'Id', 'Ar']);

function numberValue(digits: string): number {
  if (digits.length < 3) return Number(digits);
  if (/^\d{1,3}(\.\d{3})+(,\d+)?$/.test(digits)) return Number(digits.replaceAll('.', '').replace(',', '.'));
  return Number(/^\d+,5$/.test(digits) ? digits.replace(',', '.') : digits.replace(/[, ]/g, ''));
}

class Scanner {
  readonly tokens: Token[] = [];
  private at = 0;
  private breaks = 0;
  private soft = false;
  /** The last token as it was spelt, if that was a word. */
  private spelling = '';

  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary,
  ) {
    while (this.at < text.length) this.next(text.charAt(this.at));
  }

  private next(letter: string): void {
    if (letter === ' ') this.at += 1;
    else if (letter === '\n') [this.at, this.breaks] = [this.at + 1, this.breaks + 1];
    else if (letter >= '0' && letter <= '9') this.number(this.match(NUMBER)?.[0] ?? letter);
    else {
      const word = letter >= 'A' ? this.match(WORD)?.[0] : undefined;
      if (word) this.word(word);
      else this.mark(letter);
    }
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  private push(kind: Token['kind'], text: string, length: number, value = NaN): void {
    const { at, breaks, soft } = this;
    const hyphened = this.text.charCodeAt(at - 1) === HYPHEN;
    this.tokens.push({ kind, text, value, start: at, end: at + length, breaks, soft, hyphened });
    this.at += length;
    this.breaks = 0;
    this.soft = false;
    this.spelling = '';
  }

  /** Takes the last token back, so that the next begins where it did. Gives how much longer that makes it. */
  private reopen(last: Token): number {
    const longer = this.at - last.start;
    this.tokens.pop();
    [this.at, this.breaks, this.soft] = [last.start, last.breaks, last.soft];
    return longer;
  }

  private number(digits: string): void {
    const { text, at } = this;
    const value = numberValue(digits);
    const negative = text.charAt(at - 1) === '-' && /\s/.test(text.charAt(at - 2));
    this.push('number', String(value), digits.length, negative ? -value : value);
  }

  private spelt(spelling: string, length: number): void {
    const value = NUMBER_WORDS.get(spelling);
    if (value !== undefined) this.push('number', String(value), length, value);
    else this.push('word', ABBREVIATIONS.get(spelling) ?? OTHER_SPELLINGS.get(spelling) ?? spelling, length);
    this.spelling = spelling;
  }

  private word(word: string): void {
    const { text, at, vocabulary } = this;
    const after = at + word.length;
    const lower = word.toLowerCase();
    const spelling = vocabulary.has(lower) ? lower : lower.replace(/['’.\u00ad\u200b]/g, '');
    const last = this.tokens.at(-1);
    if (spelling === 'w') {
      const without = /^\/o(?:ut)?\b/i.exec(text.slice(after, after + 5))?.[0];
      if (without) return this.spelt('without', 1 + without.length);
      return this.spelt('with', text.charAt(after) === '/' ? 2 : 1);
    }
    // In capitals throughout, these are shock absorbers.
    if (word === 'HDs') return (this.spelt('hd', 2), this.spelt('tires', 1));
    // After a weapon in capitals, this is no recoilless rifle.
    if (word === 'rr' && /[A-Z]s? $/.test(text.slice(Math.max(0, at - 3), at))) return this.spelt('rear', 2);
    if (/^D ?[+&/] ?G\b/.test(word === 'D' ? text.slice(at, at + 6) : '')) return this.spelt('driver', 1);
    if (word === 'G' && /\bD ?[+&/] ?$/.test(text.slice(Math.max(0, at - 5), at))) return this.spelt('gunner', 1);
    if (NAMES.has(word)) return this.push('word', `${spelling}’`, word.length);
    // The rulebook's old name for the anti-tank gun, where capitals tell it from "at".
    if (
      word === 'AT' &&
      /[a-z]/.test(text.slice(Math.max(0, at - 12), after + 12)) &&
      !/^[ -]gun/i.test(text.slice(after, after + 4))
    )
      return this.spelt('atg', 2);

    const cut = this.timesIn(spelling, after);
    if (cut > 0) {
      this.spelt(spelling.slice(0, cut), cut);
      return this.spelt(spelling.slice(cut), word.length - cut);
    }
    if (last && this.spelling) {
      const whole = this.spelling + spelling;
      const hyphened = text.charAt(last.end) === '-';
      const known = (): boolean => vocabulary.has(whole) || OTHER_SPELLINGS.has(whole) || NUMBER_WORDS.has(whole);
      if (hyphened && this.breaks === 1 && known()) return this.spelt(whole, this.reopen(last) + word.length);
      if (EXTRA.has(last.text) && (ABBREVIATIONS.get(spelling) ?? spelling) === 'heavy' && !this.isTimes(last, after))
        return this.spelt(spelling === 'heavy' ? 'extraheavy' : 'xhvy', this.reopen(last) + word.length);
      const units = TENS_WORDS.includes(this.spelling) && hyphened ? NUMBER_WORDS.get(spelling) : undefined;
      if (units !== undefined && units < 10)
        return this.push('number', String(last.value + units), this.reopen(last) + word.length, last.value + units);
    }
    this.spelt(spelling, word.length);
  }

  /** "2x heavy rockets" and "an extra heavy rocket" name no chassis. */
  private isTimes(last: Token, after: number): boolean {
    return (
      /^\.?\s*(?:rocket|laser|machine|MG|vulcan|recoil|pistol|mine|flam|duty|-duty)/i.test(
        this.text.slice(after, after + 10),
      ) && last.text !== 'ex'
    );
  }

  /** Where to part the "x" of "2xMG" or "MGx2" from its word, or 0. */
  private timesIn(word: string, after: number): number {
    const { text, at, vocabulary } = this;
    if (word.length < 2 || (word[0] !== 'x' && word.at(-1) !== 'x')) return 0;
    const isWord = (part: string): boolean => vocabulary.has(part) || OTHER_SPELLINGS.has(part);
    const whole = isWord(word) || ABBREVIATIONS.has(word);
    const timesFirst = word[0] === 'x' && /\d/.test(text.charAt(at - 1)) && isWord(word.slice(1));
    if (timesFirst && (!whole || /^x[A-Z]/.test(text.slice(at, at + 2)))) return 1;
    return !whole && word.at(-1) === 'x' && /\d/.test(text.charAt(after)) && isWord(word.slice(0, -1))
      ? word.length - 1
      : 0;
  }

  private mark(letter: string): void {
    const quoted = letter === '"' || letter === '“' ? this.match(QUOTED) : null;
    if (quoted) return this.push('quoted', quoted[1] ?? quoted[2] ?? '', quoted[0].length);
    const dash = '-–—―→'.includes(letter) ? this.match(DASH)?.[0] : undefined;
    // A word processor's dash inside "x–hvy" or "10–pt." is a hyphen.
    const isHyphen = dash === '–' && /^\w–\w$/.test(this.text.slice(this.at - 1, this.at + 2));
    if (dash && !isHyphen) return this.push('mark', '—', dash.length);
    if (letter === '&') return this.spelt('and', 1);
    if (letter === '\t') {
      this.soft = true;
      return this.push('mark', ':', 1);
    }
    const shortens = letter === '.' && this.endsAbbreviation();
    if (!shortens && !isHyphen && !SILENT.includes(letter) && !/\s/.test(letter))
      return this.push('mark', MARKS[letter] ?? letter, 1);
    this.soft ||= shortens;
    this.at += 1;
  }

  private endsAbbreviation(): boolean {
    const { spelling, text, at, vocabulary } = this;
    if (!spelling || this.tokens.at(-1)?.end !== at) return false;
    const next = text.charAt(at + 1);
    if (next && ',;:/'.includes(next)) return true;
    if (spelling.length === 1 && /\p{L}/u.test(next)) return true;
    // "FT." is a flamethrower at the end of its sentence, and "ft." a length.
    if (spelling === 'ft' || spelling === 'mr') return this.tokens.at(-2)?.kind === 'number' && spelling === 'ft';
    return ABBREVIATIONS.has(spelling) || vocabulary.isClipped(spelling);
  }
}

/** Splits cleaned text into words, numbers and marks. */
export function tokenize(text: string, vocabulary = NO_WORDS): Token[] {
  return new Scanner(text, vocabulary).tokens;
}

/** A token that stands where another did, and says something else. */
export function respelt(token: Token, text: string, kind: Token['kind'] = 'word'): Token {
  const { start, end, breaks, soft, hyphened } = token;
  return { kind, text, value: NaN, start, end, breaks, soft, hyphened };
}

/** "Driver’s", whose apostrophe is no part of its spelling. */
export function isPossessive(token: Token | undefined): boolean {
  return !!token && token.text.endsWith('s') && token.end - token.start === token.text.length + 1;
}
