export interface Token {
  /** A `quoted` token is the name of a custom part. */
  readonly kind: 'word' | 'number' | 'mark' | 'quoted';
  /** Lower case, with one spelling for each word and number. */
  readonly text: string;
  readonly value: number;
  readonly start: number;
  readonly end: number;
  /** Line breaks before it: two or more start a paragraph. */
  readonly breaks: number;
}

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBERS = new Map([
  ...NUMBER_WORDS.map((word, index) => [word, index] as const),
  ...TENS_WORDS.map((word, index) => [word, 20 + 10 * index] as const),
]);

/** Each word, with its other spellings. A full stop after one of those is not the end of a sentence. */
const SPELLINGS = new Map(
  Object.entries({
    heavy: 'hvy', extraheavy: 'xhvy xheavy xh exhvy', medium: 'med', light: 'lt', large: 'lg lrg', small: 'sm',
    standard: 'std', improved: 'imp impr', heavyduty: 'hd', suspension: 'susp sus', armor: 'armour', armored: 'armoured',
    tire: 'tyre', tires: 'tyres', cycle: 'motorcycle bike', reversed: 'rev reverse', point: 'pt', points: 'pts',
    gallon: 'gal', gallons: 'gals', lb: 'pound', lbs: 'pounds', space: 'sp', aluminum: 'aluminium', defense: 'defence',
    duelling: 'dueling', acceleration: 'accel acc', speed: 'spd', weight: 'wt', magazine: 'mag', magazines: 'mags', division: 'div',
  }).flatMap(([word, others]) => others.split(' ').map((other) => [other, word] as const)),
); // prettier-ignore

const ABBREVIATED = new Set('x ex ext st pass econ det prox inc exp reg cu in max approx'.split(' '));
const EXTRA = new Set(['x', 'ex', 'ext', 'xtra', 'extra']);

const NUMBER = [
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
  .join('|');
const WORD = String.raw`\p{L}[\p{L}\p{M}\u00ad\u200b]*(?:['’]s\b)?`;
const PIECE = new RegExp(
  String.raw`(?<=custom (?:part|weapon)\s{1,3})["“]([^"“”]{0,240})["”]|(${NUMBER})|(w\/(?!o\b))|(${WORD})|(\n)|(-{2,}|[–—―]|(?<=\s)-(?=\s))|[^\s"“”„'‘’«»\u00ad\u200b-]|\t`,
  'giu',
);
const MARKS: Readonly<Record<string, string>> = {
  '[': '(',
  '{': '(',
  ']': ')',
  '}': ')',
  '=': ':',
  '\t': ':',
  '!': '.',
};

function numberValue(digits: string): number {
  if (/^\d{1,3}(\.\d{3})+(,\d+)?$/.test(digits)) return Number(digits.replaceAll('.', '').replace(',', '.'));
  return Number(/^\d+,5$/.test(digits) ? digits.replace(',', '.') : digits.replace(/[, ]/g, ''));
}

function wordToken(spelling: string): Pick<Token, 'kind' | 'text' | 'value'> {
  const value = NUMBERS.get(spelling);
  if (value !== undefined) return { kind: 'number', text: String(value), value };
  return { kind: 'word', text: SPELLINGS.get(spelling) ?? spelling, value: NaN };
}

/** Where to part the "x" of "2xMG" or "MGx2" from its word, or 0. Its case tells it from the X of a name such as "XL". */
function timesIn(word: string, text: string, start: number, isWord: (word: string) => boolean): number {
  const isDigit = (at: number): boolean => /\d/.test(text.charAt(at));
  if (word.startsWith('x') && isDigit(start - 1) && /^x[A-Z]/.test(word) && isWord(word.slice(1).toLowerCase()))
    return 1;
  const ends = word.endsWith('x') && isDigit(start + word.length) && !isWord(word.toLowerCase());
  return ends && isWord(word.slice(0, -1).toLowerCase()) ? word.length - 1 : 0;
}

/** Splits cleaned text into words, numbers and marks. `isWord` tells which words split by a line end to rejoin. */
export function tokenize(text: string, isWord: (word: string) => boolean = () => false): Token[] {
  const tokens: Token[] = [];
  let [breaks, lastSpelling] = [0, ''];
  for (const match of text.matchAll(PIECE)) {
    const [piece, quoted, digits, slash, word, newline, dash] = match;
    const [start, end] = [match.index, match.index + piece.length];
    const last = tokens.at(-1);
    const gap = last ? text.slice(last.end, start) : '';
    const push = (token: Pick<Token, 'kind' | 'text' | 'value'>, joined = false): void => {
      const from = joined ? tokens.pop() : undefined;
      tokens.push({
        kind: token.kind,
        text: token.text,
        value: token.value,
        start: from?.start ?? start,
        end,
        breaks: from?.breaks ?? breaks,
      });
      breaks = 0;
    };
    const spelling = word?.toLowerCase().replace(/['’\u00ad\u200b]/g, '') ?? '';

    if (newline) {
      breaks += 1;
      continue;
    }
    if (quoted !== undefined) push({ kind: 'quoted', text: quoted, value: NaN });
    else if (digits) {
      const sign = /\s-$/.test(gap) ? -1 : 1;
      push({ kind: 'number', text: String(numberValue(digits)), value: sign * numberValue(digits) });
    } else if (slash || piece === '&') push(wordToken(slash ? 'with' : 'and'));
    else if (word && timesIn(word, text, start, isWord)) {
      const cut = timesIn(word, text, start, isWord);
      for (const [from, to] of [
        [0, cut],
        [cut, word.length],
      ] as const) {
        const { kind, text: own, value } = wordToken(word.slice(from, to).toLowerCase());
        tokens.push({ kind, text: own, value, start: start + from, end: start + to, breaks });
        breaks = 0;
      }
    } else if (word) {
      const token = wordToken(spelling);
      const whole = lastSpelling + spelling;
      if (lastSpelling && /^-\s*\n\s*$/.test(gap) && (isWord(whole) || SPELLINGS.has(whole) || NUMBERS.has(whole)))
        push(wordToken(whole), true);
      else if (token.text === 'heavy' && EXTRA.has(last?.text ?? '')) push(wordToken('extraheavy'), true);
      else if (last && token.value < 10 && TENS_WORDS.includes(lastSpelling) && gap.startsWith('-')) {
        push({ kind: 'number', text: String(last.value + token.value), value: last.value + token.value }, true);
      } else push(token);
    } else if (dash) {
      // A word processor's dash inside "x–hvy" or "10–pt." is a hyphen.
      if (piece !== '–' || !/^\w–\w$/.test(text.slice(start - 1, end + 1)))
        push({ kind: 'mark', text: '—', value: NaN });
    } else if (piece !== '.' || gap !== '' || !endsAbbreviation(lastSpelling))
      push({ kind: 'mark', text: MARKS[piece] ?? piece, value: NaN });
    lastSpelling = spelling;
  }
  return tokens;
}

function endsAbbreviation(spelling: string): boolean {
  return (
    ABBREVIATED.has(spelling) ||
    spelling.startsWith('lb') ||
    (spelling.length < 6 && SPELLINGS.has(spelling) && !/^(tyre|bike|hd)/.test(spelling))
  );
}
