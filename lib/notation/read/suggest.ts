/** What words that could not be read may mean. Only what can be read in their place is ever offered. */
import { distance } from 'fastest-levenshtein';
import { accessories, mounts, plants, weapons } from '@/lib/catalog';
import { NO_CONTEXT } from './grammar/clause';
import type { ClauseContext, Step } from './grammar/steps';
import { isUnknown } from './grammar/shorthand';
import { clausesInPlace } from './split/statements';
import { catalogWords, vocabulary } from './text/lexicon';
import { onOneLine, rewritten, type Span } from './text/span';
import { tokenize } from './text/tokens';

const LONGEST_PIECE = 200;
const MOST_UNKNOWN = 3;
const MOST_TRIES = 24;
const MOST_OFFERED = 3;

const PLACE_WORDS = [
  'front',
  'back',
  'rear',
  'left',
  'right',
  'underbody',
  'linked',
  'points',
  'speed',
  'acceleration',
  'weight',
];
/** How the tokenizer writes some words that people do not. */
const RUN_TOGETHER = /^(?:heavyduty|extraheavy)$/;

let known: { words: string[]; names: string[] } | undefined;

function knownPhrases(): NonNullable<typeof known> {
  const names = [...weapons.all, ...accessories.all, ...mounts.all, ...plants.all].map(({ name }) =>
    name.toLowerCase(),
  );
  const words = [...catalogWords, ...PLACE_WORDS].filter(
    (word) => /^\p{L}{3,}$/u.test(word) && !RUN_TOGETHER.test(word),
  );
  return (known ??= {
    words: [...new Set(words.flatMap((word) => (word.endsWith('s') ? word : [word, `${word}s`])))],
    names,
  });
}

/** Two neighbouring letters swapped count as one slip. */
function slipsBetween(word: string, other: string): number {
  const slips = distance(word, other);
  const at = [...word].findIndex((letter, index) => letter !== other[index]);
  return slips === 2 && word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2) === other
    ? 1
    : slips;
}

function nearWords(word: string): string[] {
  // One letter's change turns most short words into others: "room" is no slip for "roof".
  const allowed = (other: string): number =>
    // Two slips that take in the first letter make another word: "zapper" is no "camper".
    word.length > 5 && word[0] === other[0]
      ? 2
      : word.length > 4 ||
          (word.length > 3 && other.length > word.length) ||
          [...word].sort().join() === [...other].sort().join()
        ? 1
        : 0;
  return knownPhrases()
    .words.filter((other) => Math.abs(other.length - word.length) < 3)
    .map((other) => ({ other, slips: slipsBetween(word, other) }))
    .filter(({ other, slips }) => slips <= allowed(other))
    .sort((a, b) => a.slips - b.slips)
    .filter(({ slips }, _, [nearest]) => slips === nearest?.slips)
    .map(({ other }) => other);
}

function respellings(piece: string, unknown: readonly (Span & { text: string })[]): string[] {
  const cased = (word: string, { start }: Span): string =>
    /\p{Lu}/u.test(piece.charAt(start)) && start === 0 ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  return unknown.reduceRight(
    (texts, token) =>
      texts
        .flatMap((text) => nearWords(token.text).map((word) => rewritten(text, token, cased(word, token))))
        .slice(0, MOST_TRIES),
    [piece],
  );
}

function nearNames(piece: string): string[] {
  const [, count = '', name = '', side = ''] =
    /^(\d+ )?(.*?)( (?:front|back|rear|left|right))?$/is.exec(piece.toLowerCase()) ?? [];
  return knownPhrases()
    .names.filter(
      (other) => Math.abs(other.length - name.length) < 5 && other !== name && distance(name, other) <= name.length / 4,
    )
    .map((other) => count + other + side);
}

function stepsOf(words: string, context: ClauseContext): Step[] {
  return clausesInPlace(words, context)?.flatMap((clause) => clause.steps) ?? [];
}

function isReadable(words: string, context: ClauseContext): boolean {
  return stepsOf(words, context).some(({ phrase }) =>
    phrase.kind === 'figure' ? phrase.field !== 'bare' : !/^(?:label|reference|details|spot-label)$/.test(phrase.kind),
  );
}

/** The piece with its slips mended, the likeliest first. */
export function likelyMeanings(written: string, context = NO_CONTEXT): string[] {
  const piece = onOneLine(written);
  const unknown = piece.length > LONGEST_PIECE ? [] : tokenize(piece, vocabulary).filter(isUnknown);
  if (unknown.length === 0 || unknown.length > MOST_UNKNOWN) return [];
  const readable = (texts: readonly string[]): string[] =>
    texts.filter((words) => isReadable(words, context)).slice(0, MOST_OFFERED);
  const respelt = readable(respellings(piece, unknown));
  return respelt.length > 0 ? respelt : readable(nearNames(piece));
}

const LOOSE_JOINT = /^(?:and|plus|&) | (?:and|plus|&|with|w\/)$/gi;
/** What is left would be said of whichever part came before. */
const DEPENDS = /^(?:w\/|(?:with|for|on|in|of)\b)/i;

/** The piece without the words that we do not know, where what is left can be read. */
export function withoutUnknown(written: string, context = NO_CONTEXT): string[] {
  const piece = onOneLine(written);
  const tokens = piece.length > LONGEST_PIECE ? [] : tokenize(piece, vocabulary);
  const [first, last] = [tokens.findIndex(isUnknown), tokens.findLastIndex(isUnknown)];
  const cuts =
    first < 0
      ? []
      : [0, 1, 2].flatMap((before) => [last, tokens.length - 1].map((to) => [first - before, to] as const));
  for (const [from, to] of cuts) {
    const [start, end] = [tokens[from]?.start, tokens[to]?.end];
    const rest = start === undefined || end === undefined ? '' : onOneLine(rewritten(piece, { start, end }, ' '));
    const words = rest.replace(LOOSE_JOINT, '');
    if (!DEPENDS.test(words) && isReadable(words, context)) return [words];
  }
  return [];
}

const WHOLE_PART = /^(?:weapon|fitting|person|mount|wheel-armor|tires|chassis|suspension|plant|tank)$/;

/** The stretch of an unread piece that needs an answer: all but the parts that "and" joins to it, and that read well. */
export function unknownStretch(piece: string): Span {
  const joints = piece.length > LONGEST_PIECE ? [] : [...piece.matchAll(/\s(?:and|plus|&)\s/gi)];
  const listsParts = (words: string): boolean =>
    WHOLE_PART.test(stepsOf(onOneLine(words), NO_CONTEXT)[0]?.phrase.kind ?? '');
  const ends = joints.map(({ index, 0: { length } }) => ({ before: index, after: index + length }));
  const start = ends.findLast(({ before }) => listsParts(piece.slice(0, before)))?.after ?? 0;
  const end = ends.find(({ before, after }) => before > start && listsParts(piece.slice(after)))?.before;
  const stretch = { start, end: end ?? piece.length };
  // Where each side reads well, the fault is in how they go together.
  return listsParts(piece.slice(stretch.start, stretch.end)) ? { start: 0, end: piece.length } : stretch;
}
