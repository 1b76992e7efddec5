import { accessories, tireMods, tires, type Tire } from '@/lib/catalog';
import type { TireChoice } from '@/lib/design/schema';
import { Cursor } from '../cursor';
import type { WheelPlace } from '../draft';
import { itemLexicon, keywords, meanings } from '../lexicon';
import {
  AND,
  EACH,
  endsClause,
  takeBracketedCount,
  takeCount,
  takeFacing,
  takeGap,
  takeMaterial,
  takePoints,
  takeTimes,
  WITH,
} from './common';
import type { Production } from './production';

export const TIRE_NOUN = keywords('tire|wheel');
const TIRE_TYPES = itemLexicon(tires.all);
const TREADS = itemLexicon(tireMods.all, (name) => (name === 'R' ? [] : [name]));
const RADIAL_SHORTHAND = keywords('PRR');
const SIZE = keywords('cycle|truck');
const SPARE = keywords('spare');
const ON = keywords('on|in|at|the');
const INNER = meanings({ inner: 'inner', outer: 'outer', second: 'second' });
const ALL_ROUND = keywords('all around|all round|on all wheels|on all 4 wheels|on each wheel|on every wheel');

function takeWheelPlace(cursor: Cursor): WheelPlace {
  const place = cursor.maybeBracketed(() => {
    cursor.repeat(() => cursor.take(ON));
    const found: WheelPlace = {};
    const parts = cursor.repeat(() => {
      const depth = cursor.take(INNER);
      const facing = depth ? undefined : takeFacing(cursor);
      if (depth === 'second') found.second = true;
      else if (depth) found.inner = depth === 'inner';
      else if ((facing === 'front' || facing === 'back') && !found.end) found.end = facing;
      else if ((facing === 'left' || facing === 'right') && !found.hand) found.hand = facing;
      else return false;
      return true;
    });
    return parts.length > 0 && found;
  });
  cursor.take(ALL_ROUND);
  return place ?? {};
}

/** The words of a tire, in any order. It is certainly one if it says "tires", "radials", "solids" or "slick". */
function takeTire(cursor: Cursor): { tire: TireChoice; certain: boolean; typed: boolean } | undefined {
  let type: Tire | undefined;
  let certain = false;
  const mods: string[] = [];
  const parts = cursor.repeat(() => {
    if (cursor.take(SIZE)) return true;
    if (!type && cursor.take(RADIAL_SHORTHAND)) return mods.push('radial') && (type = tires.get('puncture-resistant'));
    const base = type ? undefined : cursor.take(TIRE_TYPES);
    const tread = base ? undefined : cursor.take(TREADS, ({ id }) => id !== 'chains');
    type ??= base;
    if (tread) mods.push(tread.id);
    certain ||=
      !!(base ?? tread) &&
      (/(?:solid|radial|plasticore|belt)s$/.test(cursor.peek(-1)?.text ?? '') || tread?.id === 'racing-slick');
    return base ?? tread;
  });
  const noun = cursor.take(TIRE_NOUN);
  if (parts.length === 0 && !noun) return undefined;
  const chains = cursor.repeat(
    () => (cursor.take(WITH) ?? cursor.take(AND)) && cursor.take(TREADS, ({ id }) => id === 'chains')?.id,
  );
  return {
    tire: { item: type?.id ?? 'standard', mods: [...mods, ...chains] },
    certain: certain || !!noun,
    typed: !!type,
  };
}

export const tireGroup: Production = (cursor, state) => {
  const { unit, draft } = state;
  const early = takeWheelPlace(cursor);
  // "Tires: Front: 2 PR; Rear: 2 solid" labels the second group by its end alone.
  const heading = cursor.attempt(() => cursor.take(TIRE_NOUN) && (takeGap(cursor) || cursor.sees(TIRE_TYPES)));
  const labelledEnd = heading ? takeWheelPlace(cursor) : early;
  const labelled = (labelledEnd.end && cursor.mark(':')) || heading;
  const counted = takeCount(cursor);
  const spare = cursor.take(SPARE);
  const middle = spare ? {} : takeWheelPlace(cursor);
  const phrase = takeTire(cursor);
  // "4 solid" or "3 PRs", with nothing else that they could describe.
  const bare =
    phrase?.typed && (spare || ((counted ?? 0) > 1 && state.subject?.type !== 'weapon' && endsClause(cursor)));
  if (!phrase || !(phrase.certain || labelled || bare)) return undefined;
  let count = counted ?? takeTimes(cursor) ?? takeBracketedCount(cursor);
  const { tire } = phrase;
  if (spare) return (span) => unit.fittings.push({ item: 'spare-tire', count: count ?? 1, tire, span });
  if (!phrase.typed && tire.mods.length === 0 && count === undefined) return undefined;
  const place = { ...early, ...labelledEnd, ...middle, ...takeWheelPlace(cursor) };
  count ??= takeTimes(cursor);
  return (span) => {
    if (!phrase.typed) draft.assumptions.push('Tires of no stated type are read as standard.');
    unit.tires.push({ span, count, place, tire });
    state.subject = undefined;
  };
};

const WHEEL_ARMOR = itemLexicon(
  accessories.all.filter(({ hosts }) => hosts.includes('wheel')),
  (name) => [name, name.replace('Armored ', '')],
);
const RETRACTABLE = keywords('retractable');
const PAIRS = keywords('pair');

export const wheelArmor: Production = (cursor, state) => {
  const counted = takeCount(cursor);
  const early = takePoints(cursor);
  const middle = takeWheelPlace(cursor);
  const material = takeMaterial(cursor);
  const retractable = cursor.take(RETRACTABLE);
  const item = cursor.take(WHEEL_ARMOR);
  if (!item) return undefined;
  const pairs = !!cursor.take(PAIRS);
  const count = counted ?? takeTimes(cursor);
  const place = { ...middle, ...takeWheelPlace(cursor) };
  // "On the front wheels".
  if (place.end)
    cursor.followedBy(
      () => cursor.take(TIRE_NOUN),
      () => endsClause(cursor) && cursor.peek(-1)?.breaks === 0,
    );
  const points =
    early ??
    cursor.maybeBracketed((bracketed) => {
      if (!bracketed && !cursor.take(WITH)) cursor.mark(':—');
      const late = takePoints(cursor);
      cursor.take(EACH);
      return late;
    });
  if (!points) return undefined;
  const kind = item.id.endsWith('hub') ? 'hub' : 'guard';
  return (span) => {
    const { unit } = state;
    unit.wheelArmor.push({
      span,
      count,
      place,
      kind,
      forLoneWheel: item.id.startsWith('cycle'),
      pairs,
      points,
      material: material?.id,
    });
    const ends = place.end ? [place.end] : count === 2 ? (['front'] as const) : (['front', 'back'] as const);
    for (const side of retractable ? ends : [])
      unit.fittings.push({ item: 'retractable-wheelguards', count: 1, side, span });
    state.subject = undefined;
  };
};
