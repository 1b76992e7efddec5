import { skillName, SKILLS, UNTRAINED } from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import type { Cursor } from '../text/cursor';
import { keywords, Lexicon } from '../text/lexicon';
import { isPossessive } from '../text/tokens';
import type { Production } from './phrases';
import { takeInside, takeMount } from './places';
import { takeCount, takeQuantity, takeTimes } from './quantity';
import { SHELLS } from './shells';
import { ACCESSORIES, atMark, EACH, ROLES, takeOrdinal, takePoints, takeWholeNumber, THE } from './words';

const SKILL_WORDS = new Lexicon(SKILLS.map((skill) => [skillName(skill), skill] as const));
const SKILL_NOUN = keywords('skill');
const ALONE = keywords('only|alone');

function takeLevel(cursor: Cursor): number | undefined {
  return cursor.maybeBracketed(() => cursor.mark('+') && takeWholeNumber(cursor, 0, LIMITS.skillLevel));
}

/** "Driver + 1 gunner" is two people. */
function takeLastLevel(cursor: Cursor): number | undefined {
  return cursor.followedBy(
    () => takeLevel(cursor),
    () => !cursor.sees(ROLES) || cursor.peek(1)?.text === '+' || cursor.peek()?.breaks !== 0,
  );
}

const IN = keywords('in|inside|sits in|sitting in|rides in|is in');

/** The "in" before what a person can be in: "body armor", "a safety seat" or "10 points of CA". */
export function takeWornIn(cursor: Cursor): boolean {
  const isWorn = (probe: Cursor): unknown => {
    probe.take(THE);
    takePoints(probe);
    return probe.sees(SHELLS) || probe.take(ACCESSORIES, ({ hosts }) => hosts.includes('crew'));
  };
  return !!cursor.followedBy(
    () => cursor.take(IN),
    () => isWorn(cursor.fork()),
  );
}

export const person: Production = {
  needs: [ROLES],
  read(cursor) {
    const quantity = takeQuantity(cursor);
    const role = cursor.takeWhole(ROLES);
    if (!role || Number.isNaN(quantity.count)) return undefined;
    const plural = cursor.plural && !isPossessive(cursor.peek(-1));
    const ordinal =
      takeOrdinal(cursor) ??
      cursor.followedBy(
        () => takeWholeNumber(cursor),
        () => cursor.peek()?.text === ':',
      );
    const count = quantity.count ?? takeTimes(cursor);
    const level = takeLastLevel(cursor);
    cursor.take(ALONE);
    const seat = takeInside(cursor, takeMount);
    const each = !!cursor.take(EACH);
    takeWornIn(cursor);
    return { kind: 'person', ...quantity, count, role, plural, ordinal, level, seat, each };
  },
};

const CREW_OF = keywords('crew of|a crew of');
const CREW = keywords('crew|man crew|person crew|crew member|crewmen');

/** "crew of two", with no word of who they are. */
export const headcount: Production = {
  needs: [CREW_OF, CREW],
  fields: ['crew'],
  read(cursor, field) {
    const before = cursor.take(CREW_OF);
    if (!before) cursor.word('a');
    const count = takeCount(cursor);
    return (
      count !== undefined &&
      (before || cursor.take(CREW) || (field === 'crew' && atMark(cursor))) && { kind: 'headcount', count }
    );
  },
};

/** "Gunner +1", "no Driver skill", or a bare skill. */
export const skill: Production = {
  needs: [SKILL_WORDS],
  read(cursor) {
    const untrained = cursor.word('no');
    const name = cursor.takeWhole(SKILL_WORDS);
    const noun = name && cursor.take(SKILL_NOUN);
    if (!name || (untrained && !noun)) return undefined;
    const plus = untrained ? UNTRAINED : takeLastLevel(cursor);
    return { kind: 'skill', skill: name, level: plus ?? 0, certain: !!noun || plus !== undefined };
  },
};
