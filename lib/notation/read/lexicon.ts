import type { Item } from '@/lib/catalog';
import { tokenize, type Token } from './tokens';

/** A set of phrases, each with what it can mean. All lexicons share one index, so a position is looked up once. */
export class Lexicon<Meaning> {
  constructor(entries: Iterable<readonly [string, Meaning]>) {
    for (const [phrase, meaning] of entries) this.add(phrase, meaning);
  }

  private add(phrase: string, meaning: Meaning): void {
    let key = '';
    // Spaces and hyphens are not part of a key, so "mine dropper", "mine-dropper" and "minedropper" are one.
    for (const { text } of tokenize(phrase).filter(({ text }) => text !== '.')) {
      key += text;
      vocabulary.add(text);
    }
    for (let length = 1; length <= key.length; length += 1) beginnings.add(key.slice(0, length));
    const senses: Senses = index.get(key) ?? new Map();
    const meanings = senses.get(this) ?? [];
    if (!meanings.includes(meaning)) meanings.push(meaning);
    index.set(key, senses.set(this, meanings));
  }
}

type Senses = Map<Lexicon<unknown>, unknown[]>;

const index = new Map<string, Senses>();
const beginnings = new Set<string>();

/** Every word that any phrase uses. */
export const vocabulary = new Set<string>();

export function isKnownWord(word: string): boolean {
  return vocabulary.has(word) || vocabulary.has(word.replace(/s$/, ''));
}

export interface Phrase {
  /** The token after it. */
  readonly end: number;
  readonly plural: boolean;
  readonly senses: Senses;
}

/** Every phrase that begins at a token, longest first. */
export function phrasesAt(tokens: readonly Token[], from: number): Phrase[] {
  const found: Phrase[] = [];
  let key = '';
  for (let at = from; at < tokens.length; at += 1) {
    const token = tokens[at];
    if (
      !token ||
      token.kind === 'quoted' ||
      (token.kind === 'number' && tokens[at - 1]?.kind === 'number' && at > from)
    )
      break;
    key += token.text;
    const singulars =
      key.endsWith('s') && token.text.length > 1
        ? [key.slice(0, -1), key.replace(/(?<=s|x|ch)es$/, ''), key.replace(/ies$/, 'y')]
        : [];
    for (const form of new Set([...singulars.filter((singular) => singular !== key), key])) {
      const senses = index.get(form);
      if (senses) found.unshift({ end: at + 1, plural: form !== key, senses });
    }
    if (!beginnings.has(key)) break;
  }
  return found;
}

/** Phrases that all mean the same, separated by bars. */
export function keywords(phrases: string): Lexicon<true> {
  return new Lexicon(phrases.split('|').map((phrase) => [phrase, true] as const));
}

/** Phrases by their meaning, separated by bars. */
export function meanings<Meaning extends string>(table: Readonly<Record<Meaning, string>>): Lexicon<Meaning> {
  const entries = Object.entries<string>(table) as [Meaning, string][];
  return new Lexicon(
    entries.flatMap(([meaning, phrases]) => phrases.split('|').map((phrase) => [phrase, meaning] as const)),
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
  );
}
