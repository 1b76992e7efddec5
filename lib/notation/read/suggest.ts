import { closest, distance } from 'fastest-levenshtein';
import { accessories, mounts, plants, weapons } from '@/lib/catalog';
import { isKnownWord, vocabulary } from './lexicon';
import { tokenize } from './tokens';

const LONGEST_PIECE = 80;

let known: { words: string[]; names: string[] } | undefined;

function knownPhrases(): NonNullable<typeof known> {
  return (known ??= {
    words: [...vocabulary].filter((word) => /^\p{L}{3,}$/u.test(word)),
    names: [...weapons.all, ...accessories.all, ...mounts.all, ...plants.all].map(({ name }) => name.toLowerCase()),
  });
}

/** Two neighbouring letters swapped count as one slip. */
function unswapped(word: string): string | undefined {
  const swaps = Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
  return swaps.find(isKnownWord);
}

function respelled(word: string): string {
  const lower = word.toLowerCase();
  const [token] = tokenize(lower);
  if (!/^[a-z]{3,}$/.test(lower) || token?.kind !== 'word' || isKnownWord(token.text)) return word;
  const nearest = unswapped(lower) ?? closest(lower, knownPhrases().words);
  // One letter's change turns most short words into others: "room" is no slip for "roof".
  const slips = word.length > 5 ? 2 : word.length > 4 || nearest.length > word.length ? 1 : 0;
  return unswapped(lower) || distance(lower, nearest) <= slips ? nearest : word;
}

/** A likely meaning for a piece that could not be read: its words respelled, or else the nearest part's name. */
export function didYouMean(piece: string): string | undefined {
  if (piece.length > LONGEST_PIECE) return undefined;
  const mended = piece.replace(/[\p{L}\p{M}]+/gu, respelled);
  if (mended !== piece) return mended;
  const [, count = '', name = '', side = ''] =
    /^(\d+ )?(.*?)( (?:front|back|rear|left|right))?$/is.exec(piece.toLowerCase()) ?? [];
  const nearest = closest(name, knownPhrases().names);
  return nearest !== name && distance(name, nearest) <= name.length / 3 ? count + nearest + side : undefined;
}
