/** What a text says that the vehicle lacks must not be there, and what its figures suppose must be. */
import { mounts } from '@/lib/catalog';
import { carriersOf, layerPoints } from '@/lib/design/queries';
import type { Absent } from '../grammar/phrases';
import { fittedAs } from './links';
import { gunsLike, peopleLike } from './select';
import { isKind, object, type Mention, type MentionOf, type Work } from './work';

/** Notes the absences that switch off a customary default. */
export function noteAbsences({ phrase, unit, before, step }: MentionOf<'absence'>): void {
  for (const absent of phrase.absent) {
    if (absent.to === 'crew' && (absent.role ?? 'driver') === 'driver') unit.given.add('no driver');
    if (absent.to === 'armor' || absent.to === 'kingpin') unit.given.add(`no ${absent.to}`);
    if (absent.to !== 'weapons' || step.joint === 'start' || before?.subject?.of !== 'mounts') continue;
    for (const mount of before.subject.mounts) Object.assign(unit.mountNames.get(mount) ?? {}, { empty: true });
  }
}

function isPresent(work: Work, { unit: source, before, step }: Mention, absent: Absent): boolean {
  const { unit } = source;
  // "Gunner without body armor" speaks of that person alone.
  const subject = step.joint === 'start' ? undefined : (before?.host ?? before)?.subject;
  switch (absent.to) {
    case 'weapons':
      return (
        subject?.of !== 'mounts' &&
        gunsLike(
          absent,
          work.guns.filter((gun) => gun.unit === source),
        ).length > 0
      );
    case 'crew':
      return peopleLike(source, absent).length > 0;
    case 'plant':
    case 'tank':
      return unit[absent.to] !== null;
    case 'mount':
      return unit.mounts.some(({ item }) => mounts.get(item).kind === absent.kind);
    case 'fitting': {
      const carriers =
        subject?.of === 'crew'
          ? subject.people
          : subject?.of === 'weapons'
            ? subject.guns.map(({ weapon }) => weapon)
            : carriersOf(unit);
      return carriers.some(({ fittings }) => fittings.some(({ item }) => absent.items.some(({ id }) => id === item)));
    }
    case 'armor':
      return layerPoints(unit, 'plastic') + layerPoints(unit, 'metal') > 0;
    case 'link':
      return subject?.of === 'weapons'
        ? work.design.links.some(({ weapons }) => weapons.includes(subject.guns[0]?.weapon.id ?? ''))
        : work.design.links.length > 0;
    case 'shell':
      return !subject && unit.shells.length > 0;
    case 'guard':
    case 'hub':
      return unit.wheels.some((wheel) => wheel[absent.to as 'guard' | 'hub']);
    case 'unit':
      return work.units.length > 1;
    default:
      return false;
  }
}

export function verify(work: Work, mention: Mention): void {
  if (isKind(mention, 'absence') && mention.phrase.absent.some((absent) => isPresent(work, mention, absent))) object();
  if (
    isKind(mention, 'figure') &&
    mention.phrase.supposes?.some((reference) => reference.to !== 'fitting' || !fittedAs(work, reference))
  )
    object();
  const isBareLabel =
    isKind(mention, 'label') &&
    !mention.continues &&
    mention.phrase.field !== 'list' &&
    mention.clause.steps.every(
      ({ start, depth, phrase }) => start <= mention.step.start || (depth > 0 && phrase.kind === 'figure'),
    );
  if (
    isBareLabel &&
    (mention.after?.step.field !== mention.phrase.field ||
      mention.after.clause === mention.clause ||
      (mention.clause.gap === 'comma' && mention.after.phrase.kind !== mention.phrase.field))
  )
    object();
  // A side or a "both" that nothing follows.
  const leads = isKind(mention, 'spot-label') || (isKind(mention, 'reference') && !mention.continues);
  if (
    leads &&
    mention.children.length === 0 &&
    !isKind(mention.after, 'absence') &&
    !(
      isKind(mention.after, 'mount') &&
      isKind(mention, 'spot-label') &&
      mention.after.phrase.mount.sides.join() === mention.phrase.spots.map(({ side }) => side).join()
    )
  )
    object();
}
