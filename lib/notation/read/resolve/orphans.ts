/** Magazines and ammunition that are listed apart from any weapon. */
import { mounts } from '@/lib/catalog';
import { mountOf, placeOf } from '@/lib/design/queries';
import { MOUNT_KIND_NAMES } from '../../mount-kinds';
import { weaponWord } from '../../write/weapons';
import { guess, object, wordsOf, type Group, type WeaponWork, type Mention } from './work';

/** Some weapons of one kind, in our notation. */
export function gunWords(guns: readonly WeaponWork[]): string {
  const places = guns.map(({ unit: { unit }, weapon }) => {
    const mount = mountOf(unit, weapon);
    return mount ? `in ${MOUNT_KIND_NAMES[mounts.get(mount.item).kind]}` : placeOf(unit, weapon);
  });
  const name = weaponWord(guns[0]?.weapon.item ?? '', guns.length);
  return [name, [...new Set(places)].join(' and ')].join(' ');
}

const MOST_OPTIONS = 6;

/**
 * The weapons that such a part is for: the only ones that can take it, or those just before it where the list goes on to
 * others. After the whole list, it could be any one's.
 */
export function nearestGuns(mention: Mention, canTake: (group: Group) => boolean): readonly WeaponWork[] {
  const { unit, clause, step } = mention;
  const able = unit.groups.filter((group) => group.guns.length > 0 && canTake(group));
  const place = ({ clause: { origin }, step: { start } }: Mention): number => origin?.start ?? start;
  const earlier = able.filter((group) => place(group.mention) <= place(mention));
  const nearest = earlier.at(-1) ?? able[0] ?? object();
  let before = mention.before;
  while (
    before &&
    (before.host ?? before.phrase.kind !== 'weapon') &&
    before.unit === unit &&
    /^(?:load|fitting|details|figure|link)$/.test(before.phrase.kind)
  )
    before = before.before;
  const isInList = before === nearest.mention && (before.clause === clause || earlier.length < able.length);
  if (able.length === 1 || isInList) return nearest.guns;
  const words = wordsOf(clause, step);
  const groups = [nearest, ...able.filter((group) => group !== nearest)].slice(0, MOST_OPTIONS);
  const alike = able.every(({ weapon }) => weapon === nearest.weapon)
    ? [`${words} for each ${weaponWord(nearest.weapon.id, 1)}`]
    : [];
  return guess(mention, [...groups.map(({ guns }) => `${words} for the ${gunWords(guns)}`), ...alike]);
}
