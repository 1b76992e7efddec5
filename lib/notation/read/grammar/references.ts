/** The words that name parts again: what a link joins, whose a computer is, what component armor covers. */
import type { Cursor } from '../text/cursor';
import { keywords, meanings } from '../text/lexicon';
import type { CrewReference, Reference, WeaponsReference } from './pointers';
import { MOUNT_KINDS, takeInside, takeLeadingSides, takeSide, takeSpots } from './places';
import { takeQuantity } from './quantity';
import { ACCESSORIES, atMark, PLANT_NOUN, ROLES, takeOrdinal, takeWholeNumber, TANK_NOUN, THE, WEAPONS } from './words';

export const WEAPON_FAMILIES = meanings({
  any: 'weapon|gun',
  dropped: 'dropped weapon|dropper',
  rocket: 'rocket|missile|launcher',
  discharger: 'discharger',
  mines: 'mines',
});
const TURRETED = keywords('turreted|turret-mounted');
const CREW = keywords('crew|crew member|crewman|crewmen|person|crew compartment|crew position|occupant|man');
const EVERYONE = keywords('everyone|everybody');
const THEM = meanings({
  all: 'them|they|it|the group|the set',
  both: 'both|both of them|they both|the pair|the 2',
  every: 'all|all of them|the lot|all 3|all 4',
  each: 'each|each of them|each one',
  others: 'the other|the other one|the others|the rest|the second',
});
const HAS_IT = keywords('gets it|has it|uses it|only');
const OF_THEM = keywords('of them|of which|of these|of those');

function takeWeapons(cursor: Cursor): WeaponsReference | undefined {
  return cursor.attempt(() => {
    const quantity = takeQuantity(cursor);
    const named = cursor.sees(WEAPONS);
    const before = named ? undefined : takeLeadingSides(cursor);
    const early = named ? undefined : cursor.take(TURRETED) ? 'turret' : cursor.take(MOUNT_KINDS);
    cursor.word('linked');
    const weapon = cursor.takeWhole(WEAPONS);
    const family = weapon ? undefined : cursor.takeWhole(WEAPON_FAMILIES);
    if (!weapon && !family) return undefined;
    const { plural } = cursor;
    const mountKind = early ?? takeInside(cursor, () => (cursor.word('universal'), cursor.take(MOUNT_KINDS)));
    const side = before ? undefined : takeSide(cursor);
    const after = before || side || mountKind ? undefined : takeSpots(cursor, false);
    if (after?.some(({ count }) => count !== undefined)) return undefined;
    const others =
      side && plural
        ? cursor.repeat(
            () =>
              cursor.joiner('/') &&
              cursor.followedBy(
                () => takeSide(cursor),
                () => atMark(cursor),
              ),
          )
        : [];
    const sides = side ? [side, ...others] : (before ?? after)?.flatMap((spot) => spot.side ?? []);
    return {
      to: 'weapons',
      ...quantity,
      plural,
      weapon,
      family: family === 'any' ? undefined : family,
      sides,
      mountKind,
      ordinal: takeOrdinal(cursor),
    };
  });
}

export function takePeople(cursor: Cursor): CrewReference | undefined {
  return cursor.attempt(() => {
    if (cursor.take(EVERYONE)) return { to: 'crew', plural: true, each: true };
    const { determiner, count, both } = takeQuantity(cursor);
    const role = cursor.takeWhole(ROLES);
    if ((!role && !cursor.take(CREW)) || determiner === 'another' || (count ?? 1) > 2) return undefined;
    const plural = !role || cursor.plural || determiner === 'all' || determiner === 'each';
    return {
      to: 'crew',
      role,
      plural,
      both,
      each: determiner === 'each' || (!role && determiner === 'all'),
      ordinal: takeOrdinal(cursor),
    };
  });
}

/** "them", "each", "one of them" or "the other". */
export function takeThem(cursor: Cursor): Reference | undefined {
  const count = cursor.attempt(() => {
    const some = takeWholeNumber(cursor);
    return cursor.take(OF_THEM) && some;
  });
  if (count) return { to: 'them', count };
  const word = cursor.takeWhole(THEM);
  const size =
    word && cursor.peek(-1)?.text === 'set'
      ? cursor.attempt(() => cursor.word('of') && takeWholeNumber(cursor))
      : undefined;
  return (
    word && {
      to: 'them',
      each: word === 'each',
      others: word === 'others',
      every: word === 'every',
      both: word === 'both',
      count: size,
    }
  );
}

function takeOtherPart(cursor: Cursor): Reference | undefined {
  return cursor.attempt(() => {
    cursor.take(THE);
    if (cursor.takeWhole(TANK_NOUN)) return { to: 'tank' };
    if (cursor.takeWhole(PLANT_NOUN)) return (cursor.take(PLANT_NOUN), { to: 'plant' });
    const kind = cursor.takeWhole(MOUNT_KINDS);
    if (kind) return { to: 'mount', kind };
    const name = cursor.peek()?.text ?? '';
    const items = cursor.takeAll(ACCESSORIES);
    if (items?.some(({ sides }) => sides)) takeSide(cursor);
    return items && { to: 'fitting', items, name };
  });
}

/** The longest of the kinds of reference that begin here. */
export function takeReference(cursor: Cursor): Reference | undefined {
  const from = cursor.at;
  let best: { reference: Reference; end: number } | undefined;
  for (const take of [takeWeapons, takePeople, takeOtherPart, takeThem]) {
    cursor.at = from;
    const reference = take(cursor);
    if (reference && cursor.at > (best?.end ?? from)) best = { reference, end: cursor.at };
  }
  cursor.at = best?.end ?? from;
  return best?.reference;
}

/**
 * A list of references. Outside brackets, "and" may bring in the next part instead, so a further one must end where
 * the list could.
 */
export function takeReferences(
  cursor: Cursor,
  bracketed: boolean,
  accept: (reference: Reference) => boolean,
): Reference[] | undefined {
  let taken = 0;
  const next = (): Reference | undefined => {
    const isNew = taken > 0 && /^(?:an?|another)$/.test(cursor.peek()?.text ?? '');
    const reference = isNew ? undefined : takeReference(cursor);
    const ends =
      taken++ === 0 || bracketed || atMark(cursor) || /^(?:and|together|each|to)$/.test(cursor.peek()?.text ?? '');
    return reference && ends && accept(reference) ? reference : undefined;
  };
  const references = cursor.list(
    next,
    () => cursor.joiner(bracketed ? ',;/+—:' : '/+') || cursor.word('to') || (bracketed && cursor.word('for')),
  );
  return references.length > 0 ? references : undefined;
}

/** References after a word such as "for", or in brackets. */
export function takeTargets(
  cursor: Cursor,
  relation: (cursor: Cursor) => unknown,
  accept: (reference: Reference) => boolean,
): Reference[] | undefined {
  if (!cursor.peek()) return undefined;
  return cursor.maybeBracketed((bracketed) => {
    const isShared =
      bracketed &&
      cursor.attempt(() => cursor.word('1') && (cursor.word('per') || (cursor.word('for') && cursor.word('each'))));
    const per = cursor.word('per');
    if (!per && !relation(cursor) && !bracketed) return undefined;
    const references = takeReferences(cursor, bracketed, accept);
    if (bracketed) cursor.take(HAS_IT);
    if (isShared)
      return references?.map((reference) => ('plural' in reference ? { ...reference, plural: true } : reference));
    return per ? references?.map(eachOf) : references;
  });
}

function eachOf(reference: Reference): Reference {
  if (reference.to === 'weapons') return { ...reference, determiner: 'each' };
  return reference.to === 'crew' ? { ...reference, plural: true, each: true } : reference;
}
