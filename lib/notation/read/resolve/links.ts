import { accessories } from '@/lib/catalog';
import { carriersOf } from '@/lib/design/queries';
import type { Link } from '@/lib/design/schema';
import { spoken } from '../../write/words';
import type { WrittenDetails } from '../grammar/phrases';
import type { Reference } from '../grammar/pointers';
import { struckOut } from '../text/clean';
import { gunWords } from './orphans';
import { someGuns, themOf } from './select';
import { continuing } from './shells';
import { detailsOf } from './spots';
import {
  guess,
  isKind,
  object,
  pointAt,
  wordsOf,
  type Group,
  type WeaponWork,
  type Mention,
  type MentionOf,
  type Work,
} from './work';

const idsOf = (guns: readonly WeaponWork[]): string[] => guns.map(({ weapon }) => weapon.id);

/** The id of the accessory that the vehicle has under this name. */
export function fittedAs(work: Work, { items, name }: Extract<Reference, { to: 'fitting' }>): string | undefined {
  const fitted = work.design.units
    .flatMap(carriersOf)
    .flatMap(({ fittings }) => fittings.map(({ item }) => accessories.get(item)));
  const groups = items.flatMap(({ group }) => group ?? []);
  // "Turbo" may be short for any of several.
  const isAlike = (item: (typeof items)[number]): boolean =>
    groups.includes(item.group ?? '') || (name.length > 2 && item.id.includes(name));
  return (fitted.find((item) => items.includes(item)) ?? fitted.find(isAlike))?.id;
}

function addLink(work: Work, mention: Mention, link: Link): void {
  const isAlike = (other: Link): boolean =>
    other.item === link.item &&
    other.weapons.length > 1 &&
    other.weapons.toSorted().join() === link.weapons.toSorted().join() &&
    !other.fittings &&
    !link.fittings;
  const mayRepeat =
    !(isKind(mention, 'link') && (mention.phrase.another || (mention.phrase.count ?? 2) > 1)) &&
    work.design.links.some(isAlike);
  const isRepeat =
    mayRepeat &&
    work.choose(pointAt(mention, 'link'), [
      { value: true, said: 'One link is named twice, and is read as one.' },
      { value: false, said: 'One link is named twice, and the totals show two.' },
    ]);
  if (!isRepeat) work.design.links.push(work.made(link));
}

function membersOf(
  work: Work,
  mention: Mention,
  references: readonly Reference[],
  own: readonly WeaponWork[],
): Omit<Link, 'item'> {
  const guns = new Set(own);
  const fittings: string[] = [];
  for (const reference of references) {
    const them = reference.to === 'them' ? themOf(work, mention, reference) : undefined;
    if (reference.to === 'fitting') fittings.push(fittedAs(work, reference) ?? object());
    else if (reference.to === 'weapons') for (const gun of someGuns(reference, work.guns, guns)) guns.add(gun);
    else for (const gun of them?.of === 'weapons' ? them.guns : object()) guns.add(gun);
  }
  return { weapons: idsOf([...guns]), ...(fittings.length > 0 && { fittings }) };
}

const saysLinked = ({ mention }: Group): boolean => detailsOf(mention).some(({ link }) => link);

/** The weapons that a lone "linked" one is most likely joined to: others that say so, others like it, or else its neighbor. */
function partnersOf(work: Work, lone: WeaponWork): WeaponWork[] {
  const { group, unit } = lone;
  const own = work.guns.filter((gun) => gun.unit === unit);
  const singles = own.filter((gun) => gun.group.guns.length === 1 && saysLinked(gun.group));
  if (singles.length > 1) return singles[0] === lone ? singles : [];
  const free = own.filter((gun) => gun === lone || !saysLinked(gun.group));
  const alike = free.filter((gun) => gun.group.weapon === group.weapon);
  const at = free.indexOf(lone);
  const [before, after] = [free[at - 1], free[at + 1]];
  const neighbor =
    isKind(group.mention, 'weapon') && group.mention.phrase.linkLeads ? (after ?? before) : (before ?? after);
  const joined = alike.length > 1 ? alike : free.filter((gun) => gun === lone || gun.group === neighbor?.group);
  if (joined.length < 2) object();
  const names = [...new Set(joined.map((gun) => spoken(gun.group.weapon.name)))].join(' and ');
  work.assume(`"Linked" is read as one link of ${joined.length} weapons: ${names}.`);
  return joined;
}

function chunks(guns: readonly WeaponWork[], size: number): WeaponWork[][] {
  return Array.from({ length: Math.ceil(guns.length / size) }, (_, index) =>
    guns.slice(index * size, (index + 1) * size),
  );
}

/** The unlinked pairs that are listed in a row, ending with this group. "Both linked" may be said of them all. */
function pairsUpTo(last: Group): WeaponWork[][] {
  const { groups } = last.mention.unit;
  const end = groups.indexOf(last);
  const start = groups.findLastIndex((group, at) => at < end && (group.guns.length !== 2 || saysLinked(group))) + 1;
  return groups.slice(start, end + 1).map(({ guns }) => guns);
}

/** The weapons under each link that the word "linked" stands for. */
function batchesOf(
  work: Work,
  mention: Mention,
  guns: readonly WeaponWork[],
  { inPairs }: WrittenDetails,
): (readonly WeaponWork[])[] {
  const [first] = guns;
  if (!first || guns.length === 1)
    return first ? [partnersOf(work, first)].filter(({ length }) => length > 0) : object();
  const pairs = pairsUpTo(first.group);
  if (pairs.length > 1 && guns.length === 2 && inPairs) return pairs;
  if (pairs.length > 1 && guns.length === 2 && isKind(mention, 'reference') && mention.phrase.reference.to === 'them')
    object();
  if (inPairs || (isKind(mention, 'weapon') && (mention.phrase.pairs ?? 0) > 1))
    return guns.length % 2 === 0 ? chunks(guns, 2) : object();
  const { spots, perSpot } = first.group;
  const size = guns.length / spots.length;
  if (
    mention !== first.group.mention ||
    spots.length < 2 ||
    size < 2 ||
    !Number.isInteger(size) ||
    spots.some(({ count }) => count)
  )
    return [guns];
  // Several linked in each of a pair of mounts have a link in each.
  if (spots[0]?.mount) return chunks(guns, size);
  const each = {
    value: chunks(guns, size),
    said: `The ${spoken(first.group.weapon.name)}s are read as linked on each side.`,
  };
  return perSpot
    ? work.choose(pointAt(mention, 'links'), [
        each,
        { value: [[...guns]], said: `The ${spoken(first.group.weapon.name)}s are read as having one link.` },
      ])
    : [guns];
}

/** "Linked", said of some weapons. `subject` is the mention that names them. */
export function linkTogether(work: Work, subject: Mention, guns: readonly WeaponWork[], details: WrittenDetails): void {
  const { link } = details;
  if (link && link !== 'none')
    for (const batch of batchesOf(work, subject, guns, details))
      addLink(work, subject, { item: link, weapons: idsOf(batch) });
}

export function linkTo(
  work: Work,
  subject: Mention,
  guns: readonly WeaponWork[],
  { item, references }: NonNullable<WrittenDetails['linkedTo']>,
): void {
  const members = membersOf(work, subject, references, guns);
  if (members.weapons.length + (members.fittings?.length ?? 0) <= guns.length) object();
  addLink(work, subject, { item, ...members });
}

/** The sets of weapons that a link with no names could be for, the likeliest first. */
function linkable(work: Work, item: string): { sets: WeaponWork[][]; certain: number } {
  const linked = new Set(work.design.links.flatMap((link) => (link.item === item ? link.weapons : [])));
  const free = work.guns.filter(({ weapon }) => !linked.has(weapon.id));
  const by = (keyOf: (gun: WeaponWork) => string): WeaponWork[][] => {
    const sets = new Map<string, WeaponWork[]>();
    for (const gun of free) sets.set(keyOf(gun), [...(sets.get(keyOf(gun)) ?? []), gun]);
    return [...sets.values()].filter(({ length }) => length > 1);
  };
  const place = ({ weapon }: WeaponWork): string => weapon.mount ?? weapon.side;
  const twins = by((gun) => `${gun.weapon.item} ${place(gun)}`);
  const alike = by(({ weapon }) => weapon.item);
  const natural = work.guns.length === 2 ? by(() => '') : twins.length > 0 && item === 'link' ? twins : alike;
  const all = [...natural, ...alike, ...by(place), ...(work.guns.length > 1 ? [work.guns] : [])];
  return {
    sets: all.filter((set, at) => all.findIndex((other) => idsOf(other).join() === idsOf(set).join()) === at),
    certain: natural.length,
  };
}

function setWords(guns: readonly WeaponWork[]): string {
  const groups = [...new Set(guns.map(({ group }) => group))];
  return groups.map((group) => gunWords(guns.filter((gun) => gun.group === group))).join(', ');
}

const MOST_OPTIONS = 5;

/** A link that names nothing joins the weapons that custom would link, if there are just as many sets of those as links. */
function joinUnnamed(work: Work, mention: MentionOf<'link'>, wanted: number): void {
  const { phrase, clause, step } = mention;
  const { sets, certain } = linkable(work, phrase.item);
  const count = phrase.count ?? certain;
  if (count > 0 && (phrase.count === undefined || certain === wanted)) {
    for (const guns of sets.slice(0, count)) {
      work.design.links.push(work.made({ item: phrase.item, weapons: idsOf(guns) }));
      work.assume(`The link is read as joining the ${setWords(guns)}.`);
    }
    return;
  }
  const name = spoken(accessories.get(phrase.item).name);
  const spare = count > 1 ? [`${count - 1} ${name}${count > 2 ? 's' : ''} (unassigned)`] : [];
  const joins = sets.slice(0, MOST_OPTIONS).map((guns) => [`${name} (${setWords(guns)})`, ...spare].join(', '));
  guess(mention, [
    ...joins,
    `${count > 1 ? `${count} ${name}s` : name} (unassigned)`,
    struckOut(wordsOf(clause, step)),
  ]);
}

export function joinLinks(work: Work, mentions: readonly MentionOf<'link'>[]): void {
  const unnamed = mentions.filter(({ phrase, host }) => !phrase.targets && host?.subject?.of !== 'weapons');
  for (const mention of mentions.filter((one) => !unnamed.includes(one))) {
    work.about(mention.clause, () => {
      const { phrase, host } = mention;
      const own = host?.subject?.of === 'weapons' && !phrase.targets ? host.subject.guns : [];
      if (own.length === 1 && host)
        return linkTogether(work, host, own, { link: phrase.item === 'link' ? 'link' : 'smart-link' });
      const members = membersOf(work, mention, [...(phrase.targets ?? []), ...continuing(mention)], own);
      const isCompound =
        phrase.targets?.length === 1 && !/[(:]| (?:for|to|on) /.test(wordsOf(mention.clause, mention.step));
      if (isCompound && members.weapons.length < 2) object();
      const count = phrase.count ?? object();
      const size = members.weapons.length / count;
      // "2 links for the MGs" is one for each pair.
      const isSplit = count > 1 && size > 1 && Number.isInteger(size);
      for (let made = 0; made < count; made += 1)
        addLink(work, mention, {
          item: phrase.item,
          ...members,
          weapons: isSplit ? members.weapons.slice(made * size, (made + 1) * size) : [...members.weapons],
        });
    });
  }
  unnamed.forEach((mention, at) => {
    const wanted = unnamed
      .slice(at)
      .reduce((sum, { phrase }) => sum + (phrase.item === mention.phrase.item ? (phrase.count ?? 1) : 0), 0);
    work.about(mention.clause, () => joinUnnamed(work, mention, wanted));
  });
}
