import { newCrewMember } from '@/lib/design/create';
import { LIMITS } from '@/lib/design/limits';
import { isTowed } from '@/lib/design/queries';
import type { CrewMember, CrewRole } from '@/lib/design/schema';
import type { Skill } from '@/lib/catalog';
import { mountsNamed } from './mounts';
import { endsMixedCrew, peopleLike } from './select';
import { guess, isKind, object, wordsOf, type Mention, type MentionOf, type UnitWork, type Work } from './work';

function seat(work: Work, unit: UnitWork, role: CrewRole, count: number): CrewMember[] {
  const { crew } = unit.unit;
  // A count can be any size, so stop once there are more than a design may hold.
  const people = Array.from({ length: Math.min(count, Math.max(0, LIMITS.parts + 1 - crew.length)) }, () =>
    work.made(newCrewMember('', role)),
  );
  crew.push(...people);
  return people;
}

function listedBefore({ before, step, clause }: Mention): CrewMember[] {
  const isListed =
    isKind(before, 'person') && (before.clause === clause ? step.joint === 'and' : clause.gap === 'comma');
  if (!isListed) return [];
  const again = before.refers?.to === 'crew' ? peopleLike(before.unit, before.refers) : [];
  return [...new Set([...listedBefore(before), ...(before.subject?.of === 'crew' ? before.subject.people : again)])];
}

export function introducePerson(work: Work, mention: MentionOf<'person'>): void {
  const { phrase, unit, host, clause, step, before, children } = mention;
  const words = wordsOf(clause, step);
  if (phrase.plural && phrase.count === undefined) guess(mention, [`2 ${words}`, `3 ${words}`]);
  const plain = words.replace(/ each$/i, '');
  if (phrase.each && endsMixedCrew(mention))
    guess(mention, [`${plain}, each ${phrase.role}`, `${plain}, each crew member`]);
  const [first] = children;
  const sharesList = isKind(before, 'person') && before.clause === clause && step.joint === 'and' && !before.refers;
  if (
    sharesList &&
    first?.clause === clause &&
    first.step.joint === 'with' &&
    first.step.depth === step.depth &&
    !phrase.each &&
    (phrase.count ?? 1) === 1 &&
    (before.phrase.count === undefined) === (phrase.count === undefined) &&
    !isKind(first, 'reference')
  )
    guess(mention, [`, ${words}`, ` and ${words}, each`], { start: before.step.end, end: step.end });
  const people = seat(work, unit, phrase.role, phrase.count ?? 1);
  const [mount] = phrase.seat
    ? mountsNamed(work, unit, phrase.seat)
    : host?.subject?.of === 'mounts'
      ? host.subject.mounts
      : [];
  for (const person of people) person.mount = mount?.id ?? null;
  // In "driver and gunner each have …" the word takes in the one before.
  const others = phrase.each && people.length === 1 ? listedBefore(mention) : [];
  mention.subject = { of: 'crew', people: [...others, ...people], each: phrase.each };
}

/** "Crew of two" is a driver and a gunner, unless the text goes on to say who they are. */
export function introduceHeadcount(work: Work, mention: MentionOf<'headcount'>): void {
  const { phrase, unit } = mention;
  const { crew } = unit.unit;
  if (crew.length === 0) {
    seat(work, unit, 'driver', 1);
    seat(work, unit, 'gunner', phrase.count - 1);
    if (phrase.count > 1)
      work.assume(`A crew of ${phrase.count} is read as a driver and ${phrase.count > 2 ? 'gunners' : 'a gunner'}.`);
  } else if (crew.length !== phrase.count && crew.filter(({ role }) => role !== 'passenger').length !== phrase.count)
    object();
  mention.subject = { of: 'crew', people: crew, each: true };
}

export function completeCrew(work: Work, source: UnitWork): void {
  const { unit, given } = source;
  if (
    source === work.units[0] &&
    !isTowed(unit) &&
    !given.has('no driver') &&
    !unit.crew.some(({ role }) => role === 'driver')
  ) {
    unit.crew.unshift(newCrewMember('', 'driver'));
    work.assume('No driver is listed; one is assumed.');
  }
  for (const person of unit.crew) person.id ||= work.nextId('c');
}

export function teach(people: readonly CrewMember[], skill: Skill, level: number): void {
  for (const { skills } of people) {
    if (skills.some((known) => known.skill === skill)) object();
    skills.push({ skill, level });
  }
}

/** A skill with no one before it is that of whoever has its name for a role, or of the last person. */
export function learners({ host, unit, phrase }: MentionOf<'skill'>): readonly CrewMember[] {
  if (host?.subject) return host.subject.of === 'crew' ? host.subject.people : object();
  const { crew } = unit.unit;
  return [crew.findLast(({ role }) => role === phrase.skill) ?? crew.at(-1) ?? object()];
}

/** The skill in "gunner +1". */
export function teachOwnSkill({ phrase, subject, clause, step }: Mention): void {
  if (phrase.kind !== 'person' || phrase.level === undefined || subject?.of !== 'crew') return;
  const skill = /cyclist/i.test(wordsOf(clause, step)) ? 'cyclist' : phrase.role;
  teach(subject.people, skill === 'passenger' ? object() : skill, phrase.level);
}
