/** Who or what carries an accessory. */
import { type Accessory, type Host, accessories, fitsWeapon } from '@/lib/catalog';
import { type HasFittings, mountOf } from '@/lib/design/queries';
import type { Fitting, FittedMount } from '@/lib/design/schema';
import { nearestGuns } from './orphans';
import { crewAsOne, subjectOf } from './select';
import {
  type WeaponWork,
  type Referent,
  type UnitWork,
  type Work,
  object,
  type Mention,
  type MentionOf,
  isKind,
  pointAt,
} from './work';

export type Fitted = MentionOf<'fitting'>;

export interface Carriers {
  readonly lists: readonly Fitting[][];
  /** The count is for each of them. */
  readonly each?: boolean;
  /** They were named after it, as in "for the MGs". */
  readonly named?: boolean;
}

const listsOf = (carriers: readonly HasFittings[]): Fitting[][] => carriers.map(({ fittings }) => fittings);

export function mountsAround(guns: readonly WeaponWork[]): FittedMount[] {
  return [...new Set(guns.flatMap(({ unit, weapon }) => mountOf(unit.unit, weapon) ?? []))];
}

function carriersIn(subject: Referent, item: Accessory, { unit }: UnitWork): Carriers | undefined {
  const can = (host: Host): boolean => item.hosts.includes(host);
  if (subject.of === 'crew') return can('crew') ? { lists: listsOf(subject.people), each: subject.each } : undefined;
  if (subject.of === 'fitting') return { lists: subject.fitted.map(({ list }) => list), each: true };
  if (subject.of === 'plant') return can('plant') && unit.plant ? { lists: [unit.plant.fittings] } : undefined;
  if (subject.of === 'mounts') return can('mount') ? { lists: listsOf(subject.mounts), each: true } : undefined;
  if (subject.of !== 'weapons') return undefined;
  if (can('weapon')) return { lists: listsOf(subject.guns.map(({ weapon }) => weapon)), each: subject.each };
  const around = item.hosts.join() === 'mount' ? mountsAround(subject.guns) : [];
  return around.length > 0 ? { lists: listsOf(around), each: true } : undefined;
}

/** Gear in the accessory list goes to the first of the crew who have none like it. */
function wearers(work: Work, { phrase, unit }: Fitted, item: Accessory): Carriers {
  const own = unit.unit.crew;
  const crew = own.length > 0 ? own : (work.units[0]?.unit.crew ?? []);
  const lacks = ({ fittings }: HasFittings): boolean =>
    !fittings.some(
      (fitting) => fitting.item === item.id || (item.group && accessories.get(fitting.item).group === item.group),
    );
  const free = item.max === undefined ? crew : crew.filter(lacks);
  if (phrase.each || (item.max === 1 && phrase.plural && phrase.count === undefined)) {
    if (!phrase.each && crew.length > 1)
      work.assume(`"${item.name}s", with no number, is read as one for each of the crew.`);
    return { lists: listsOf(own.length > 0 ? crewAsOne(unit) : object()), each: true };
  }
  // "2 targeting computers" is one for each of two people.
  const count = item.max === 1 && (phrase.count ?? 1) <= free.length ? (phrase.count ?? 1) : 1;
  return { lists: listsOf(free.length > 0 ? free.slice(0, count) : [crew[0] ?? object()]) };
}

/** In "each with a computer, body armor and a shotgun" the list goes on past its comma. */
function sharersBefore(work: Work, mention: Fitted): Carriers | undefined {
  const isGear = (one: Mention | undefined): boolean =>
    isKind(one, 'fitting') && one.phrase.items.some(({ hosts }) => hosts.includes('crew'));
  let gear: Mention = mention;
  while (
    gear.before &&
    isGear(gear.before) &&
    !gear.host &&
    (gear.clause === gear.before.clause || gear.clause.gap === 'comma')
  )
    gear = gear.before;
  const subject = gear.step.depth === 0 && (mention.phrase.count ?? 1) === 1 ? gear.host?.subject : undefined;
  if (subject?.of !== 'crew' || !subject.each || subject.people.length < 2) return undefined;
  const isShared = work.choose(pointAt(gear, 'shared'), [
    { value: true, said: 'The gear that is listed after "each" is read as each person’s.' },
    { value: false, said: 'The gear after the comma is read as one person’s, as the totals show.' },
  ]);
  return isShared ? { lists: listsOf(subject.people), each: true } : undefined;
}

export function carriersOf(work: Work, mention: Fitted, item: Accessory): Carriers {
  const { phrase, host, unit } = mention;
  const owners = (phrase.targets ?? []).filter(
    ({ to }) => !(item.servesWeapons && (to === 'weapons' || (to === 'them' && host?.subject?.of === 'weapons'))),
  );
  const named = owners.map((reference) => carriersIn(subjectOf(work, mention, reference), item, unit) ?? object());
  if (named.length > 0)
    return {
      lists: [...new Set(named.flatMap(({ lists }) => lists))],
      each: named.every(({ each }) => each),
      named: true,
    };
  const hosted = host?.subject && carriersIn(host.subject, item, unit);
  if (hosted) return hosted;
  if (host?.subject && !item.servesWeapons) object();
  if (item.hosts.includes('unit')) return { lists: [unit.unit.fittings] };
  if (item.hosts.includes('crew')) return sharersBefore(work, mention) ?? wearers(work, mention, item);
  if (item.hosts.includes('plant')) return { lists: [(unit.unit.plant ?? object()).fittings] };
  if (item.hosts.includes('mount')) return { lists: [(unit.unit.mounts.at(-1) ?? object()).fittings] };
  const guns = nearestGuns(
    mention,
    ({ weapon }) =>
      fitsWeapon(item, weapon) && (!!item.onWeapons || weapon.shots > 1 || !item.name.includes('Magazine')),
  );
  return { lists: listsOf(guns.map(({ weapon }) => weapon)) };
}
