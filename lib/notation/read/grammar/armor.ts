import {
  armorLocationsOf,
  FACINGS,
  HALVES,
  isBed,
  type ArmorLayer,
  type ArmorLocation,
  type Facing,
} from '@/lib/catalog';
import { Cursor } from '../cursor';
import { keywords, Lexicon, meanings } from '../lexicon';
import { TOTAL } from './armor-types';
import { AND, ARMOR, BOTH_SIDES, endsClause, FACING_WORDS, POINTS, POUNDS, takePoints, wholeIn } from './common';
import type { Action, Production, State } from './production';

const ALL_ROUND = keywords(
  'all around|all round|all sides|everywhere|each location|all locations|all facings|each facing|every location',
);

/** "20", or "6/5" for two layers. */
function takeFigures(cursor: Cursor): number[] {
  const figures = cursor.list(
    () => wholeIn(cursor.number(), 0, Number.MAX_SAFE_INTEGER),
    () => cursor.mark('/'),
  );
  if (figures.length > 0) cursor.take(POINTS);
  return figures;
}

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

/** "Lt" reaches us as "light". These mean sides only in the armor list. */
const SHORT_FACINGS = meanings<Facing>({
  front: 'fr|frt',
  back: 'bk',
  left: 'light|lft',
  right: 'rgt',
  top: 'tp',
  underbody: 'un|und|bot|btm',
});
const SHORT_SIDES = keywords('S');

function takeFacings(cursor: Cursor, { unit, section }: State): ArmorLocation[] {
  if (cursor.take(ALL_ROUND)) return armorLocationsOf(unit.body).filter((location) => !isBed(location));
  const listing = section === 'armor';
  const one = (): ArmorLocation[] | ArmorLocation | undefined =>
    cursor.take(BOTH_SIDES) || (listing && cursor.take(SHORT_SIDES))
      ? ['left', 'right']
      : (cursor.take(SIDE_THEN_HALF) ??
        (listing && unit.body.halves ? cursor.take(HALF_THEN_SIDE) : undefined) ??
        cursor.take(FACING_WORDS) ??
        (listing ? cursor.take(SHORT_FACINGS) : undefined));
  return cursor.list(one, () => cursor.joiner('/')).flat();
}

const NO_ARMOR = keywords('no armor|unarmored');

export const noArmor: Production = (cursor, { unit }) => cursor.take(NO_ARMOR) && (() => (unit.armor.total ??= 0));

const BEDS = meanings({ bed: 'bed|lower bed', 'upper-bed': 'upper bed' });

/** "Bed 25", "bed back 6" or "Upper Bed F 26, B 26". */
export const bedArmor: Production = (cursor, state) => {
  const bed = state.section === 'armor' ? cursor.take(BEDS) : undefined;
  if (!bed) return undefined;
  const half = (): Action | undefined => {
    const isBack = cursor.take(FACING_WORDS, (facing) => facing === 'front' || facing === 'back') === 'back';
    cursor.mark(':');
    return record(state, [isBack ? `${bed}-back` : bed], takeFigures(cursor));
  };
  const first = half();
  const second =
    first && cursor.attempt(() => cursor.joiner(',;') && cursor.fork().take(FACING_WORDS) === 'back' && half());
  return first && ((span) => [first, second].forEach((action) => action?.(span)));
};

/** A scanner's "RI2" or "B1O". */
function takeMisscanned(cursor: Cursor): { facing: Facing; figure: number } | undefined {
  const [word, digits] = [cursor.peek(), cursor.peek(1)];
  if (!word || !/^[frlbtu][il]$/.test(word.text) || digits?.kind !== 'number' || digits.start !== word.end)
    return undefined;
  const facing = FACINGS.find((name) => name.startsWith(word.text.charAt(0)));
  cursor.at += 2;
  return facing && { facing, figure: Number(`1${digits.text}`) };
}

function record(state: State, facings: readonly ArmorLocation[], figures: readonly number[]): Action | undefined {
  const { armor } = state.unit;
  const layers: ArmorLayer[] =
    figures.length === 2
      ? armor.layers.length === 2
        ? armor.layers
        : ['metal', 'plastic']
      : armor.layers.length === 1
        ? armor.layers
        : ['plastic'];
  const taken = facings.some((facing) => layers.some((layer) => armor.points[facing]?.[layer] !== undefined));
  if (facings.length === 0 || figures.length !== layers.length || taken) return undefined;
  return () => {
    for (const facing of facings) layers.forEach((layer, at) => ((armor.points[facing] ??= {})[layer] = figures[at]));
    state.section = 'armor';
    state.subject = undefined;
  };
}

const SIDE_NOUN = keywords('side|armor');
const ON = keywords('on|in|at|to|the');

/** "F20", "Front: 20", "F(20)" or "left and right 6/5". */
export const sideThenFigure: Production = (cursor, state) => {
  const first = cursor.peek();
  const scanned = state.section === 'armor' && !state.unit.body.halves ? takeMisscanned(cursor) : undefined;
  if (scanned) {
    const action = record(state, [scanned.facing], [scanned.figure]);
    return (
      action &&
      ((span) => {
        state.draft.assumptions.push(
          `The ${scanned.facing} armor has a letter for a digit, and is read as ${scanned.figure}.`,
        );
        action(span);
      })
    );
  }
  const facings = takeFacings(cursor, state);
  const named = cursor.repeat(() => cursor.take(SIDE_NOUN)).length > 0 && cursor.peek(-1)?.text === 'armor';
  const glued = first?.text.length === 1 && cursor.peek()?.start === first.end;
  if (facings.length === 0 || !(state.section === 'armor' || glued || named)) return undefined;
  cursor.repeat(() => cursor.mark(':—'));
  const bracketed = cursor.mark('(');
  const figures = takeFigures(cursor);
  return (!bracketed || cursor.mark(')')) && record(state, facings, figures);
};

/** "30 points of armor front and back". */
function takeArmorInProse(cursor: Cursor, state: State): Action | undefined {
  const points = takePoints(cursor);
  if (points === undefined || !cursor.take(ARMOR)) return undefined;
  cursor.repeat(() => cursor.take(ON));
  const facings = takeFacings(cursor, state);
  // In "90 points of armor F20" the side has a figure of its own.
  return endsClause(cursor) || cursor.sees(AND) ? record(state, facings, [points]) : undefined;
}

/** "20 front", "15 points on each side", or a bare "20/15/15/20/10/10" in the rulebook's order. */
export const figureThenSide: Production = (cursor, state) => {
  const prose = cursor.attempt(() => takeArmorInProse(cursor, state));
  if (prose || state.section !== 'armor') return prose;
  const total = cursor.followedBy(
    () => cursor.measure(POINTS),
    () =>
      cursor.take(TOTAL) ||
      cursor.peek()?.text === ')' ||
      (cursor.peek()?.text === ';' && Object.keys(state.unit.armor.points).length === 0),
  );
  if (total !== undefined) return () => (state.unit.armor.total = total);
  const figures = takeFigures(cursor);
  // "750 lb" is a weight, and not the left back.
  if (cursor.sees(POUNDS)) return undefined;
  const order = armorLocationsOf(state.unit.body);
  cursor.repeat(() => cursor.take(ON));
  const facings = figures.length > 0 ? takeFacings(cursor, state) : [];
  if (facings.length > 0) {
    cursor.take(SIDE_NOUN);
    return cursor.peek()?.kind === 'number' && cursor.peek()?.start === cursor.peek(-1)?.end
      ? undefined
      : record(state, facings, figures);
  }
  const actions = order.map((facing, at) => record(state, [facing], figures.slice(at, at + 1)));
  if (figures.length !== order.length || actions.includes(undefined)) return undefined;
  return (span) => {
    state.draft.assumptions.push(`Armor with no side letters is read in the rulebook's order: ${order.join(', ')}.`);
    for (const action of actions) action?.(span);
  };
};
