import { FACINGS, HALVES, type ArmorLocation, type ArmorType, type Facing } from '@/lib/catalog';
import type { Cursor } from '../text/cursor';
import { keywords, Lexicon, meanings } from '../text/lexicon';
import type { ArmorPhrase, Production } from './phrases';
import { FACING_WORDS, SEVERAL_SIDES } from './places';
import { ARMOR, atMark, EACH, inAnyOrder, OF, POINTS, POUNDS, takeMaterial, takeWholeNumber, THE } from './words';

const EVERY_SIDE = meanings({
  all: 'all around|all round|all over|all sides|all 6 sides|everywhere|each location|all locations|all facings|each facing|every location|every facing|every side|per location|per facing',
  rest: 'elsewhere|everywhere else|all other sides|all others|all other locations|every other side|every other location|the rest|the other sides|others',
});

function halfFacings(inOrder: (facing: string, half: string) => string[]): Lexicon<ArmorLocation> {
  return new Lexicon(
    (['left', 'right', 'top', 'underbody'] as const).flatMap((facing) =>
      HALVES.flatMap((half) => {
        const words = inOrder(facing, half);
        const location = half === 'front' ? facing : (`${facing}-back` as const);
        return [words.join(' '), words.map((word) => word.charAt(0)).join('')].map((name) => [name, location] as const);
      }),
    ),
  );
}

const SIDE_THEN_HALF = halfFacings((facing, half) => [facing, half]);
const HALF_THEN_SIDE = halfFacings((facing, half) => [half, facing]);
const BEDS = meanings({
  bed: 'bed|lower bed|bed F|bed front|lower bed F',
  'bed-back': 'bed B|bed back|lower bed B',
  'upper-bed': 'upper bed|upper bed F|upper bed front',
  'upper-bed-back': 'upper bed B|upper bed back',
});

/** "Lt" reaches us as "light". These mean sides only in the armor list. */
const SHORT_FACINGS = meanings<Exclude<Facing, 'back'>>({
  front: 'fr|ft',
  left: 'light',
  right: 'rt',
  top: 'tp',
  underbody: 'un|und|bot|btm',
});
const FOUR_SIDES = keywords('all 4 sides|each of the 4 sides|4 sides');
const BOTH_SIDES = keywords('S|side');
const ON = keywords('on|in|at|to|the|up|for|each of');
const SIDE_NOUN = keywords('side|armor');
const IS = keywords('is|has|gets|at|of');

function takeSides(cursor: Cursor, listing: boolean, denied = false): ArmorPhrase['sides'] {
  const every = cursor.take(EVERY_SIDE);
  if (every) return every;
  const one = (): ArmorLocation[] | ArmorLocation | undefined => {
    cursor.skip(ON);
    if (cursor.take(FOUR_SIDES)) return ['front', 'right', 'left', 'back'];
    const several = cursor.take(SEVERAL_SIDES, (meaning) => meaning !== 'corners');
    if (several) return several === 'ends' ? ['front', 'back'] : ['left', 'right'];
    const side =
      cursor.take(BEDS) ??
      cursor.take(SIDE_THEN_HALF) ??
      (listing ? cursor.take(HALF_THEN_SIDE) : undefined) ??
      cursor.take(FACING_WORDS) ??
      (listing ? cursor.take(SHORT_FACINGS) : undefined);
    if (side) cursor.word('side');
    return side ?? (listing && cursor.take(BOTH_SIDES) ? ['left', 'right'] : undefined);
  };
  const sides = cursor.list(one, () => cursor.joiner('/') || (denied && cursor.word('or'))).flat();
  return sides.length > 0 ? sides : undefined;
}

const MOST_WEAPONS = 14;
const OVER = keywords('over|plus');

/** "20", "6/5" for two layers, or "5 points of metal over 20 of plastic". */
function takeFigures(cursor: Cursor): Pick<ArmorPhrase, 'figures' | 'types'> | undefined {
  const types: ArmorType[] = [];
  const figure = (): number | undefined => {
    const value =
      takeWholeNumber(cursor, 0, Number.MAX_SAFE_INTEGER) ??
      (cursor.word('none') ||
      cursor.word('nothing') ||
      cursor.followedBy(
        () => cursor.word('no'),
        () => cursor.sees(FACING_WORDS),
      )
        ? 0
        : undefined);
    if (value === undefined) return undefined;
    cursor.take(POINTS);
    const type = cursor.attempt(() => (cursor.take(OF), takeMaterial(cursor)));
    if (type) types.push(type);
    return value;
  };
  const figures = cursor.list(
    figure,
    () => cursor.mark('/') || (types.length > 0 && (cursor.take(OVER) ?? cursor.joiner('+'))),
  );
  // "750 lb" is a weight, and not the left back.
  if (figures.length === 0 || cursor.sees(POUNDS)) return undefined;
  return types.length === 0 ? { figures } : types.length === figures.length ? { figures, types } : undefined;
}

/** A scanner's "RI2". */
function takeMisscanned(cursor: Cursor): ArmorPhrase | undefined {
  const [word, digits] = [cursor.peek(), cursor.peek(1)];
  if (!word || !/^[frlbtu]i$/.test(word.text) || digits?.kind !== 'number' || digits.start !== word.end)
    return undefined;
  cursor.at += 2;
  const sides = FACINGS.filter((name) => name.startsWith(word.text.charAt(0)));
  return { kind: 'armor', sides, figures: [Number(`1${digits.text}`)], misscanned: true };
}

/** "F20", "Front: 20", "F(20)" or "left and right 6/5". Outside the armor list, only the first, or with "armor". */
export const sideThenFigure: Production = {
  needs: [FACING_WORDS],
  fields: ['armor'],
  read(cursor, field) {
    const listing = field === 'armor';
    const scanned = listing && takeMisscanned(cursor);
    if (scanned) return scanned;
    const first = cursor.peek();
    const halfFirst = listing && cursor.sees(HALF_THEN_SIDE);
    const shortSides = halfFirst ? [cursor.fork().take(SHORT_FACINGS) ?? []].flat() : undefined;
    const sides = takeSides(cursor, listing);
    if (!sides) return undefined;
    const glued = first?.text.length === 1 && cursor.peek()?.start === first.end;
    const named = cursor.skip(SIDE_NOUN) && cursor.peek(-1)?.text === 'armor';
    if (!cursor.take(IS)) cursor.repeat(() => cursor.mark(':—'));
    const said = cursor.maybeBracketed(() => takeFigures(cursor));
    if (said && sides.length > 1) cursor.takeWhole(EACH);
    // "F 20 R 15" is armor wherever it stands.
    const inRun = first?.text.length === 1 && (!cursor.peek() || cursor.sees(FACING_WORDS));
    return said && (listing || glued || named || inRun) && { kind: 'armor', sides, shortSides, ...said };
  },
};

/** "20 front", "15 points of armor on each side", or figures alone in the rulebook's order. */
export const figureThenSide: Production = {
  needs: [ARMOR, POINTS, FACING_WORDS],
  fields: ['armor'],
  read(cursor, field) {
    const opens = cursor.at === 0;
    const said = takeFigures(cursor);
    if (!said) return undefined;
    const inPoints = /^points?$/.test(cursor.peek(-1)?.text ?? '');
    const named = cursor.attempt(() => (cursor.take(OF), cursor.take(ARMOR)));
    const sides = cursor.maybeBracketed(() => {
      if (inPoints) cursor.take(OF);
      cursor.takeWhole(EACH);
      cursor.skip(ON);
      return takeSides(cursor, field === 'armor', said.figures?.join() === '0');
    });
    if (!sides) return field === 'armor' && !inPoints && !named && !said.types && { kind: 'armor', ...said };
    // "5 points of front armor", "no top armor".
    const namedAfter =
      !named &&
      (inPoints || said.figures?.join() === '0') &&
      cursor.followedBy(
        () => cursor.take(ARMOR),
        () => !cursor.peek() || cursor.peek()?.text === 'and',
      );
    // In "90 points F20" the side has a figure of its own.
    const next = cursor.peek();
    const hasOwn =
      next?.kind === 'number'
        ? next.start === cursor.peek(-1)?.end
        : /^[(:]$/.test(next?.text ?? '') && cursor.peek(1)?.kind === 'number' && cursor.peek(2)?.text !== 'points';
    cursor.takeWhole(EACH);
    // "60 on the front" counts no weapons.
    const isTooMany =
      opens &&
      (((said.figures?.[0] ?? 0) > MOST_WEAPONS && !cursor.peek()) || cursor.stream.tokens.at(-1)?.text === 'armor');
    return (
      !hasOwn &&
      (field === 'armor' || !!named || !!namedAfter || inPoints || isTooMany) && { kind: 'armor', sides, ...said }
    );
  },
};

const SLOPED = keywords('sloped');
const COMPOSITE = keywords('composite|M/P');
const PLAIN = keywords('box|vehicle|vehicular|all|total|in total|in all|altogether|a total of|type');

/** "Sloped FP armor", "170 pts. metal/plastic armor", or in the armor list, "(fireproof)" and "(185 points)". */
export const armorHeading: Production = {
  needs: [ARMOR, POINTS],
  fields: ['armor'],
  read(cursor, field) {
    const said: ArmorPhrase = { kind: 'armor' };
    let noun = false;
    const types = (): unknown => {
      const found = cursor.list(
        () => takeMaterial(cursor),
        () => cursor.mark('/') || cursor.take(OVER),
      );
      return found.length > 0 && (said.types = found);
    };
    const total = (): unknown => {
      const afterTotal = cursor.peek(-1)?.text === 'total';
      if (afterTotal) cursor.mark(':');
      const value = takeWholeNumber(cursor, 0, Number.MAX_SAFE_INTEGER);
      const counts =
        cursor.take(POINTS) ?? (afterTotal || cursor.peek()?.text === 'total' || (noun && cursor.peek()?.text === ':'));
      cursor.take(OF);
      // After the noun, "20 points" may be the first side's, which the next phrase reads.
      return (
        value !== undefined && counts && (!noun || atMark(cursor) || cursor.sees(PLAIN)) && ((said.total = value), true)
      );
    };
    cursor.take(THE);
    inAnyOrder(
      cursor,
      () => (said.sloped = cursor.take(SLOPED)),
      () => (said.composite = cursor.take(COMPOSITE)),
      () => cursor.takeWhole(PLAIN),
      () => cursor.takeWhole(PLAIN),
      total,
      types,
      () => (noun = !!cursor.take(ARMOR)),
    );
    const order = noun
      ? cursor.followedBy(
          () => cursor.maybeBracketed(() => takeSides(cursor, true)),
          () => (
            cursor.mark(':—'),
            cursor.peek()?.kind === 'number' && cursor.peek(1)?.text === '/' && cursor.peek(3)?.text === '/'
          ),
        )
      : undefined;
    if (Array.isArray(order) && order.length > 2) said.order = order;
    else if (order) return undefined;
    const says =
      noun ||
      (said.total !== undefined && said.types) ||
      (field === 'armor' && (said.types ?? said.total ?? said.sloped ?? said.composite) !== undefined);
    return says && new Set(said.types?.map(({ layer }) => layer)).size === (said.types?.length ?? 0) && said;
  },
};
