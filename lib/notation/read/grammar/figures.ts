/** Printed totals, and other figures that describe a vehicle without adding to it. */
import type { Cursor } from '../text/cursor';
import { keywords, meanings } from '../text/lexicon';
import { DAMAGE_POINTS } from './fittings';
import type { FigurePhrase, Production } from './phrases';
import type { Reference } from './pointers';
import { takeReference } from './references';
import { atMark, EACH, inAnyOrder, MPH, POUNDS, SPACES, THE } from './words';

export const FIGURE_LABELS = meanings({
  acceleration: 'acceleration|accelerates|accelerating',
  topSpeed: 'top speed|max speed|maximum speed|TS|top|speed|tops out|topping out|does',
  hc: 'HC|handling class|handling|handles',
  weight:
    'weight|total weight|weighs|weighing|weighs in|weighing in|curb weight|kerb weight|final weight|gross weight|tips the scales|all-up weight',
  cost: 'cost|total cost|price|total price|costs|costing|priced|final cost|list price|retail|suggested retail|retail price|MSRP|asking price|price tag|sticker price|retails|sells|yours|can be yours|value|bill|spent|total spent',
  total:
    'total|totals|grand total|in total|all in|all told|altogether|totalling|totaling|comes to|comes in|coming in|coming to|all for|adds up to|works out|comes out|came to|came out|came in|ends up|I get|I got|I make it|I make that|should be|it all comes to',
  other:
    'limit|budget|cap|under the|within the|range|max load|maximum load|max weight|weight limit|max trailer weight|max carrier weight|tow capacity|spaces|spaces used|space used|total spaces|spaces left|MPG|base MPG|power factors|PF|DP|to hit|damage|DM|damage modifier|cruising speed|power units',
});
const IS = keywords(
  'is|was|of|at|are|to|for|comes to|comes in at|just|only|about|around|exactly|a mere|now|a|an|still',
);
const WHOSE_FIGURE = keywords(
  'new|declared|final|listed|stated|overall|full|finished|revised|actual|estimated|vehicle|combat',
);
const OUT_OF = keywords(
  'of|against|out of|out of a possible|of a possible|of a maximum|of a maximum of|out of a maximum of',
);
const ALLOWED = keywords('allowed|budget|limit|cap|available|max');
const PER_TURN = keywords('/turn|per turn|/sec|per second');
const DOLLARS = keywords('dollars|bucks');
const OTHER_UNITS = keywords(
  'space|spaces used|space used|cargo space|beverages|mpg|miles|mile range|power factors|PF|GE|d|d6|dice|to hit|power units',
);
const LEFT_OVER = keywords(
  'of cargo|for cargo|cargo|cargo capacity|of cargo capacity|spare|to spare|left|left over|free|unused|remaining',
);
const STATES = meanings({
  usual:
    'before cargo|without cargo|with no cargo|unloaded|empty|unladen|on road|on the road|on-road|base|with ammo|with crew|total|even|exactly|all in|on the nose|with a full tank|with fuel|fueled|fuelled|fully equipped|as shown|as listed|ready to roll|out the door|in total|altogether',
  other:
    'with cargo|loaded|fully loaded|at full load|with full load|with a full load|when loaded|laden|off-road|OR|max|unarmed|without weapons|with gear|with personal gear|with personal equipment|with trailer|when towing',
});
const PAST = keywords('over|above|past|at|@|from|beyond|at speeds over|at speeds above');
const BETTER = keywords('better|higher|more|worse|lower|less');
const AT_SPEED = keywords('at speed|at high speed|at high speeds');
const DUE_TO = keywords('with|using|from|thanks to|due to');
const MOST_ASIDE_TOKENS = 40;

interface Qualifiers {
  conditional?: boolean;
  supposes: Reference[];
  hasAlternative?: boolean;
}

/** "above 60 mph", "off-road" or "w/Overdrive". */
function takeCondition(cursor: Cursor, { supposes }: Qualifiers): boolean {
  const speed = (): unknown =>
    cursor.take(AT_SPEED) ??
    (cursor.take(PAST) &&
      cursor.number() !== undefined &&
      (cursor.mark('+'), cursor.take(MPH), cursor.mark('+'), true));
  const part = (): unknown => {
    const lead = cursor.take(DUE_TO);
    const parts = lead
      ? cursor.list(
          () => takeReference(cursor),
          () => cursor.joiner('/'),
        )
      : [];
    return (
      parts.length > 0 &&
      parts.every((one) => one.to === 'fitting' && !one.items.some(({ hosts }) => hosts.includes('weapon'))) &&
      supposes.push(...parts)
    );
  };
  return inAnyOrder(cursor, speed, () => cursor.take(STATES), part);
}

/** "+20 w/Overdrive", "4 @60mph", "x2 w/HTMs" or "one better past 60 mph". */
function takeOtherValue(cursor: Cursor, qualifiers: Qualifiers): boolean {
  return !!cursor.attempt(() => {
    const early = takeCondition(cursor, qualifiers);
    if (early) cursor.mark(':');
    cursor.take(FIGURE_LABELS, (field) => field === 'hc');
    void (cursor.mark('+×') || cursor.word('x'));
    if (cursor.number() === undefined) return false;
    void (cursor.take(MPH) ?? cursor.take(POUNDS) ?? cursor.take(BETTER));
    cursor.take(FIGURE_LABELS, (field) => field === 'hc');
    return takeCondition(cursor, qualifiers) || early;
  });
}

/** "($8,400 unarmed)": another price, for a vehicle that is not this one. */
function takeOtherPrice(cursor: Cursor, qualifiers: Qualifiers): boolean {
  return !!cursor.bracketed(() => {
    cursor.word('or');
    const price = cursor.mark('$') ? cursor.number() : undefined;
    for (let steps = 0; steps < MOST_ASIDE_TOKENS && cursor.peek() && cursor.peek()?.text !== ')'; steps += 1)
      cursor.at += 1;
    return price !== undefined && cursor.peek()?.text === ')' && (qualifiers.hasAlternative = true);
  });
}

function takeQualifiers(cursor: Cursor, field: FigurePhrase['field'], qualifiers: Qualifiers): void {
  if (!cursor.peek()) return;
  const others = (): unknown =>
    cursor.list(
      () => takeOtherValue(cursor, qualifiers) || undefined,
      () => cursor.joiner(',;/'),
    ).length > 0;
  const state = (): unknown => {
    const found = cursor.maybeBracketed(() => cursor.take(STATES));
    return found && ((qualifiers.conditional ||= found === 'other'), true);
  };
  const bonus = (): unknown =>
    /^[+/]$/.test(cursor.peek()?.text ?? '') && (cursor.mark('/'), takeOtherValue(cursor, qualifiers));
  const limit = (): unknown =>
    (cursor.mark('/') || cursor.take(OUT_OF)) &&
    (cursor.take(THE), cursor.mark('$'), cursor.number() !== undefined) &&
    (cursor.take(POUNDS) ?? cursor.take(MPH) ?? cursor.take(SPACES) ?? cursor.take(ALLOWED) ?? atMark(cursor)) &&
    (cursor.take(ALLOWED) ?? true);
  const atSpeed = (): unknown => field === 'hc' && takeCondition(cursor, qualifiers) && (qualifiers.conditional = true);
  inAnyOrder(
    cursor,
    state,
    () => field === 'cost' && takeOtherPrice(cursor, qualifiers),
    () => cursor.bracketed(others),
    () => cursor.bracketed(others),
    bonus,
    bonus,
    limit,
    atSpeed,
  );
}

/** A number with whatever unit it has, and what that makes it. */
function takeAmount(cursor: Cursor): Pick<FigurePhrase, 'field' | 'value'> | undefined {
  const dollars = cursor.mark('$');
  const value = cursor.number();
  if (value === undefined) return undefined;
  const trailing = !dollars && cursor.peek()?.text === '$' && cursor.peek(1)?.kind !== 'number' && cursor.mark('$');
  if (dollars || trailing || cursor.take(DOLLARS)) return { field: 'cost', value };
  if (cursor.take(POUNDS) || cursor.attempt(() => cursor.mark('#') && cursor.peek()?.kind !== 'number'))
    return { field: 'weight', value };
  if (cursor.takeWhole(OTHER_UNITS) ?? cursor.take(DAMAGE_POINTS)) {
    cursor.attempt(() => cursor.peek(-1)?.text === 'd' && cursor.mark('+') && cursor.number());
    return { field: 'other', value };
  }
  if (!cursor.take(MPH)) return { field: 'bare', value };
  return { field: cursor.take(PER_TURN) ? 'acceleration' : 'topSpeed', value };
}

type Label = FigurePhrase['field'] | 'total';

/** The label before a figure, and whether that or the words beside it make it conditional. */
function takeLabel(cursor: Cursor, qualifiers: Qualifiers): Label | undefined {
  const said: { label?: Label; state?: string } = {};
  if (cursor.peek()?.kind !== 'word') return undefined;
  if (
    cursor.attempt(
      () =>
        (cursor.word('for') || cursor.word('at')) &&
        (cursor.word('just') || cursor.word('only') || true) &&
        (cursor.peek()?.text === '$' || /^lbs?$/.test(cursor.peek(1)?.text ?? '')),
    )
  )
    return 'total';
  const led = inAnyOrder(
    cursor,
    () => (said.label = cursor.take(FIGURE_LABELS) ?? (cursor.take(WHOSE_FIGURE) && cursor.take(FIGURE_LABELS))),
    () => (said.state = cursor.maybeBracketed(() => cursor.takeWhole(STATES))),
  );
  if (!led) return undefined;
  qualifiers.conditional = said.state === 'other';
  cursor.repeat(() => cursor.mark(':—'));
  cursor.skip(IS);
  return said.label ?? 'total';
}

/** The label after a figure, as in "100 mph top speed". */
function takeLateLabel(cursor: Cursor): Label | undefined {
  return cursor.followedBy(
    () => cursor.takeWhole(FIGURE_LABELS, (label) => label !== 'other' && label !== 'total'),
    () => (atMark(cursor) || cursor.peek()?.text === 'and') && !/^[:$—]$/.test(cursor.peek()?.text ?? ''),
  );
}

/** What a figure is, where its label and its unit agree. */
function fieldOf(label: Label | undefined, unit: FigurePhrase['field']): FigurePhrase['field'] | undefined {
  if (label === undefined || label === 'total') return unit === 'topSpeed' ? undefined : unit;
  const agrees =
    unit === 'bare' || unit === label || label === 'other' || (label === 'acceleration' && unit === 'topSpeed');
  return agrees ? label : undefined;
}

export const figure: Production = {
  read(cursor, open) {
    cursor.take(THE);
    // "Top 10" is armor until the top has had its figure, which only the whole list can tell.
    if (open === 'armor' && cursor.peek()?.text === 'top' && cursor.peek(1)?.text !== 'speed') return undefined;
    const qualifiers: Qualifiers = { supposes: [] };
    const early = takeLabel(cursor, qualifiers);
    const amount = takeAmount(cursor);
    if (!amount) return undefined;
    const label = early ?? takeLateLabel(cursor);
    const field = fieldOf(label, amount.field);
    if (!field || (field === 'bare' && open === 'armor' && amount.value < 200)) return undefined;
    if (label === 'other')
      cursor.followedBy(
        () => cursor.take(ALLOWED),
        () => atMark(cursor),
      );
    const leftOver =
      (field === 'weight' || field === 'other') &&
      cursor.followedBy(
        () => cursor.take(LEFT_OVER),
        () => atMark(cursor) || cursor.peek()?.text === 'and',
      );
    if (field !== 'bare') takeQualifiers(cursor, field, qualifiers);
    const each = cursor.takeWhole(EACH);
    return {
      kind: 'figure',
      field: leftOver || each ? 'other' : field,
      value: amount.value,
      labelled: label !== undefined,
      ...qualifiers,
    };
  },
};

/** "one better past 60 mph", in a clause of its own. */
export const otherValue: Production = {
  needs: [PAST, STATES, AT_SPEED, DUE_TO],
  read(cursor) {
    const qualifiers: Qualifiers = { supposes: [] };
    return (
      takeOtherValue(cursor, qualifiers) && { kind: 'figure', field: 'aside', value: 0, labelled: false, ...qualifiers }
    );
  },
};

export const CAPACITY = keywords(
  'cargo|cargo capacity|cargo space|cargo room|overall cargo|gear allocation|spare capacity|room for|spare room|payload',
);

/** Steps over Combat Garage's "[2 spaces, 30 lbs. @ Accel 5/Top Speed 90 (25 lbs. @ Accel 15)]". */
function skipAllowance(cursor: Cursor): boolean {
  const amount = (): unknown => (
    cursor.mark('+'),
    cursor.number() !== undefined && (cursor.take(POUNDS) ?? cursor.take(SPACES) ?? cursor.take(OTHER_UNITS))
  );
  const performance = (): unknown =>
    (cursor.mark('@/') || cursor.word('at')) && cursor.take(FIGURE_LABELS) && cursor.number() !== undefined;
  const pieces = cursor.repeat(
    () =>
      cursor.attempt(amount) ??
      cursor.attempt(performance) ??
      cursor.bracketed(() => skipAllowance(cursor)) ??
      cursor.mark(',;'),
  );
  return pieces.length > 0;
}

/** What is left over is not carried, so it is passed over. */
export const capacity: Production = {
  needs: [CAPACITY],
  fields: ['cargo'],
  read(cursor, field) {
    cursor.take(THE);
    const labelled = cursor.take(CAPACITY);
    if (!labelled && field !== 'cargo') return undefined;
    if (labelled && !cursor.mark(':—')) cursor.skip(IS);
    if (labelled && cursor.bracketed(() => skipAllowance(cursor)))
      return { kind: 'capacity', units: ['weight', 'spaces'] };
    const amount = (): 'weight' | 'spaces' | undefined => {
      const number = (): number | undefined => (cursor.mark('+'), cursor.number());
      if (cursor.maybeBracketed(number) === undefined) return undefined;
      cursor.maybeBracketed(() => cursor.mark('+') && cursor.number());
      const unit = cursor.take(POUNDS) ? 'weight' : cursor.take(OTHER_UNITS) ? 'spaces' : undefined;
      cursor.take(LEFT_OVER);
      return unit ?? (labelled && atMark(cursor) ? 'spaces' : undefined);
    };
    const value = cursor.peek()?.value;
    const units = cursor.list(amount, () => cursor.joiner('/'));
    return units.length > 0 && { kind: 'capacity', units, continues: !labelled, value };
  },
};
