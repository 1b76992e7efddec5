/** Armor that is given for a part. */
import { accessories, mounts } from '@/lib/catalog';
import { object, type MentionOf, type Work } from './work';
import { mountsAround } from './carriers';

/** "w/10 pts. armor", after a windshell, a hitch, a car-top carrier or a pod. */
export function plate(work: Work, { phrase: { points, material }, host }: MentionOf<'plating'>): void {
  const subject = host?.subject;
  const plating = { points, ...(material && { material }) };
  if (!subject) return;
  if (subject.of === 'fitting') {
    const { armoredBy } = subject.item;
    for (const { fitting, list } of subject.fitted) {
      if (armoredBy) list.push(work.made({ item: armoredBy, count: 1, ...plating }));
      else Object.assign(fitting, fitting.points ? object() : plating);
    }
    return;
  }
  const armor = accessories.get('ewp-armor');
  for (const mount of subject.of === 'mounts'
    ? subject.mounts
    : subject.of === 'weapons'
      ? mountsAround(subject.guns)
      : object()) {
    if (armor.onMounts && !armor.onMounts.includes(mounts.get(mount.item).kind)) object();
    mount.fittings.push(work.made({ item: armor.id, count: 1, ...plating }));
  }
}
