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

const NO_PHRASES: readonly Phrase[] = [];

function singularOf(key: string): Senses | undefined {
  return (
    index.get(key.slice(0, -1)) ??
    (key.endsWith('es') ? index.get(key.replace(/(?<=s|x|ch)es$/, '').replace(/ies$/, 'y')) : undefined)
  );
}

/** Every phrase that begins at a token, longest first. */
export function phrasesAt(tokens: readonly Token[], from: number): readonly Phrase[] {
  let found = NO_PHRASES;
  let key = '';
  for (let at = from; at < tokens.length; at += 1) {
    const token = tokens[at];
    // Two numbers in a row are never one name.
    if (
      !token ||
      token.kind === 'quoted' ||
      (token.kind === 'number' && tokens[at - 1]?.kind === 'number' && at > from)
    )
      break;
    key += token.text;
    const singular = token.text.length > 1 && token.text.endsWith('s') ? singularOf(key) : undefined;
    if (singular) found = [{ end: at + 1, plural: true, senses: singular }, ...found];
    if (!beginnings.has(key)) break;
    const exact = index.get(key);
    if (exact) found = [{ end: at + 1, plural: false, senses: exact }, ...found];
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
