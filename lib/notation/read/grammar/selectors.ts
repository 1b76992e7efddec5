import { Cursor } from '../cursor';
import type { Selector } from '../draft';
import { keywords } from '../lexicon';
import { takeCount, takeOrdinal, takeSide, THE } from './common';
import { takeInside, takeMountKind } from './mounts';
import { WEAPONS } from './weapons';

const ALL = keywords('all|both|all the|all of the');
const ANY_WEAPON = keywords('weapon|gun');
const DROPPED = keywords('dropped');

/** "both MGs", "all front weapons", "2 RLs in turret" or "MG left #2". */
export function takeSelector(cursor: Cursor): Selector | undefined {
  return cursor.attempt(() => {
    const all = cursor.take(ALL);
    cursor.take(THE);
    const count = takeCount(cursor);
    const sideFirst = takeSide(cursor);
    const droppedOnly = cursor.take(DROPPED);
    const weapon = cursor.take(WEAPONS);
    if (!weapon && !cursor.take(ANY_WEAPON)) return undefined;
    const { plural } = cursor;
    const mountKind = takeInside(cursor, takeMountKind);
    const side = sideFirst ?? (mountKind ? undefined : takeSide(cursor));
    return { all: !!all || plural, count, weapon, droppedOnly, mountKind, side, ordinal: takeOrdinal(cursor) };
  });
}

/** Inside brackets, commas part the selectors. Outside, a comma would end the clause. */
export function takeSelectors(cursor: Cursor, bracketed: boolean): Selector[] | undefined {
  const selectors = cursor.list(
    () => takeSelector(cursor),
    () => cursor.joiner(bracketed ? ',;/+' : '/+'),
  );
  return selectors.length > 0 ? selectors : undefined;
}

const RELATION = keywords('for|to|on|between|connecting|joining|linking');

/** The weapons that a link or a computer is for. */
export function takeServed(cursor: Cursor): Selector[] | undefined {
  return cursor.maybeBracketed((bracketed) => (cursor.take(RELATION) || bracketed) && takeSelectors(cursor, bracketed));
}
