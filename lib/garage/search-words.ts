/** Whole-word matching that knows the catalog's parts by their names, abbreviations and aliases. */
import {
  accessories,
  ammunition,
  armorTypes,
  chassisTypes,
  mounts,
  plants,
  suspensions,
  tires,
  weapons,
  type Item,
} from '@/lib/catalog';
import { OTHER_SPELLINGS } from '@/lib/notation/read/text/spellings';

const PARTS = [accessories, ammunition, armorTypes, chassisTypes, mounts, plants, suspensions, tires, weapons].flatMap(
  ({ all }): readonly Item[] => all,
);
const ABBREVIATIONS = new Set(PARTS.map(({ abbr }) => abbr?.toLowerCase()));
const MOST_WORDS_IN_A_NAME = 6;
/** Chinese and Japanese have no spaces, so each character counts as a word. So does a pictograph. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Extended_Pictographic}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}])+/gu;

function singular(word: string): string {
  if (word.length < 3 || ABBREVIATIONS.has(word)) return word;
  return word
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=x|ch|sh|ss|bus|gas)es$/, '')
    .replace(/(?<!s)s$/, '');
}

/** In lower case, singular, one spelling, and without accents. */
function wordsOf(text: string): string[] {
  const words = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().match(WORD) ?? [];
  return words.map((word) => singular(OTHER_SPELLINGS.get(word) ?? word));
}

/** Run together, so that "smoke screen" and "smokescreen" are one term. */
function termsNaming({ name, abbr, aliases = [] }: Item): string[] {
  return [name, ...(abbr ? [abbr] : []), ...aliases].map((text) => wordsOf(text).join(''));
}

const PART_TERMS = new Set(PARTS.flatMap(termsNaming));

/** The terms that start at a word: each run of words that names a part, longest first, and then the word itself. */
function termsAt(words: readonly string[], start: number): string[][] {
  const runs: string[][] = [];
  for (let end = Math.min(words.length, start + MOST_WORDS_IN_A_NAME); end > start; end--) {
    const run = words.slice(start, end);
    if (run.length === 1 || PART_TERMS.has(run.join(''))) runs.push(run);
  }
  return runs;
}

/** Every term that finds these texts and parts. */
export function termsIn(texts: readonly string[], parts: readonly Item[]): Set<string> {
  const written = texts
    .map(wordsOf)
    .flatMap((words) => words.flatMap((_, start) => termsAt(words, start).map((run) => run.join(''))));
  return new Set([...written, ...parts.flatMap(termsNaming)]);
}

/** What a query asks for. "Heavy rocket" is one part, and not any rocket on a heavy chassis. */
export function termsWanted(query: string): string[] {
  const words = wordsOf(query);
  const terms: string[] = [];
  for (let start = 0; start < words.length;) {
    const [longest = []] = termsAt(words, start);
    terms.push(longest.join(''));
    start += longest.length;
  }
  return terms;
}
