/** Fits accessories and gear to whatever carries them. */
import { carriersOf as holdersIn } from '@/lib/design/queries';
import { accessories, FACINGS, facingsOf, fitsBody, type Accessory, type Facing, type Host } from '@/lib/catalog';
import { newFitting } from '@/lib/design/create';
import { LIMITS } from '@/lib/design/limits';
import type { Fitting } from '@/lib/design/schema';
import { isBooster } from '@/lib/stats/fittings';
import { pounds } from '@/lib/stats/format';
import { plural as counted } from '@/lib/stats/words';
import { spoken } from '../../write/words';
import type { FittingPhrase } from '../grammar/phrases';
import type { WrittenSpot } from '../grammar/pointers';
import { airfoil, ownMaterial } from './materials';
import { gunsOf, someGuns } from './select';
import {
  guess,
  isKind,
  object,
  pointAt,
  wordsOf,
  type WeaponWork,
  type Mention,
  type Alternative,
  type Referent,
  type Work,
} from './work';
import { type Carriers, carriersOf, type Fitted } from './carriers';

export type { Fitted };

const HOSTS: Readonly<Record<Referent['of'], Host | undefined>> = {
  weapons: 'weapon',
  crew: 'crew',
  mounts: 'mount',
  plant: 'plant',
  tank: undefined,
  fitting: 'crew',
};

/** Of those that share a name, the one that suits the host and the body. */
function itemOf({ phrase: { items }, host, unit, step }: Fitted): Accessory {
  const wanted = (host?.subject && HOSTS[host.subject.of]) ?? (step.field === 'gear' ? 'crew' : 'unit');
  const rank = (item: Accessory): number =>
    4 * Number(item.hosts.includes(wanted)) +
    2 * Number(item.hosts.includes('unit')) +
    Number(fitsBody(item, unit.body));
  return items.reduce((best, item) => (rank(item) > rank(best) ? item : best));
}

const PLURAL_ENDING = /(?<=[a-z]{2}[^s\W])s\b|(?<=[A-Z]{2})s\b/;

/** How many each carrier has. */
function countOnEach(work: Work, mention: Fitted, item: Accessory, { lists, each, named }: Carriers): number {
  const { phrase, host, clause, step } = mention;
  const { count, plural } = phrase;
  const words = (): string => wordsOf(clause, step);
  if (host?.subject?.of === 'fitting' && item.id === 'impact-fuse' && count === undefined)
    return host.subject.fitted[0]?.fitting.count ?? 1;
  const isShared = lists.length > 1 || (phrase.spots?.length ?? 0) > 1 || phrase.spots?.[0]?.count !== undefined;
  if (count === undefined && plural && !isShared && !phrase.each && !(item.max === 1 && !item.sides))
    guess(mention, [...[2, 3, 4].map((number) => `${number} ${words()}`), `1 ${words().replace(PLURAL_ENDING, '')}`]);
  if (lists.length === 1 || each || phrase.each) return count ?? 1;
  const isOne = item.max === undefined && item.hosts.includes('weapon') && !plural && !named && (count ?? 1) === 1;
  if (isOne) guess(mention, [`${words()} each`, `${words()} on one of them`]);
  if ((count ?? 1) === 1) return 1;
  if (!count || count % lists.length !== 0) return object();
  if (named || item.max === 1) return count / lists.length;
  const option = (value: number): Alternative<number> => ({
    value,
    said: `Each is read as having ${counted(value, spoken(item.name))}.`,
  });
  return work.choose(pointAt(mention, 'each'), [option(count / lists.length), option(count)]);
}

/** "2 side doors left and right" is one on each; "4 bumper triggers" is one on each side that can have one. */
function spread(
  item: Accessory,
  count: number,
  spots: readonly WrittenSpot[] | undefined,
): Pick<Fitting, 'count' | 'side'>[] {
  if (spots?.length) {
    const share =
      count % spots.length === 0 && !isBooster(item)
        ? count / spots.length
        : count === 1 || isBooster(item)
          ? count
          : object();
    return spots.map(({ side, count: own }) => ({
      side: FACINGS.find((facing) => facing === side) ?? object(),
      count: own ?? share,
    }));
  }
  if (item.sides && item.max === 1 && count > 1 && count <= item.sides.length)
    return item.sides.slice(0, count).map((side) => ({ side, count: 1 }));
  return [{ count, ...(item.sides && { side: item.sides[0] }) }];
}

/** Boosters are printed by their effect, rounded down, so a few weights can give the same figure. */
function boosterCount(work: Work, item: Accessory, { mph = 0, pounds: given }: FittingPhrase): number {
  if (given) return given / item.weight <= LIMITS.count ? Math.ceil(given / item.weight) : object();
  const weight =
    work.units.reduce((sum, { stated }) => sum + (stated.weight ?? 0), 0) || (work.units[0]?.body.maxLoad ?? 0);
  const least = Math.min(LIMITS.count - 2, Math.max(1, Math.ceil((mph * weight) / 1000 / item.weight - 1e-9)));
  const option = (count: number): Alternative<number> => ({
    value: count,
    said: `${mph} mph of ${spoken(item.name)} is read as ${pounds(count * item.weight)}.`,
  });
  return work.choose(`${item.id} ${mph}`, [option(least), option(least + 1), option(least + 2)]);
}

function servedBy(work: Work, mention: Fitted, item: Accessory): readonly WeaponWork[] | undefined {
  const { phrase, host, unit } = mention;
  if (!item.servesWeapons) return undefined;
  const guns = new Set<WeaponWork>();
  for (const reference of phrase.targets ?? [])
    if (reference.to === 'weapons')
      for (const gun of someGuns(
        reference,
        item.hosts.includes('unit') ? gunsOf(work, unit, reference) : work.guns,
        guns,
      ))
        guns.add(gun);
  return guns.size > 0 ? [...guns] : host?.subject?.of === 'weapons' ? host.subject.guns : undefined;
}

function boughtFor(
  work: Work,
  { phrase, host }: Fitted,
  item: Accessory,
  list: readonly Fitting[],
): string | undefined {
  if (phrase.boughtFor ?? !item.boughtFor) return phrase.boughtFor;
  if (host?.subject?.of === 'fitting') return host.subject.item.id;
  const gun =
    item.boughtFor === 'hand-weapon'
      ? list.findLast((other) => accessories.get(other.item).handWeapon?.shots)
      : undefined;
  work.assume(
    `The ${spoken(item.name)} is priced ${gun ? `for the ${spoken(accessories.get(gun.item).name)}` : 'with no weapon or ammunition'}.`,
  );
  return gun?.item;
}

/** The choices that an accessory's row calls for. In "fireproof spoiler and airdam" both are fireproof. */
function choicesOf(work: Work, mention: Fitted, item: Accessory): Partial<Fitting> {
  const {
    phrase,
    unit: { unit },
    before,
    step,
    clause,
  } = mention;
  const shared =
    step.joint === 'and' && before?.clause === clause && isKind(before, 'fitting') && !before.host && item.airfoil
      ? before.phrase.material
      : undefined;
  const material = phrase.material ?? shared;
  const given = { ...(phrase.points !== undefined && { points: phrase.points }), ...(material && { material }) };
  if (item.airfoil && item.material === 'any') return airfoil(work, unit, item, material, !!phrase.classic);
  return item.material === 'own'
    ? { ...given, material: material ?? ownMaterial(work, unit, spoken(item.name)) }
    : given;
}

/** Whether this only names again what its carrier has, and can have but one of. */
function isRepeat(work: Work, mention: Fitted, item: Accessory, known: Fitting): boolean {
  const { determiner, count = 1, points, material } = mention.phrase;
  if (determiner === 'the') return true;
  if (
    determiner === 'another' ||
    item.max !== 1 ||
    count > 1 ||
    (points ?? known.points) !== known.points ||
    (material ?? known.material) !== known.material
  )
    return false;
  const lead = `The ${spoken(item.name)} is named twice`;
  return work.choose(pointAt(mention, 'twice'), [
    { value: true, said: `${lead}, and is read as one.` },
    { value: false, said: `${lead}, and the totals show two.` },
  ]);
}

/** One trigger on each side that has some of these weapons. */
export function addTriggers(work: Work, guns: readonly WeaponWork[], named?: Facing): void {
  for (const {
    weapon,
    unit: { unit },
  } of guns) {
    const [side = 'front'] = named ? [named] : facingsOf(weapon.side);
    let trigger = unit.fittings.find((fitting) => fitting.item === 'bumper-trigger' && fitting.side === side);
    if (!trigger) unit.fittings.push((trigger = work.made({ item: 'bumper-trigger', count: 1, side })));
    trigger.weapons = [...new Set([...(trigger.weapons ?? []), weapon.id])];
  }
}

/** Whether it was listed with no word of whose it is. */
function isUnowned(last: Mention | undefined, known: Fitting): boolean {
  let mention = last;
  while (
    mention &&
    !(mention.subject?.of === 'fitting' && mention.subject.fitted.some(({ fitting }) => fitting === known))
  )
    mention = mention.before;
  return (
    isKind(mention, 'fitting') &&
    mention.host?.subject?.of !== 'crew' &&
    !mention.phrase.targets?.some(({ to }) => to === 'crew')
  );
}

/** "The computer is the gunner's" gives one that was listed before to its owner, and adds none. Says whether there was one. */
function handOver(
  work: Work,
  mention: Fitted,
  { lists, named }: Carriers,
  served: readonly WeaponWork[] | undefined,
): boolean {
  const { phrase, unit, host } = mention;
  const isMeant = ({ item }: Fitting): boolean =>
    phrase.items.some(({ id, name }) => id === item || accessories.get(item).name.endsWith(` ${name}`));
  const [from, other] = holdersIn(unit.unit).filter(({ fittings }) => fittings.some(isMeant));
  const known = from?.fittings.find(isMeant);
  const [to, second] = lists;
  if (
    !from ||
    !known ||
    !to ||
    lists.every((list) => list.some(({ item }) => phrase.items.some(({ id }) => id === item)))
  )
    return false;
  if (!isUnowned(mention.before, known)) return false;
  if (other || second || known.count > 1) object();
  if (served) known.weapons = served.map(({ weapon }) => weapon.id);
  const list = named || host?.subject?.of === 'crew' ? to : from.fittings;
  if (list !== from.fittings) list.push(...from.fittings.splice(from.fittings.indexOf(known), 1));
  mention.subject = { of: 'fitting', item: accessories.get(known.item), fitted: [{ fitting: work.made(known), list }] };
  return true;
}

export function fit(work: Work, mention: Fitted): void {
  const { phrase, host, unit, step, clause, children } = mention;
  const item = itemOf(mention);
  // "F40 (ramplate)" may repeat the accessory list.
  if (item.id === 'ramplate' && step.field === 'armor' && step.joint === 'with')
    return void unit.implied.set(item.id, clause);
  const served = servedBy(work, mention, item);
  const later = children.flatMap((child) => (isKind(child, 'details') ? (child.phrase.details.spots ?? object()) : []));
  const heading = isKind(host, 'spot-label') && item.sides ? host.phrase.spots : [];
  const spots = [...(phrase.spots ?? heading), ...later];
  if (item.id === 'bumper-trigger' && served && spots.length === 0 && (phrase.count ?? 1) === 1)
    return addTriggers(work, served);

  const carriers = carriersOf(work, mention, item);
  const count = isBooster(item)
    ? boosterCount(work, item, phrase)
    : countOnEach(work, { ...mention, phrase: { ...phrase, spots } }, item, carriers);
  const choices = choicesOf(work, mention, item);
  if (phrase.determiner === 'the' && handOver(work, mention, carriers, served)) return;
  const fitted: { fitting: Fitting; list: Fitting[] }[] = [];
  for (const list of carriers.lists) {
    for (const share of spread(item, count, spots)) {
      const known = list.find((other) => other.item === (choices.item ?? item.id) && other.side === share.side);
      const isKnown = known && isRepeat(work, mention, item, known);
      const fitting = isKnown ? known : { ...newFitting(item.id), ...share, ...choices };
      if (item.boughtFor && !isKnown) fitting.boughtFor = boughtFor(work, mention, item, list);
      if (served) fitting.weapons = served.map(({ weapon }) => weapon.id);
      if (!isKnown) list.push(fitting);
      fitted.push({ fitting: work.made(fitting), list });
      for (const { id } of phrase.adjectives ?? []) list.push(work.made({ item: id, count: share.count }));
    }
  }
  mention.subject = { of: 'fitting', item, fitted };
}
