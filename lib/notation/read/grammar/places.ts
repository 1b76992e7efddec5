/** Sides and mounts. */
import { CORNERS, HALVES, mounts, type Facing, type MountKind } from '@/lib/catalog';
import { MOUNT_KIND_NAMES } from '../../mount-kinds';
import type { Cursor } from '../text/cursor';
import { keywords, Lexicon, meanings, namesOf } from '../text/lexicon';
import type { Production } from './phrases';
import type { MountName, WrittenSpot, WrittenSide } from './pointers';
import { takeNumberOf, takeQuantity } from './quantity';
import { atMark, EACH, inAnyOrder, takeOrdinal, takeSize, THE } from './words';

export const FACING_WORDS = meanings<Facing>({
  front: 'front|forward|forwards|fwd|fore|nose|ahead|fr|F',
  back: 'back|rear|rearward|rearwards|backward|backwards|aft|tail|behind|astern|bk|B',
  left: 'left|lft|driver’s side|driver side|port|L',
  right: 'right|rt|rgt|passenger’s side|passenger side|starboard|R',
  top: 'top|roof|T',
  underbody: 'underbody|under|underside|underneath|beneath|below|bottom|belly|floor|undercarriage|U',
});

export const SEVERAL_SIDES = meanings({
  each: 'each side|either side|per side|a side|each flank|either flank',
  both: 'both sides|sides|flanks|both flanks|side-mounted|side-firing',
  ends: 'each end|both ends|either end',
  corners: 'each corner|all corners|all 4 corners|4 corners',
});
const SIDES_MEANT: Readonly<Record<string, readonly WrittenSide[]>> = {
  each: ['left', 'right'],
  both: ['left', 'right'],
  ends: ['front', 'back'],
  corners: CORNERS,
};
const CORNER_PAIR = keywords('corners|corner mounts');
const AFTER_SIDE = keywords('side|hand side|corner|corner mount|mount|mounted|facing|firing|pointing|end|arc');
const BEFORE_SIDE = keywords(
  'mounted|firing|fires|fire|facing|faces|pointing|points|aimed|covering|covers|cover|guarding|guards|protecting|protects|sitting|sits|sit|to|on|in|at|the|its|up|out|out of|from',
);
const CARRIER = keywords('carrier');

/** A facing that is not the start of an armor figure such as "F20", or of a name such as "L-R". */
export function takeFacing(cursor: Cursor): Facing | undefined {
  if (!cursor.sees(FACING_WORDS)) return undefined;
  const [word, next] = [cursor.peek(), cursor.peek(1)];
  const isLetter = word?.text.length === 1;
  if (isLetter && ((next?.kind === 'number' && next.start === word.end) || cursor.phraseLength() > 1)) return undefined;
  return next?.text === 'speed' ? undefined : cursor.take(FACING_WORDS);
}

const SIDE_PAIRS: readonly WrittenSide[] = [
  ...CORNERS,
  ...(['left', 'right', 'top', 'underbody'] as const).flatMap((facing) =>
    HALVES.map((half) => `${facing}-${half}` as const),
  ),
];

export function takeSide(cursor: Cursor): WrittenSide | undefined {
  // Combat Garage says "carrier back" for the back of a ten-wheeler's carrier.
  const first = takeFacing(cursor) ?? cursor.attempt(() => cursor.take(CARRIER) && takeFacing(cursor));
  if (!first) return undefined;
  const pair = cursor.attempt(() => {
    const second = takeFacing(cursor);
    return SIDE_PAIRS.find((side) => side === `${first}-${second}`);
  });
  cursor.repeat(() => cursor.takeWhole(AFTER_SIDE));
  return pair ?? first;
}

export const MOUNT_KINDS = new Lexicon<MountKind>(
  [
    ...Object.entries(MOUNT_KIND_NAMES).map(([kind, name]) => [name, kind as MountKind] as const),
    // Each catalog name without its size: "sponson turret", "external weapon pod", "REWP".
    ...mounts.all
      .filter(({ popUp }) => !popUp)
      .flatMap((mount) => namesOf(mount).map((name) => [name.replace(/^\w+-space /i, ''), mount.kind] as const)),
    ['pod', 'pod'],
    ['weapon pod', 'pod'],
  ],
  true,
);
export const POP_UP = keywords('pop-up');
const UNIVERSAL = keywords('universal|UM', true);
const EMPTY = keywords('empty');
const INSIDE = keywords('in|on|inside|within|mounted in|mounted on|housed in|sitting in|sits in|up in');
/** Only beside a size, as alone they do not say which. */
const BULK = keywords('small|little|big|large');
const MOUNT_NOUN = keywords('mount|mounted');

export function takeMount(cursor: Cursor): MountName | undefined {
  return cursor.attempt(() => {
    const said: { holds?: number; side?: Facing; popUp?: boolean; universal?: boolean; empty?: boolean } = {};
    const size = (): unknown =>
      said.holds === undefined && (said.holds = cursor.maybeBracketed(() => takeSize(cursor)));
    const emptiness = (): unknown => !said.empty && (said.empty = cursor.maybeBracketed(() => cursor.take(EMPTY)));
    inAnyOrder(
      cursor,
      () => cursor.take(BULK) && size(),
      size,
      emptiness,
      () => (said.popUp = cursor.take(POP_UP)),
      () => (said.universal = cursor.take(UNIVERSAL)),
      () => (said.side = takeFacing(cursor)) && (cursor.take(MOUNT_NOUN) ?? true),
    );
    const kind = cursor.take(MOUNT_KINDS) ?? (said.popUp ? 'turret' : undefined);
    if (!kind) return undefined;
    cursor.take(MOUNT_NOUN);
    if (cursor.peek()?.text === '(') inAnyOrder(cursor, size, emptiness);

    const { holds, side: first, popUp = false, universal = false, empty = false } = said;
    const models = mounts.all.filter((model) => model.kind === kind && !!model.popUp === popUp);
    const usual = models[0]?.sides;
    if (!usual || (holds !== undefined && !models.some((model) => model.holds === holds))) return undefined;
    if (first && !usual.includes(first)) return undefined;
    const written = first ? [first] : takeSidesOfMount(cursor);
    const sides = written ?? (usual.includes('top') ? ['top' as const] : usual);
    return { kind, popUp, holds, universal, empty, sides, ordinal: takeOrdinal(cursor) };
  });
}

function takeSidesOfMount(cursor: Cursor): WrittenSide[] | undefined {
  return cursor.attempt(() => {
    const spots = takeSpots(cursor, false);
    return spots?.every(({ count = 1 }) => count === 1) && spots.flatMap(({ side }) => side ?? []);
  });
}

/** "in turret", "on a rocket platform". */
export function takeInside<Result>(cursor: Cursor, what: (cursor: Cursor) => Result | undefined): Result | undefined {
  if (!cursor.sees(INSIDE)) return undefined;
  return cursor.attempt(() => {
    cursor.take(INSIDE);
    cursor.take(THE);
    return what(cursor);
  });
}

export const mount: Production = {
  needs: [MOUNT_KINDS, POP_UP],
  read(cursor) {
    const { count, determiner } = takeQuantity(cursor);
    const name = takeMount(cursor);
    return (
      name &&
      determiner !== 'another' &&
      (count ?? name.sides.length) === name.sides.length && { kind: 'mount', mount: name, count }
    );
  },
};

const THE_OTHER = keywords(
  'the other|the other one|another|another one|the third|the fourth|the fifth|the last|the last one',
);
const ENDS_PLACE =
  /^(?:and|or|with|each|linked|in|on|together|for|loaded|respectively|to|all|both|as|plus|are|is|there)$/;

/** Whether a list of places could end here. It tells "MG left and right" from "MG left and rear spoiler". */
function atListEnd(cursor: Cursor): boolean {
  const next = cursor.peek();
  return atMark(cursor) || next?.kind === 'number' || ENDS_PLACE.test(next?.text ?? '');
}

interface Listed {
  readonly spots: readonly WrittenSpot[];
  /** Its count is for each spot, and for those that follow with none. */
  readonly each: boolean;
}

function takePlace(cursor: Cursor, inMounts: boolean): { spots: WrittenSpot[]; each?: boolean } | undefined {
  const name = inMounts ? (takeInside(cursor, takeMount) ?? takeMount(cursor)) : undefined;
  if (name) return { spots: name.sides.map((side) => ({ mount: { ...name, sides: [side] } })) };
  cursor.skip(BEFORE_SIDE);
  const several = cursor.take(SEVERAL_SIDES);
  if (several) return { spots: (SIDES_MEANT[several] ?? []).map((side) => ({ side })), each: several === 'each' };
  const corners = cursor.attempt(() => {
    const each = !!cursor.take(EACH);
    const end = cursor.take(FACING_WORDS, (facing) => facing === 'front' || facing === 'back');
    const named = each ? cursor.word('corner') : cursor.take(CORNER_PAIR);
    return end && named && { spots: CORNERS.filter((side) => side.startsWith(end)).map((side) => ({ side })), each };
  });
  const side = corners ? undefined : takeSide(cursor);
  return corners ?? (side && { spots: [{ side }] });
}

/** "front", "2 left", "one each on the sides" or "the other in a turret". */
function takeListed(cursor: Cursor, inMounts: boolean): Listed | undefined {
  const other = cursor.take(THE_OTHER);
  const count =
    cursor.attempt(() => (cursor.peek(1)?.text === 'pair' && cursor.word('a'), takeNumberOf(cursor)))?.count ??
    (other && 1);
  const saysEach =
    cursor.peek(1)?.text !== 'side' &&
    !/^(?:corner|end|flank)$/.test(cursor.peek(2)?.text ?? '') &&
    !!cursor.takeWhole(EACH);
  const linked = (count ?? 0) > 1 && cursor.word('linked');
  const place = takePlace(cursor, inMounts);
  if (!place) return undefined;
  const each = saysEach || !!place.each;
  const share = count === undefined || each || count === 1 ? count : count / place.spots.length;
  if (share !== undefined && !Number.isInteger(share)) return undefined;
  return { spots: place.spots.map((spot) => ({ ...spot, count: share, ...(linked && { linked }) })), each };
}

/** A list of places, and whether it says "each". In brackets, commas part them too. */
export function takeSpread(cursor: Cursor, inMounts = true): Listed | undefined {
  // "MG another back" places no MG.
  if (
    !cursor.peek() ||
    (cursor.peek()?.text === 'another' && cursor.peek(-1)?.kind === 'word' && cursor.peek(-1)?.text !== 'and')
  )
    return undefined;
  return cursor.maybeBracketed((bracketed) => {
    let [taken, wasCounted] = [0, false];
    const next = (): Listed | undefined => {
      const listed = takeListed(cursor, inMounts);
      wasCounted = listed?.spots[0]?.count !== undefined;
      return taken++ === 0 || atListEnd(cursor) ? listed : undefined;
    };
    const counts = (): boolean => (cursor.peek()?.kind === 'number' && wasCounted) || (bracketed && !atMark(cursor));
    const list = cursor.list(next, () => cursor.joiner(bracketed ? ',/;+' : '/+') || counts());
    const spots: WrittenSpot[] = [];
    let shared: Listed | undefined;
    for (const listed of list) {
      const counted = listed.spots[0]?.count !== undefined;
      // "2 left and right" could be two or four.
      if (!counted && shared && !shared.each && shared.spots[0]?.count !== 1) return undefined;
      if (counted) shared = listed;
      spots.push(...listed.spots.map((spot) => ({ ...spot, count: spot.count ?? shared?.spots[0]?.count })));
    }
    return spots.length > 0 && { spots, each: list.some(({ each }) => each) };
  });
}

export function takeSpots(cursor: Cursor, inMounts = true): readonly WrittenSpot[] | undefined {
  return takeSpread(cursor, inMounts)?.spots;
}

/** Sides before a name, as in "front and rear bumper triggers". */
export function takeLeadingSides(cursor: Cursor): WrittenSpot[] | undefined {
  const several = cursor.take(SEVERAL_SIDES, (meaning) => meaning === 'both');
  const sides = several
    ? SIDES_MEANT.both
    : cursor.list(
        () => takeSide(cursor),
        () => cursor.joiner('/'),
      );
  return sides?.length ? sides.map((side) => ({ side })) : undefined;
}
