/** Finds the parts that a reference names. */
import { isDropped, mounts, weaponIs, type Weapon } from '@/lib/catalog';
import { halfOf, mountOf } from '@/lib/design/queries';
import type { CrewMember } from '@/lib/design/schema';
import type { CrewReference, Reference, WeaponsReference, WrittenSide } from '../grammar/pointers';
import {
  guess,
  isKind,
  type MentionOf,
  object,
  sideOn,
  type WeaponWork,
  type Mention,
  type Referent,
  type UnitWork,
  type Work,
} from './work';

function isAt({ weapon, unit }: WeaponWork, written: WrittenSide, takesCorners: boolean): boolean {
  const { side, half } = sideOn(unit.body, written);
  const mount = mountOf(unit.unit, weapon);
  if (mount) return false;
  return (
    (weapon.side === side || (takesCorners && weapon.side.includes(side))) &&
    (!half || halfOf(unit.unit, weapon) === half)
  );
}

/** "The lasers" may be light ones, and "the MGs" Vulcans. */
export function isShortFor(named: Weapon, weapon: Weapon): boolean {
  return weaponIs(weapon, named.id) || weapon.name.endsWith(` ${named.name}`);
}

function matches(
  { weapon: item, family, sides, mountKind }: WeaponsReference,
  gun: WeaponWork,
  loosely: boolean,
): boolean {
  const { weapon } = gun.group;
  const isAlike = loosely && !!item && isShortFor(item, weapon);
  if (item && item !== weapon && !isAlike) return false;
  if (family && !(family === 'dropped' ? isDropped(weapon) : weaponIs(weapon, family))) return false;
  const mount = mountOf(gun.unit.unit, gun.weapon);
  if (mountKind)
    return (
      mount !== undefined &&
      mounts.get(mount.item).kind === mountKind &&
      (!sides || sides.some((side) => side.startsWith(mount.side)))
    );
  // "All back weapons" takes in the back corners.
  return !sides || sides.some((side) => isAt(gun, side, !item) || (loosely && !!mount && side.startsWith(mount.side)));
}

/** Every weapon that a reference could mean. */
export function gunsLike(reference: WeaponsReference, among: readonly WeaponWork[]): WeaponWork[] {
  const exact = among.filter((gun) => matches(reference, gun, false));
  return exact.length > 0 ? exact : among.filter((gun) => matches(reference, gun, true));
}

export const meansAll = ({ plural, determiner }: WeaponsReference): boolean =>
  plural || determiner === 'all' || determiner === 'each';

/** So many weapons as a reference says, of those not taken. For a link or a computer, any of several alike will do. */
export function someGuns(
  reference: WeaponsReference,
  among: readonly WeaponWork[],
  taken: ReadonlySet<WeaponWork> = new Set(),
): WeaponWork[] {
  const pool = gunsLike(reference, among);
  const { ordinal, count = meansAll(reference) ? undefined : 1 } = reference;
  const chosen = ordinal ? pool.slice(ordinal - 1, ordinal) : pool.filter((gun) => !taken.has(gun)).slice(0, count);
  const isShort = chosen.length < (ordinal ? 1 : (count ?? 0));
  return pool.length < (reference.both ? 2 : 1) || isShort ? object() : chosen;
}

export function gunsOf(work: Work, unit: UnitWork, reference: WeaponsReference): readonly WeaponWork[] {
  const own = work.guns.filter((gun) => gun.unit === unit);
  return gunsLike(reference, own).length > 0 ? own : work.guns;
}

/** The weapons that something is fitted to. "The MG", where there are two, does not say which. */
export function namedGuns(work: Work, unit: UnitWork, reference: WeaponsReference): WeaponWork[] {
  const among = gunsOf(work, unit, reference);
  const chosen = someGuns(reference, among);
  const pool = gunsLike(reference, among);
  const isVague =
    !reference.ordinal &&
    chosen.length < pool.length &&
    (reference.count === undefined ||
      reference.determiner !== undefined ||
      new Set(pool.map(({ group }) => group)).size > 1);
  return isVague ? object() : chosen;
}

/** Those who drive or shoot, or everyone if there are not two of those. */
export function crewAsOne({ unit: { crew } }: UnitWork): CrewMember[] {
  const operators = crew.filter(({ role }) => role !== 'passenger');
  return operators.length > 1 ? operators : crew;
}

export function peopleLike(unit: UnitWork, { role, ordinal }: CrewReference): CrewMember[] {
  const all = role ? unit.unit.crew.filter((person) => person.role === role) : crewAsOne(unit);
  return ordinal ? all.slice(ordinal - 1, ordinal) : all;
}

export function namedPeople(work: Work, unit: UnitWork, reference: CrewReference): CrewMember[] {
  const own = peopleLike(unit, reference);
  const people = own.length > 0 ? own : work.units.flatMap((other) => peopleLike(other, reference));
  if (people.length < (reference.both ? 2 : 1)) object();
  return reference.plural ? people : people.slice(-1);
}

const partsOf = (subject: Referent | undefined): readonly (WeaponWork | CrewMember)[] =>
  subject?.of === 'weapons' ? subject.guns : subject?.of === 'crew' ? subject.people : [];

/** What "both", "each" or "all" stands for after a part: it, or if it is one alone, those listed with it. */
export function listedWith(work: Work, host: Mention, every: boolean): Referent {
  const { subject, unit, clause } = host;
  if (subject?.of !== 'weapons') {
    const isEveryone = every || subject?.of !== 'crew' || subject.people.length < 2;
    return isEveryone ? { of: 'crew', people: every ? unit.unit.crew : crewAsOne(unit) } : subject;
  }
  const { groups } = unit;
  const last = groups.findIndex((group) => group === subject.guns[0]?.group);
  const isAlike = (index: number): boolean =>
    groups[index]?.weapon === groups[last]?.weapon && (every || groups[index]?.guns.length === 1);
  let first = last;
  while (
    first > 0 &&
    !host.refers &&
    (groups[first - 1]?.mention.clause === clause || (isAlike(first - 1) && isAlike(last)))
  )
    first -= 1;
  const guns = first < last ? groups.slice(first, last + 1).flatMap((group) => group.guns) : subject.guns;
  const own = work.guns.filter((gun) => gun.unit === unit);
  return { of: 'weapons', guns: guns.length > (every ? 2 : 1) ? guns : every || own.length === 2 ? own : guns };
}

/** After "a driver and two gunners", "each" may be of the gunners or of all three. */
export function endsMixedCrew(mention: Mention | undefined): mention is MentionOf<'person'> {
  return (
    isKind(mention, 'person') &&
    (mention.phrase.count ?? 1) > 1 &&
    mention.step.joint === 'and' &&
    isKind(mention.before, 'person')
  );
}

/** What a word such as "them" stands for. `mention` is the step that has the word. */
export function themOf(
  work: Work,
  mention: Mention,
  { count, others, each, every, both }: Extract<Reference, { to: 'them' }>,
): Referent {
  const { host, children, unit } = mention;
  const wantsPeople = children.some(
    (child) =>
      isKind(child, 'skill') ||
      (isKind(child, 'fitting') &&
        child.phrase.items.every(({ hosts, servesWeapons }) => hosts.join() === 'crew' && !servesWeapons)),
  );
  let source = host;
  // "The other" looks past "one", to what that was one of.
  while (others && source?.host && isKind(source, 'reference')) source = source.host;
  if (each && isKind(mention, 'reference') && endsMixedCrew(source))
    guess(mention, [`each ${source.phrase.role}`, 'each crew member']);
  const isOwn = mention.phrase.kind !== 'reference' || count !== undefined || others;
  const whole =
    !source || (wantsPeople && source.subject?.of !== 'crew')
      ? wantsPeople || isKind(mention, 'fitting')
        ? ({ of: 'crew', people: crewAsOne(unit) } as const)
        : { of: 'weapons' as const, guns: every ? work.guns : object() }
      : isOwn && partsOf(source.subject).length > 1
        ? (source.subject ?? object())
        : listedWith(work, source, !!every);
  const all = partsOf(whole);
  const used = others ? Math.max(1, source === host ? 1 : partsOf(host?.subject).length) : 0;
  const [from, to] = others ? [used, undefined] : [0, count];
  // "One of them" is of several, and says which only if they are alike.
  const isVague =
    count !== undefined &&
    (all.length < 2 ||
      (count < all.length && whole.of === 'weapons' && new Set(whole.guns.map(({ weapon }) => weapon.item)).size > 1));
  if (isVague || all.length < (count ?? (both ? 2 : 1)) || from >= all.length) object();
  if (whole.of === 'weapons')
    return { of: 'weapons', guns: whole.guns.slice(from, to), each: each || count === undefined };
  return whole.of === 'crew' ? { of: 'crew', people: whole.people.slice(from, to), each: true } : object();
}

/** The parts that a mention's reference names, for something to be fitted to. */
export function subjectOf(work: Work, mention: Mention, reference: Reference): Referent {
  const { unit } = mention;
  switch (reference.to) {
    case 'weapons':
      return {
        of: 'weapons',
        guns: namedGuns(work, unit, reference),
        each: reference.determiner === 'each' || reference.determiner === 'all',
      };
    case 'crew':
      return { of: 'crew', people: namedPeople(work, unit, reference), each: reference.each };
    case 'them':
      return themOf(work, mention, reference);
    case 'plant':
    case 'tank':
      return unit.unit[reference.to] ? { of: reference.to } : object();
    case 'mount': {
      const named = unit.unit.mounts.filter(({ item }) => mounts.get(item).kind === reference.kind);
      return named.length > 0 ? { of: 'mounts', mounts: named } : object();
    }
    case 'fitting':
      return object();
  }
}
