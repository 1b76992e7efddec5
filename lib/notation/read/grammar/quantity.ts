import type { Cursor } from '../text/cursor';
import { keywords, meanings } from '../text/lexicon';
import type { Quantity } from './pointers';
import { MPH, OF, POINTS, POUNDS, SPACES, takeWholeNumber } from './words';

const TIMES = keywords('x|×');
const PAIRS = keywords('pair|brace');
const SET = keywords('set of|bank of|battery of|rack of|total of');
const MORE = keywords('more|further|additional');
const MULTIPLES = meanings({
  1: 'single|lone|solitary',
  2: 'twin|dual|double|couple of|paired',
  3: 'triple|trio of',
  4: 'quad|quartet of',
  6: 'half a dozen|half-dozen',
  12: 'dozen',
});
const DETERMINERS = meanings({
  a: 'a|an|his own|her own|its own|their own',
  the: 'the|its|her|his|my|their|these|those|this|that',
  all: 'all|all the|all of the|all its|all of its|both|both the|both of the|both of its',
  each: 'each|every|each of the',
  another: 'another|a second|second|a third|a further|an additional',
});

/** Whether a number here measures something, as in "2 points", and does not count, as in "2 point-defense grenades". */
function measures(cursor: Cursor): boolean {
  const next = cursor.peek();
  if (next?.text === 's' && next.start === cursor.peek(-1)?.end) return true;
  return (
    cursor.phraseLength() === 1 &&
    (cursor.sees(POINTS) || cursor.sees(SPACES) || cursor.sees(POUNDS) || cursor.sees(MPH))
  );
}

/** "2", "two" or "2x". */
export function takeCount(cursor: Cursor): number | undefined {
  if (cursor.peek()?.kind !== 'number') return undefined;
  return cursor.attempt(() => {
    const count = takeWholeNumber(cursor);
    if (count === undefined || measures(cursor)) return undefined;
    // The "x" of "2 x-ray lasers" is part of the name.
    if (cursor.peek(1)?.text !== 'ray') cursor.take(TIMES);
    return count;
  });
}

/** A count after its item: "x2", "(x2)", "(2)" or ": 2". */
export function takeTimes(cursor: Cursor): number | undefined {
  const times = (): number | undefined | false => !!cursor.take(TIMES) && takeWholeNumber(cursor);
  const answer = (): number | undefined | false =>
    cursor.mark(':') && !cursor.peek(1) && takeWholeNumber(cursor, 1, 12);
  if (!cursor.peek(1)) return undefined;
  return (
    cursor.attempt(times) ??
    cursor.attempt(answer) ??
    cursor.bracketed(() => cursor.attempt(times) ?? takeCount(cursor))
  );
}

/** "a pair of", "two pairs of", "twin", "3x" or "a set of four". */
export function takeNumberOf(cursor: Cursor): Quantity | undefined {
  return cursor.attempt(() => {
    const inSet = cursor.take(SET);
    // "Twin Laser" and "Two-Space Turret" are names before they are counts.
    const multiple = cursor.takeWhole(MULTIPLES);
    const count = multiple ? Number(multiple) : takeCount(cursor);
    if (inSet || multiple) return count !== undefined && { count };
    const more = count !== undefined && cursor.take(MORE);
    const pairs = cursor.take(PAIRS) ? (count ?? (cursor.plural ? undefined : 1)) : 0;
    if (pairs) cursor.take(OF);
    const total = pairs === 0 ? count : pairs && 2 * pairs;
    return total !== undefined && { count: total, pairs: pairs || undefined, determiner: more ? 'another' : undefined };
  });
}

/** All that says how many, and whether they are new: "a", "both", "the two" or "another pair of". */
export function takeQuantity(cursor: Cursor): Quantity {
  const both = cursor.peek()?.text === 'both';
  // "The two" and "all four" are phrases of their own only where no name follows.
  const isCounted = cursor.peek(1)?.kind === 'number' || cursor.peek(1)?.text === 'pair';
  const word =
    (isCounted ? cursor.take(DETERMINERS) : cursor.takeWhole(DETERMINERS)) ??
    (cursor.word('another') ? 'another' : undefined);
  const quantity = takeNumberOf(cursor) ?? {};
  if (word === 'a') quantity.count ??= 1;
  else if (word) quantity.determiner = word;
  if (both && quantity.count !== undefined && quantity.count !== 2) return { count: NaN };
  if (both && word) quantity.both = true;
  return quantity;
}
