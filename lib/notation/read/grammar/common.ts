import { armorTypes, CORNERS, HALVES, type ArmorType, type Facing } from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import type { Role } from '@/lib/design/schema';
import { Cursor } from '../cursor';
import type { Place, WrittenSide } from '../draft';
import { itemLexicon, keywords, Lexicon, meanings } from '../lexicon';

export const AND = keywords('and');
export const WITH = keywords('with');
export const OF = keywords('of');
export const EACH = keywords('each|apiece');
export const THE = keywords('the|a|an|its');
export const POINTS = keywords('point');
export const POUNDS = keywords('lb');
export const SPACES = keywords('space');
export const MPH = keywords('mph');
export const ARMOR = keywords('armor');
export const MATERIALS = itemLexicon(armorTypes.all);
export const ROLE_WORDS = meanings<Role>({ driver: 'driver|cyclist|rider', gunner: 'gunner', passenger: 'passenger' });

const TIMES = keywords('x|×');
const PAIR = keywords('pair of|pair|twin|dual');
const QUAD = keywords('quad');

export const FACING_WORDS = meanings<Facing>({
  front: 'front|forward|fwd|fore|F',
  back: 'back|rear|rearward|aft|B',
  left: 'left|L',
  right: 'right|rt|R',
  top: 'top|roof|T',
  underbody: 'underbody|under|underside|underneath|bottom|U',
});

export const BOTH_SIDES = keywords('each side|both sides|either side|per side|sides');
const SIDE_NOUN = keywords('side|corner|mounted|facing|firing');
const BEFORE_SIDE = keywords('mounted|firing|facing|pointing|to|on|in|at|the|up|out|out of');

export function wholeIn(value: number | undefined, least: number, most: number): number | undefined {
  return value !== undefined && Number.isInteger(value) && value >= least && value <= most ? value : undefined;
}

/** "2", "two", "2x" or "a pair of". */
export function takeCount(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    if (cursor.take(PAIR)) return 2;
    if (cursor.take(QUAD)) return 4;
    const count = wholeIn(cursor.number(), 1, LIMITS.count);
    // In "2 points" the number is a measure, but in "2 point-defense grenades" a count.
    if ((cursor.sees(POINTS) || cursor.sees(SPACES)) && cursor.phraseLength() === 1) return undefined;
    // The "x" of "2 x-ray lasers" is part of the name.
    if (cursor.peek(1)?.text !== 'ray') cursor.take(TIMES);
    return count;
  });
}

/** A count after its item: "x2". */
export function takeTimes(cursor: Cursor): number | undefined {
  return cursor.maybeBracketed(() => cursor.take(TIMES) && wholeIn(cursor.number(), 1, LIMITS.count));
}

/** "(4)". */
export function takeBracketedCount(cursor: Cursor): number | undefined {
  return cursor.bracketed(() => wholeIn(cursor.number(), 1, LIMITS.count));
}

export function takePoints(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    const points = wholeIn(cursor.measure(POINTS), 0, LIMITS.count);
    cursor.take(OF);
    return points;
  });
}

/** "#2", which tells look-alikes apart. */
export function takeOrdinal(cursor: Cursor): number | undefined {
  return cursor.attempt(() => cursor.mark('#') && wholeIn(cursor.number(), 1, LIMITS.parts));
}

/** What stands between a label and its value: a colon, a dash, or a spreadsheet's cell break. */
export function takeGap(cursor: Cursor): boolean {
  return cursor.repeat(() => cursor.mark(':—')).length > 0 || cursor.mark(',;');
}

/** "Chassis: heavy" or "heavy chassis". */
export function takeNamed<Value>(
  cursor: Cursor,
  noun: Lexicon<unknown>,
  value: () => Value | undefined,
): Value | undefined {
  return (
    cursor.attempt(() => {
      if (!cursor.take(noun)) return undefined;
      takeGap(cursor);
      const result = value();
      // The noun may be repeated, unless it is the label of the next line.
      cursor.attempt(() => cursor.take(noun) && !cursor.mark(':'));
      return result;
    }) ??
    cursor.attempt(() => {
      const result = value();
      return result !== undefined && cursor.take(noun) ? result : undefined;
    })
  );
}

/** "Fireproof", "LR metal" or "fireproof plastic". */
export function takeMaterial(cursor: Cursor): ArmorType | undefined {
  const material = cursor.take(MATERIALS);
  if (material?.layer === 'plastic') cursor.take(MATERIALS, ({ id }) => id === 'plastic');
  return material;
}

/** A facing that is not the start of an armor figure such as "F20", or of a name such as "L-R". */
export function takeFacing(cursor: Cursor): Facing | undefined {
  return cursor.attempt(() => {
    const [word, next] = [cursor.peek(), cursor.peek(1)];
    const letter = word?.text.length === 1;
    if (letter && ((next?.kind === 'number' && next.start === word.end) || cursor.phraseLength() > 1)) return undefined;
    const facing = cursor.take(FACING_WORDS);
    return next?.text === 'speed' ? undefined : facing;
  });
}

const SIDE_PAIRS: readonly WrittenSide[] = [
  ...CORNERS,
  ...(['left', 'right', 'top', 'underbody'] as const).flatMap((facing) =>
    HALVES.map((half) => `${facing}-${half}` as const),
  ),
];
const CARRIER = keywords('carrier');

export function takeSide(cursor: Cursor): WrittenSide | undefined {
  // Combat Garage says "carrier back" for the back of a ten-wheeler's carrier.
  const first = takeFacing(cursor) ?? cursor.attempt(() => cursor.take(CARRIER) && takeFacing(cursor));
  if (!first) return undefined;
  const pair = cursor.attempt(() => {
    const second = takeFacing(cursor);
    return SIDE_PAIRS.find((side) => side === `${first}-${second}`);
  });
  cursor.repeat(() => cursor.take(SIDE_NOUN));
  return pair ?? first;
}

export function endsClause(cursor: Cursor): boolean {
  const next = cursor.peek();
  return !next || next.breaks > 0 || (next.kind === 'mark' && ',;.'.includes(next.text));
}

/** Whether a phrase could end here. It tells "MG left and right" from "MG left and right-side door". */
function atPhraseEnd(cursor: Cursor): boolean {
  const next = cursor.peek();
  return next?.kind !== 'word' || next.breaks > 0 || /^(and|with|each|linked|in|on|together|for)$/.test(next.text);
}

/** "front", "left and right", "(L, R, and B)", "(1 left, 2 right)" or "on each side". */
export function takePlaces(cursor: Cursor): Place[] | undefined {
  return cursor.maybeBracketed((bracketed) => {
    let taken = 0;
    const place = (): Place[] | undefined => {
      const count = bracketed ? wholeIn(cursor.number(), 1, LIMITS.parts) : undefined;
      if (bracketed) cursor.take(EACH);
      cursor.repeat(() => cursor.take(BEFORE_SIDE));
      const sides: (WrittenSide | undefined)[] = cursor.take(BOTH_SIDES) ? ['left', 'right'] : [takeSide(cursor)];
      if (taken++ > 0 && !atPhraseEnd(cursor)) return undefined;
      return sides.every((side) => side !== undefined) ? sides.map((side) => ({ side, count })) : undefined;
    };

    const places = cursor.list(place, () => cursor.joiner(bracketed ? ',/;' : ',/')).flat();
    return places.length > 0 && places;
  });
}
