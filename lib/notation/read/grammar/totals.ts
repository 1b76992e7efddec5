import { Cursor } from '../cursor';
import type { Stated } from '../draft';
import { keywords, meanings } from '../lexicon';
import { AND, endsClause, MPH, OF, POUNDS, SPACES, takeGap } from './common';
import { IGNORE, type Action, type Production } from './production';
import { WEAPONS } from './weapons';

const LABELS = meanings({
  acceleration: 'acceleration|accelerates at',
  topSpeed: 'top speed|max speed|maximum speed|TS|top|speed',
  hc: 'HC|handling class|handling',
  weight: 'weight|total weight|weighs|weighing',
  cost: 'cost|total cost|price|total price|costs|costing',
});
const IS = keywords('is|of');
const PER_TURN = keywords('/turn|per turn');
const DOLLARS = keywords('dollars');
const TOTALS = keywords('total|grand total');
const LOAD = meanings({ loaded: 'with cargo|loaded|fully loaded|at full load', empty: 'without cargo|unloaded|empty' });
const CONDITION = keywords('with|over|above|at|@|OR|off-road');
const MOST_ASIDE_TOKENS = 40;

/** Steps over brackets that only qualify a figure, such as "(4 @60mph)". Brackets that name a weapon are more than that. */
function skipQualifier(cursor: Cursor): boolean {
  return !!cursor.attempt(() => {
    if (!cursor.mark('(')) return undefined;
    for (let [depth, steps] = [1, 0]; steps < MOST_ASIDE_TOKENS && cursor.peek(); steps += 1) {
      if (cursor.sees(WEAPONS)) return undefined;
      if (cursor.mark('(')) depth += 1;
      else if (!cursor.mark(')')) cursor.at += 1;
      else if (--depth === 0) return true;
    }
    return undefined;
  });
}

/** "+20 w/Overdrive", "+1 over 60 mph". */
function skipBonus(cursor: Cursor): boolean {
  return !!cursor.attempt(() => {
    if (!cursor.mark('+') || cursor.number() === undefined || !cursor.take(CONDITION)) return undefined;
    return cursor.measure(MPH) ?? (cursor.peek()?.kind === 'word' && ++cursor.at);
  });
}

function state(stated: Stated, field: keyof Stated, value: number): void {
  // A list may price each item, and the total is then the largest.
  stated[field] =
    field === 'cost' || field === 'weight' ? Math.max(stated[field] ?? 0, value) : (stated[field] ?? value);
}

function startsWithFigure(cursor: Cursor): boolean {
  const next = cursor.peek(1);
  return next !== undefined && (next.kind === 'number' || /^(\+|x|@|or|offroad|off|with)$/.test(next.text));
}

export const labelledFigure: Production = (cursor, current) => {
  const field = cursor.take(LABELS);
  if (!field) return undefined;
  if (!cursor.take(IS)) takeGap(cursor);
  cursor.mark('$');
  const value = cursor.number();
  if (value === undefined) return undefined;
  cursor.attempt(() => cursor.mark('/') && cursor.number());
  cursor.take(field === 'weight' ? POUNDS : field === 'cost' ? DOLLARS : MPH);
  cursor.take(PER_TURN);
  cursor.repeat(() => (startsWithFigure(cursor) && skipQualifier(cursor)) || skipBonus(cursor));
  const load = cursor.take(LOAD);
  return () => {
    if (load !== 'loaded' || field === 'cost' || field === 'weight') state(current.unit.stated, field, value);
    current.subject = current.section = undefined;
  };
};

const OF_CARGO = keywords('cargo|of cargo|for cargo|cargo capacity');
const OTHER_UNITS = keywords('space|space used|cargo space|DP|mpg|miles|power factors|PF');

/** "$14,600", "6,600 lbs.", or a bare weight just before the price. */
export const bareFigure: Production = (cursor, current) => {
  const { stated } = current.unit;
  const ofAnItem = current.subject !== undefined && current.depth > 0;
  const noting = (field: keyof Stated, value: number): Action =>
    ofAnItem ? IGNORE : () => state(stated, field, value);
  const cost =
    cursor.attempt(() => cursor.mark('$') && cursor.number()) ??
    cursor.measure(DOLLARS) ??
    cursor.followedBy(
      () => cursor.number(),
      () => cursor.mark('$') && cursor.peek()?.kind !== 'number',
    );
  if (cost !== undefined) return noting('cost', cost);
  const weight =
    cursor.measure(POUNDS) ??
    cursor.followedBy(
      () => cursor.number(),
      () => cursor.mark('#') && endsClause(cursor),
    );
  if (weight !== undefined)
    return cursor.followedBy(
      () => cursor.peek()?.breaks === 0 && cursor.take(OF_CARGO),
      () => endsClause(cursor),
    )
      ? IGNORE
      : noting('weight', weight);
  if (cursor.measure(OTHER_UNITS) !== undefined) return IGNORE;
  const speed = cursor.measure(MPH);
  if (speed !== undefined) return cursor.take(LABELS, (field) => field === 'topSpeed') && noting('topSpeed', speed);
  const bare = cursor.number();
  return (
    bare !== undefined &&
    bare > 100 &&
    cursor.peek(1)?.text === '$' &&
    cursor.peek()?.kind === 'mark' &&
    noting('weight', bare)
  );
};

/** A spreadsheet's last row: cost, weight and perhaps spaces. */
export const totalsRow: Production = (cursor, { unit }) => {
  if (!cursor.take(TOTALS)) return undefined;
  const cells = cursor.repeat(() => {
    if (cursor.repeat(() => cursor.mark(':')).length === 0) return undefined;
    const [dollars, value, pounds] = [cursor.mark('$'), cursor.number(), cursor.take(POUNDS)];
    return value !== undefined && { value, dollars, pounds };
  });
  const cost = cells.find(({ dollars }) => dollars) ?? cells.find(({ pounds }) => !pounds);
  const weight = cells.find(({ pounds }) => pounds) ?? cells.find((cell) => cell !== cost);
  return () => Object.assign(unit.stated, cost && { cost: cost.value }, weight && { weight: weight.value });
};

const DIVISION = keywords('division');

/** The person checking chooses the division. The text's own is pointed out where it differs. */
export const division: Production = (cursor, { draft }) => {
  if (!cursor.take(DIVISION)) return undefined;
  cursor.mark(':');
  const named = cursor.number();
  return named !== undefined && (() => (draft.division = named));
};

const GARAGE_FIGURES = keywords('Combat Garage figures');

export const disputedFigures: Production = (cursor, { draft }) =>
  cursor.take(GARAGE_FIGURES) && (() => (draft.disputedFigures = true));

const SPARE_CAPACITY = keywords(
  'cargo|cargo capacity|overall cargo|gear allocation|spare capacity|range|max load|max trailer weight|max carrier weight|tow capacity|max weight|spaces|spaces used',
);
const RESERVED = keywords('reserved cargo');

/** What is left over is not carried, so it is passed over. Cargo that the designer reserves is kept. */
export const capacity: Production = (cursor, { draft }) => {
  const reserved = cursor.take(RESERVED);
  if (!reserved && !cursor.take(SPARE_CAPACITY)) return undefined;
  if (!cursor.take(OF)) cursor.mark(':');
  if (!reserved && skipQualifier(cursor)) return IGNORE;
  const bracketed = cursor.mark('(');
  const found: { weight?: number; spaces?: number } = {};
  const amount = (): number | undefined =>
    cursor.attempt(() => found.weight === undefined && (found.weight = cursor.measure(POUNDS))) ??
    cursor.attempt(() => found.spaces === undefined && (found.spaces = cursor.measure(SPACES)));
  const amounts = cursor.list(amount, () => cursor.mark(',') || cursor.take(AND));
  if (reserved)
    return (
      (!bracketed || cursor.mark(')')) &&
      (() => (draft.reservedCargo = { weight: found.weight ?? 0, spaces: found.spaces ?? 0 }))
    );
  if (amounts.length > 0) return IGNORE;
  const figures = cursor.list(
    () => cursor.number(),
    () => cursor.mark('/') || cursor.take(OF),
  );
  cursor.take(OTHER_UNITS);
  return figures.length > 0 && IGNORE;
};
