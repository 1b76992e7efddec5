/** How many of a group of weapons are at each of its places. */
import { isDropped } from '@/lib/catalog';
import { mountOf } from '@/lib/design/queries';
import { spoken } from '../../write/words';
import type { WrittenDetails } from '../grammar/phrases';
import type { WrittenSpot, WrittenSide } from '../grammar/pointers';
import { usualSide } from './mentions';
import { type Group, type Work, type WeaponWork, wordsOf, isKind, guess, object, pointAt, type Mention } from './work';

const isLinked = ({ mention }: Group): boolean => detailsOf(mention).some(({ link }) => link && link !== 'none');

/** The weapons of an option's "replace" whose places these take: dropped ones for dropped, and aimed for aimed. */
export function replacedBy({ vacated }: Work, { weapon, spots }: Group): WeaponWork[] {
  return spots.length > 0 ? [] : vacated.filter(({ group }) => isDropped(group.weapon) === isDropped(weapon));
}

function spotOf({ weapon, unit }: WeaponWork): WrittenSpot {
  const mount = mountOf(unit.unit, weapon);
  const name = mount && unit.mountNames.get(mount);
  const side = weapon.half ? (`${weapon.side}-${weapon.half}` as WrittenSpot['side']) : weapon.side;
  return name && mount
    ? {
        mount: { ...name, sides: [mount.half ? (`${mount.side}-${mount.half}` as WrittenSide) : mount.side] },
        count: 1,
      }
    : { side, count: 1 };
}

/** How many a plural with no number is. Linked weapons come in pairs by custom. */
function countOfPlural(work: Work, group: Group): number {
  const { mention, weapon } = group;
  const words = wordsOf(mention.clause, mention.step).replace(/^(?:the|its|both) /i, '');
  const replaced = replacedBy(work, group).length;
  if (replaced > 1) return replaced;
  const isBoth = isKind(mention, 'weapon') && /^both /i.test(wordsOf(mention.clause, mention.step));
  // "Twin lasers" is two lasers, or the one weapon of that name.
  if (/\btwin[\s-]/i.test(words))
    guess(mention, [`2 ${words.replace(/\btwin[\s-]+/i, '')}`, words.replace(/lasers/i, 'laser')]);
  if (!isLinked(group) && !isBoth)
    guess(
      mention,
      [2, 3, 4].map((count) => `${count} ${words}`),
    );
  work.assume(`"${weapon.name}s", with no number, is read as two.`);
  return 2;
}

/** How many go on each of several spots that have no count of their own. */
function countOnEach(work: Work, group: Group, spots: readonly WrittenSpot[]): number {
  const { count, weapon, mention } = group;
  const inMounts = !!spots[0]?.mount;
  if (count === undefined || count === 1 || group.perSpot) return count ?? 1;
  if (count % spots.length !== 0) return inMounts ? count : object();
  const lead = `"${count} ${weapon.name}s" on ${spots.length} sides is read as ${count}`;
  const [inAll, onEach] = [
    { value: count / spots.length, said: `${lead} in all.` },
    { value: count, said: `${lead} on each.` },
  ];
  return work.choose(pointAt(mention, 'count'), inMounts && isLinked(group) ? [onEach, inAll] : [inAll, onEach]);
}

function assumedSpots(work: Work, group: Group, count: number): WrittenSpot[] {
  const { weapon, mention } = group;
  const places = replacedBy(work, group).map(spotOf);
  const [first] = places;
  if (first) return places.length === count ? places : [{ ...first, count }];
  const pairs = (isKind(mention, 'weapon') && mention.phrase.pairs) || 1;
  const side = usualSide(weapon);
  const sides =
    pairs > 1 && pairs < 5 ? [...new Set([side, 'front', 'back', 'left', 'right'] as const)].slice(0, pairs) : [side];
  work.assume(
    `No side is given for the ${spoken(weapon.name)}; the ${sides.join(', the ')} ${sides.length > 1 ? 'are' : 'is'} assumed.`,
  );
  return sides.map((one) => ({ side: one, count: count / sides.length }));
}

/** Each of a group's spots, with how many are there. */
export function countedSpots(work: Work, group: Group): WrittenSpot[] {
  const [counted, open] = [group.spots.filter(isCounted), group.spots.filter((spot) => !isCounted(spot))];
  const sum = counted.reduce((total, { count = 0 }) => total + count, 0);
  if (open.length === 0) {
    const count = group.count ?? (sum || (group.plural ? countOfPlural(work, group) : 1));
    // "MG front and one back" counts only its first.
    return count < sum ? object() : count === sum ? counted : [...counted, ...assumedSpots(work, group, count - sum)];
  }
  if (counted.length > 1 && sum === group.count)
    return counted.every(({ side }) => open.some((spot) => spot.side === side)) ? counted : object();
  const each =
    open.length > 1 ? countOnEach(work, group, open) : (group.count ?? (group.plural ? countOfPlural(work, group) : 1));
  return group.spots.map((spot) => ({ ...spot, count: spot.count ?? each }));
}

/** All that is said of some weapons, beside their name and after it. */
export function detailsOf({ phrase, children }: Mention): WrittenDetails[] {
  return [
    ...(phrase.kind === 'weapon' ? [phrase.details] : []),
    ...children.flatMap((child) => (isKind(child, 'details') ? [child.phrase.details] : [])),
  ];
}

export const isCounted = ({ count }: WrittenSpot): boolean => count !== undefined;
