import { accessories, tireMods, tires } from '@/lib/catalog';
import type { Cursor } from '../text/cursor';
import { itemLexicon, keywords, Lexicon, meanings } from '../text/lexicon';
import type { Production, TiresPhrase, WheelArmorPhrase, WheelPlace } from './phrases';
import { takeFacing } from './places';
import { takeQuantity, takeTimes } from './quantity';
import { atMark, EACH, FAKE, inAnyOrder, takeMaterial, takePoints, takeWholeNumber } from './words';

export const TIRE_NOUN = keywords('tire|wheel|rubber', true);
const TIRE_TYPES = itemLexicon(tires.all, (name) => [name, ...(name === 'Standard' ? ['regular', 'normal'] : [])]);
const TREADS = itemLexicon(tireMods.all, (name) => (name === 'R' ? [] : name === 'OR' ? [name, 'O/R'] : [name]));
const SIZE = keywords('cycle|truck|car');
const SPARE = keywords('spare|matching spare|fifth as a spare|fifth as spare|as a spare|for a spare');
const ON = keywords('on|in|at|the|up|for|over|out|protect|protecting|cover|covering|both|each|every');
const DEPTHS = meanings({ inner: 'inner', outer: 'outer', second: 'second' });
export const ALL_ROUND = keywords(
  'all around|all round|on all wheels|on all 4 wheels|on all 4|on all 4 corners|on both wheels|on all 3 wheels|on all 6 wheels|on all 3|on all 6|on each wheel|on every wheel|front and back|front and rear',
);

type Code = Pick<TiresPhrase, 'type' | 'mods'>;

/** Abbreviations that are run together, in any order: "ORHD", "SBPRR". */
function* codes(left: readonly Code[], written = '', code: Code = { mods: [] }): Generator<[string, Code]> {
  if (written.length > 2) yield [written, code];
  if (code.type) yield [`${written}R`, { ...code, mods: [...code.mods, 'radial'] }];
  for (const next of left) {
    const rest = left.filter((other) => other !== next && !(other.type && next.type));
    const abbr = (next.type ? tires.get(next.type) : tireMods.get(next.mods[0] ?? '')).abbr;
    yield* codes(rest, written + abbr, { type: code.type ?? next.type, mods: [...code.mods, ...next.mods] });
  }
}

const TIRE_CODES = new Lexicon(
  codes([
    ...['heavy-duty', 'puncture-resistant'].map((type) => ({ type, mods: [] })),
    ...['off-road', 'steelbelted', 'fireproof'].map((mod) => ({ mods: [mod] })),
  ]),
);

/** "front", "(back left)" or "on the rear wheels". Says whether there was one. */
function takeWheelPlace(cursor: Cursor, place: WheelPlace): boolean {
  if (cursor.take(ALL_ROUND)) return true;
  const found = cursor.maybeBracketed(() => {
    const own: WheelPlace = {};
    const led = cursor.skip(ON);
    if (led && cursor.peek(-1)?.text === 'the') cursor.word('2');
    const facing = (...wanted: string[]): string | undefined =>
      wanted.find((name) => cursor.attempt(() => takeFacing(cursor) === name));
    const any = inAnyOrder(
      cursor,
      () => !place.end && (own.end = facing('front', 'back') as WheelPlace['end']),
      () => !place.hand && (own.hand = facing('left', 'right') as WheelPlace['hand']),
      () => (own.second = cursor.take(DEPTHS, (depth) => depth === 'second') && true),
      () => cursor.take(DEPTHS) && ((own.inner = cursor.peek(-1)?.text === 'inner'), true),
    );
    if (any && led)
      void (
        cursor.take(TIRE_NOUN) ??
        (cursor.word('ones') ||
          cursor.word('pair') ||
          cursor.followedBy(
            () => cursor.word('2'),
            () => atMark(cursor),
          ))
      );
    else if (any)
      cursor.followedBy(
        () => cursor.take(TIRE_NOUN),
        () => cursor.word('only'),
      );
    return any && own;
  });
  for (const [key, value] of Object.entries(found ?? {}))
    if (value !== undefined) Object.assign(place, { [key]: value });
  return !!found;
}

/** "A guard on every wheel" is not one guard. */
function countOver(cursor: Cursor, from: number, count: number | undefined): number | undefined {
  const isShared = cursor.stream.tokens
    .slice(from, cursor.at)
    .some(({ text }) => /^(?:each|every|both|all)$/.test(text));
  return count === 1 && isShared ? undefined : count;
}

export const tireGroup: Production = {
  needs: [TIRE_NOUN, TIRE_TYPES, TREADS, TIRE_CODES, SPARE],
  read(cursor, field) {
    const from = cursor.at;
    const said: TiresPhrase = { kind: 'tires', mods: [], place: {} };
    // "Front: 2 PR".
    const labelled = takeWheelPlace(cursor, said.place);
    const isNamed =
      labelled &&
      (cursor.sees(TIRE_NOUN) ||
        cursor.peek(1)?.text === 'are' ||
        /^(?:tire|wheel)s?$/.test(cursor.peek(-1)?.text ?? ''));
    if (labelled)
      cursor.attempt(
        () =>
          (cursor.take(TIRE_NOUN) ?? cursor.word('2'), cursor.mark(':—') || cursor.word('are') || cursor.word('is')) &&
          (cursor.word('still'), true),
      );
    else cursor.word('on');
    said.count = takeQuantity(cursor).count;
    let certain = field === 'tires';
    const tread = (): unknown => {
      const found = cursor.take(TREADS, ({ id }) => id !== 'chains' && !said.mods.includes(id));
      certain ||= !!found && (cursor.peek(-1)?.text.endsWith('s') || found.id === 'racing-slick');
      return found && said.mods.push(found.id);
    };
    const type = (): unknown => {
      // "Regular solids".
      if (/^(?:regular|normal|plain)$/.test(cursor.peek()?.text ?? '') && cursor.peek(1)?.text.startsWith('solid'))
        cursor.at += 1;
      const found = said.type ? undefined : cursor.take(TIRE_TYPES);
      certain ||= !!found && /^(?:solid|plasticore|pr)s$/.test(cursor.peek(-1)?.text ?? '');
      return found && (said.type = found.id);
    };
    const code = (): unknown => {
      const found = cursor.takeWhole(TIRE_CODES, (one) => !(one.type && said.type));
      return found && Object.assign(said, { type: said.type ?? found.type, mods: [...said.mods, ...found.mods] });
    };
    const slash = (step: () => unknown) => (): unknown => (
      (!!said.type || said.mods.length > 0) && cursor.mark('/'),
      step()
    );
    const words = [code, type, tread, tread, tread, tread].map(slash);
    inAnyOrder(
      cursor,
      ...words,
      () => cursor.take(SIZE),
      () => (said.spare = cursor.take(SPARE)),
      () => !labelled && takeWheelPlace(cursor, said.place),
    );
    const noun = !!cursor.attempt(() => cursor.take(TIRE_NOUN) && !(cursor.peek()?.text === ':' && !said.type));
    const before = { type: said.type, mods: [...said.mods] };
    if (noun && !cursor.bracketed(() => (cursor.word('all'), inAnyOrder(cursor, ...words))))
      Object.assign(said, before);
    const described = !!said.type || said.mods.length > 0;
    if (!described && !(noun && said.count !== undefined) && !(said.spare && (noun || atMark(cursor))))
      return undefined;
    inAnyOrder(
      cursor,
      () =>
        (cursor.word('with') || cursor.word('and')) &&
        cursor.take(TREADS, ({ id }) => id === 'chains') &&
        said.mods.push('chains'),
      () => said.count === undefined && (said.count = takeTimes(cursor)),
      () => takeWheelPlace(cursor, said.place),
    );
    // "4 solid" or "3 PR", with nothing else that they could describe.
    const counted = !!said.type && (said.count ?? 0) > 1 && (atMark(cursor) || cursor.peek()?.text === 'and');
    const placed = !!said.type && !!said.place.end && ((said.count ?? 0) > 0 || isNamed);
    if (!said.spare) said.count = countOver(cursor, from, said.count);
    return (certain || noun || counted || placed || !!said.spare) && !Number.isNaN(said.count) && said;
  },
};

export const WHEEL_ARMOR = itemLexicon(
  accessories.all.filter(({ hosts }) => hosts.includes('wheel')),
  (name) => [name, name.replace('Armored ', ''), name.replace('Wheelguard', 'WG')],
);
const RETRACTABLE = keywords('retractable');
const PAIRS = keywords('pair');

export const wheelArmor: Production = {
  needs: [WHEEL_ARMOR],
  fields: ['guards', 'hubs'],
  read(cursor, field) {
    const from = cursor.at;
    const said: Omit<WheelArmorPhrase, 'kind' | 'part' | 'forLoneWheel'> = {
      place: {},
      count: takeQuantity(cursor).count,
    };
    const points = (): unknown => said.points === undefined && (said.points = takePoints(cursor));
    const material = (): unknown => !said.material && (said.material = takeMaterial(cursor)?.id);
    const place = (): unknown => takeWheelPlace(cursor, said.place);
    inAnyOrder(
      cursor,
      points,
      material,
      place,
      () => (said.retractable = cursor.take(RETRACTABLE)),
      () => (said.fake = cursor.take(FAKE)),
    );
    const item = cursor.take(WHEEL_ARMOR);
    const implied = field === 'guards' ? 'guard' : field === 'hubs' ? 'hub' : undefined;
    const part = item ? (item.id.endsWith('hub') ? 'hub' : 'guard') : said.points === undefined ? undefined : implied;
    if (!part) return undefined;
    const latePoints = (): number | undefined =>
      cursor.maybeBracketed((bracketed) => {
        if (!bracketed) void (cursor.word('with') || cursor.word('of') || cursor.word('at') || cursor.mark(':—'));
        const value =
          takePoints(cursor) ?? (bracketed && said.count !== undefined ? takeWholeNumber(cursor) : undefined);
        material();
        cursor.take(EACH);
        return value;
      });
    inAnyOrder(
      cursor,
      () => (said.pairs = cursor.take(PAIRS)),
      () => said.points === undefined && (said.points = latePoints()),
      () => said.count === undefined && (said.count = takeTimes(cursor)),
      place,
      () => cursor.take(EACH),
    );
    if (!said.points === !said.fake || Number.isNaN(said.count)) return undefined;
    return {
      kind: 'wheel-armor',
      part,
      forLoneWheel: !!item?.id.startsWith('cycle'),
      ...said,
      count: countOver(cursor, from, said.count),
    };
  },
};
