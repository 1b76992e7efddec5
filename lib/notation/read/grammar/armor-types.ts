import { ARMOR_LOCATIONS, type ArmorType } from '@/lib/catalog';
import { Cursor } from '../cursor';
import { keywords } from '../lexicon';
import { ARMOR, endsClause, FACING_WORDS, OF, POINTS, takeGap, takeMaterial } from './common';
import type { Production } from './production';

const SLOPED = keywords('sloped');
const COMPOSITE = keywords('composite|M/P');
const BOX = keywords('box');
const OVER = keywords('over');
export const TOTAL = keywords('total');

function takeTypes(cursor: Cursor): ArmorType[] {
  return cursor.list(
    () => takeMaterial(cursor),
    () => cursor.mark('/') || cursor.take(OVER),
  );
}

/** "Sloped FP armor:", "170 pts. metal/plastic armor" or "Armor: fireproof". */
export const armorHeading: Production = (cursor, state) => {
  let [total, sloped, composite, types]: [number | undefined, boolean, boolean, ArmorType[]] = [
    undefined,
    false,
    false,
    [],
  ];
  const takeWords = (): unknown =>
    cursor.repeat(() => {
      if (cursor.take(BOX)) return true;
      if (cursor.take(SLOPED)) return (sloped = true);
      if (cursor.take(COMPOSITE)) return (composite = true);
      if (total === undefined && (total = cursor.measure(POINTS)) !== undefined)
        return cursor.take(OF) ?? cursor.take(TOTAL) ?? true;
      return types.length === 0 && (types = takeTypes(cursor)).length > 0;
    });
  takeWords();
  if (!cursor.take(ARMOR)) return undefined;
  cursor.attempt(() => {
    takeGap(cursor);
    cursor.mark('(');
    const from = cursor.at;
    takeWords();
    // "Armor: 20 pts. front" is a side, and "armor, 10-pt. wheelguards" another part.
    const next = cursor.peek();
    const ends =
      next?.kind !== 'word' ||
      cursor.take(ARMOR) ||
      (cursor.sees(FACING_WORDS) &&
        cursor.peek(1)?.kind !== 'word' &&
        !/^points?$/.test(cursor.peek(-1)?.text ?? '')) ||
      next.text.length === 1;
    if (cursor.at > from && ends) return true;
    if (cursor.at > from && /^points?$/.test(cursor.peek(-1)?.text ?? '')) total = undefined;
    return undefined;
  });
  if (new Set(types.map(({ layer }) => layer)).size < types.length) return undefined;
  return () => {
    const { armor, implied } = state.unit;
    for (const { layer, id } of types) armor.types[layer] = id;
    armor.layers =
      composite && types.length < 2
        ? ['metal', 'plastic']
        : types.length > 0
          ? types.map(({ layer }) => layer)
          : armor.layers;
    armor.total ??= total;
    if (sloped) implied.push('sloped-armor');
    state.section = 'armor';
    state.subject = undefined;
  };
};

/** "F20 R10 … (fireproof)": the type comes after figures that were taken for plain plastic, or for metal over it. */
export const lateArmorTypes: Production = (cursor, { section, unit: { armor } }) => {
  const sides = Object.values(armor.points);
  const types = section === 'armor' && armor.layers.length === 0 && sides.length > 1 ? takeTypes(cursor) : [];
  const written = sides.some(({ metal }) => metal !== undefined)
    ? (['metal', 'plastic'] as const)
    : (['plastic'] as const);
  const layers = types.map(({ layer }) => layer);
  if (new Set(layers).size !== written.length || !(endsClause(cursor) || cursor.peek()?.text === ')')) return undefined;
  return () => {
    for (const { layer, id } of types) armor.types[layer] = id;
    armor.layers = layers;
    for (const location of ARMOR_LOCATIONS) {
      const figures = armor.points[location];
      if (figures)
        armor.points[location] = Object.fromEntries(
          layers.map((layer, at) => [layer, figures[written[at] ?? layer] ?? 0]),
        );
    }
  };
};
