/** Component armor and insulators. */
import type { Reference } from '../grammar/pointers';
import { gunsOf, peopleLike, someGuns, subjectOf } from './select';
import { gunWords } from './orphans';
import { guess, isKind, object, wordsOf, type Mention, type MentionOf, type Referent, type Work } from './work';

/** The further names in its list, past commas. */
export function continuing(mention: Mention): Reference[] {
  const references: Reference[] = [];
  for (
    let next = mention.after;
    next && (next.continues === mention || (isKind(next, 'figure') && next.step.depth > 0));
    next = next.after
  )
    if (next.refers) references.push(next.refers);
  return references;
}

function idsOf(subject: Referent): string[] {
  if (subject.of === 'weapons') return subject.guns.map(({ weapon }) => weapon.id);
  if (subject.of === 'crew') return subject.people.map(({ id }) => id);
  return subject.of === 'plant' || subject.of === 'tank' ? [subject.of] : object();
}

/** The parts under each shell that a reference stands for. Named weapons share one, as do the crew; people have one each. */
function coveredBy(work: Work, mention: MentionOf<'shell'>, reference: Reference): string[][] {
  const { unit, phrase } = mention;
  const apart = (ids: readonly string[]): string[][] => ids.map((id) => [id]);
  if (reference.to === 'weapons') {
    const anywhere = someGuns(reference, work.guns);
    const guns = anywhere.every((gun) => gun.unit === unit)
      ? anywhere
      : someGuns(reference, gunsOf(work, unit, reference));
    const ids = guns.map((gun) => (gun.unit === unit ? gun.weapon.id : object()));
    return reference.determiner === 'each' || (phrase.each && !reference.sides && !reference.mountKind)
      ? apart(ids)
      : [ids];
  }
  if (reference.to === 'crew') {
    const people = reference.role
      ? peopleLike(unit, reference)
      : unit.unit.crew.filter(({ role }) => role !== 'passenger');
    const ids = people.length > 0 ? people.map(({ id }) => id) : object();
    return reference.role || reference.each || phrase.each ? apart(ids) : [ids];
  }
  const ids = idsOf(subjectOf(work, mention, reference));
  return reference.to === 'them' && (reference.each || phrase.each) ? apart(ids) : [ids];
}

/** With nothing named, it may be on the part before it, or on what it most often covers. */
function guessCovered(mention: MentionOf<'shell'>): never {
  let last = mention.before;
  while (last?.host) last = last.host;
  const { subject } = last ?? {};
  const role = subject?.of === 'crew' ? subject.people[0]?.role : undefined;
  const nearest =
    subject?.of === 'weapons'
      ? gunWords(subject.guns)
      : subject?.of === 'plant' || subject?.of === 'tank'
        ? subject.of
        : role;
  const words = wordsOf(mention.clause, mention.step);
  const { plant, crew } = mention.unit.unit;
  const parts = new Set([nearest, crew[0]?.role, plant ? 'plant' : undefined].filter(Boolean));
  return parts.size > 0 && (mention.phrase.count ?? 1) === 1
    ? guess(
        mention,
        [...parts].map((part) => `${words} on ${part}`),
      )
    : object();
}

export function cover(work: Work, mention: MentionOf<'shell'>): void {
  const { phrase, host, unit } = mention;
  const { item, points = 0, material = 'plastic', together, count, targets } = phrase;
  const named =
    targets && [...targets, ...continuing(mention)].flatMap((reference) => coveredBy(work, mention, reference));
  const own = named ?? (host?.subject ? idsOf(host.subject).map((id) => [id]) : guessCovered(mention));
  const groups = together
    ? [[...new Set(own.flat())]]
    : count !== undefined && count > own.length && count === own.flat().length
      ? own.flat().map((id) => [id])
      : own;
  if ((count ?? 1) > 1 && count !== groups.length) object();
  for (const covers of groups) unit.unit.shells.push(work.made({ item: item.id, points, material, covers }));
}
