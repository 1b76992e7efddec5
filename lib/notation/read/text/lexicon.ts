import type { Item } from '@/lib/catalog';
import { tokenize, type Token, type Vocabulary } from './tokens';

type Senses = Map<Lexicon<unknown>, unknown[]>;

/** Spaces and hyphens are no part of a key, so "mine dropper", "mine-dropper" and "minedropper" are one. */
const index = new Map<string, Senses>();
const beginnings = new Set<string>();
/** Where phrases have a space: the key so far, and the start of the next word. */
const spaces = new Set<string>();

/** Every word that any phrase uses, and those of them that name parts. */
export const words = new Set<string>();
export const catalogWords = new Set<string>();
const wordsByClipping = new Map<string, string[]>();

const SHORTEST_CLIPPING = 3;

/** A set of phrases, each with what it can mean. All lexicons share one index, so a position is looked up once. */
export class Lexicon<Meaning> {
  constructor(entries: Iterable<readonly [string, Meaning]>, namesParts = false) {
    for (const [phrase, meaning] of entries) this.add(phrase, meaning, namesParts);
  }

  private add(phrase: string, meaning: Meaning, namesParts: boolean): void {
    let key = '';
    for (const { text } of tokenize(phrase).filter(({ text }) => text !== '.')) {
      if (key) spaces.add(spaceAt(key, text));
      key += text;
      words.add(text);
      if (namesParts) addCatalogWord(text);
    }
    for (let length = 1; length <= key.length; length += 1) beginnings.add(key.slice(0, length));
    const senses: Senses = index.get(key) ?? new Map();
    const meanings = senses.get(this) ?? [];
    if (!meanings.includes(meaning)) meanings.push(meaning);
    index.set(key, senses.set(this, meanings));
    root.next.clear();
  }
}

const spaceAt = (key: string, word: string): string => `${key} ${word.slice(0, 2)}`;

function addCatalogWord(word: string): void {
  if (catalogWords.has(word)) return;
  catalogWords.add(word);
  for (let length = SHORTEST_CLIPPING; length < word.length; length += 1) {
    const clipping = word.slice(0, length);
    wordsByClipping.set(clipping, [...(wordsByClipping.get(clipping) ?? []), word]);
  }
}

/** The catalog's words that begin so, in the plural if this is. */
export function wordsClippedTo(clipping: string): readonly string[] {
  const singular = clipping.endsWith('s') ? wordsByClipping.get(clipping.slice(0, -1)) : undefined;
  return wordsByClipping.get(clipping) ?? singular?.map((word) => word.replace(/s?$/, 's')) ?? [];
}

export const vocabulary: Vocabulary = {
  has: (word) => words.has(word) || index.has(word) || (word.endsWith('s') && singularOf(word, words) !== undefined),
  isClipped: (word) => wordsByClipping.has(word) && !vocabulary.has(word),
};

function singularOf(key: string, known: { has(key: string): boolean }): string | undefined {
  const singular = key.slice(0, -1);
  if (known.has(singular)) return singular;
  const irregular = key.replace(/(?<=s|x|ch)es$/, '').replace(/ies$/, 'y');
  return irregular !== key && known.has(irregular) ? irregular : undefined;
}

/** The words read so far from one position. Steps between these are remembered, as most text repeats them. */
interface Path {
  readonly key: string;
  readonly exact?: Senses;
  readonly singular?: Senses;
  /** Whether its last word may stand apart. Otherwise "a GL" would be an AGL, and "R L" an RL. */
  readonly spaced: boolean;
  readonly next: Map<string, Path | null>;
}

const root: Path = { key: '', spaced: true, next: new Map() };

function extend(path: Path, word: string): Path | null {
  const key = path.key + word;
  const singularKey = word.length > 2 && word.endsWith('s') ? singularOf(key, index) : undefined;
  const singular = singularKey === undefined ? undefined : index.get(singularKey);
  const spaced = !path.key || spaces.has(spaceAt(path.key, word)) || (path.key.length > 2 && word.length > 2);
  const next =
    singular || beginnings.has(key) ? { key, exact: index.get(key), singular, spaced, next: new Map() } : null;
  // Unknown words are endless, and are not remembered.
  if (next || words.has(word)) path.next.set(word, next);
  return next;
}

export interface LexiconMatch {
  /** The token after it. */
  readonly end: number;
  readonly plural: boolean;
  readonly senses: Senses;
}

const NO_MATCHES: readonly LexiconMatch[] = [];

/** Every phrase that begins at a token, longest first. */
export function matchesAt(tokens: readonly Token[], from: number): readonly LexiconMatch[] {
  let found: LexiconMatch[] | undefined;
  let path: Path | null = root;
  for (let at = from, token = tokens[at]; token && token.kind !== 'quoted'; token = tokens[++at]) {
    const before = at > from ? tokens[at - 1] : undefined;
    // Two numbers in a row are never one name.
    if (token.kind === 'number' && before?.kind === 'number') break;
    const known: Path | null | undefined = path.next.get(token.text);
    path = known === undefined ? extend(path, token.text) : known;
    if (!path || (before && !path.spaced && token.start - before.end > 0 && !token.hyphened)) break;
    if (path.singular) (found ??= []).unshift({ end: at + 1, plural: true, senses: path.singular });
    if (path.exact) (found ??= []).unshift({ end: at + 1, plural: false, senses: path.exact });
  }
  return found ?? NO_MATCHES;
}

const splitPhrases = (phrases: string): string[] => phrases.trim().split(/\s*\|\s*/);

/** Phrases that all mean the same, separated by bars. */
export function keywords(phrases: string, namesParts = false): Lexicon<true> {
  return meanings({ true: phrases }, namesParts, () => true as const);
}

/** Phrases by their meaning, separated by bars. */
export function meanings<Key extends string, Meaning = Key>(
  table: Readonly<Record<Key, string>>,
  namesParts = false,
  meaningOf: (key: Key) => Meaning = (key) => key as unknown as Meaning,
): Lexicon<Meaning> {
  const entries = Object.entries<string>(table) as [Key, string][];
  return new Lexicon(
    entries.flatMap(([key, phrases]) => splitPhrases(phrases).map((phrase) => [phrase, meaningOf(key)] as const)),
    namesParts,
  );
}

export function namesOf({ name, abbr, aliases = [] }: Item): string[] {
  return [name, ...(abbr ? [abbr] : []), ...aliases];
}

/** Catalog rows under their names, abbreviations and aliases, with any further forms made from those. */
export function itemLexicon<Row extends Item>(
  rows: readonly Row[],
  forms: (name: string, row: Row) => string[] = (name) => [name],
): Lexicon<Row> {
  return new Lexicon(
    rows.flatMap((row) => namesOf(row).flatMap((name) => forms(name, row).map((form) => [form, row] as const))),
    true,
  );
}
