/** Introduces weapons: how many there are, and where each is. */
import { FACINGS, isDropped } from '@/lib/catalog';
import { newWeapon } from '@/lib/design/create';
import { LIMITS } from '@/lib/design/limits';
import { spoken } from '../../write/words';
import { inMountsAt } from '../grammar/hosts';
import type { WrittenDetails } from '../grammar/phrases';
import type { WrittenSpot, WeaponsReference } from '../grammar/pointers';
import { struckOut } from '../text/clean';
import { headingOf, usualSide } from './mentions';
import { mountsNamed } from './mounts';
import {
  guess,
  isKind,
  object,
  sideOn,
  wordsOf,
  type Group,
  type WeaponWork,
  type Mention,
  type MentionOf,
  type UnitWork,
  type Work,
} from './work';
import { countedSpots, detailsOf, isCounted, replacedBy } from './spots';

/** Further places for a group. Counted ones may follow any. Uncounted ones only carry on a list of sides past a comma. */
function addSpots(group: Group, { spots = [], perSpot }: WrittenDetails, { step }: Mention): void {
  const goesOn =
    (step.joint === 'start' || step.joint === 'and') &&
    (group.plural || (group.count ?? 1) > 1) &&
    [...group.spots, ...spots].every(({ side }) => side);
  if (group.spots.length > 0 && !spots.every(isCounted) && !goesOn) object();
  group.spots.push(...spots);
  group.perSpot ||= perSpot;
}

function describeGroup(work: Work, group: Group, { children }: Mention): void {
  for (const child of children) {
    work.about(child.clause, () => {
      if (!isKind(child, 'details')) return;
      const { times, spots } = child.phrase.details;
      if (times) group.count = (group.count ?? times) === times ? times : object();
      if (spots) addSpots(group, child.phrase.details, child);
    });
  }
}

export function introduceWeapon(work: Work, mention: MentionOf<'weapon'>): void {
  const { phrase, unit, step, clause } = mention;
  const { weapon, count, plural, details } = phrase;
  const heading = headingOf(mention);
  const group: Group = {
    weapon,
    mention,
    count,
    plural,
    spots:
      heading.length > 0 && details.spots ? inMountsAt(heading, details.spots) : [...heading, ...(details.spots ?? [])],
    perSpot: details.perSpot || heading.length > 1,
    guns: [],
  };
  describeGroup(work, group, mention);
  if (step.rival?.kind === 'fitting' && group.spots.length === 0) {
    const lead = count ? `${count} ` : '';
    guess(mention, [
      `${lead}${spoken(step.rival.items[0]?.name ?? '')}`,
      `${wordsOf(clause, step)} ${usualSide(weapon)}`,
    ]);
  }
  unit.groups.push(group);
  mention.subject = { of: 'weapons', guns: group.guns };
}

/** "MG front and another back" is a second gun. With no place, it could be anywhere, or something else. */
export function introduceAnother(mention: MentionOf<'another'>): void {
  const { phrase, unit, host, clause, step } = mention;
  const model = unit.groups.find((group) => group.mention === host) ?? object();
  const name = model.weapon.abbr && model.weapon.abbr.length > 1 ? model.weapon.abbr : spoken(model.weapon.name);
  if (!phrase.spots) {
    const sides = new Set([model.spots[0]?.side ?? usualSide(model.weapon), 'front', 'back', 'left', 'right']);
    const placed = [...sides].map((side) => ` and another ${name} ${side.replace('-', ' ')}`);
    const joint = mention.before?.clause === clause ? mention.before.step.end : step.start;
    guess(mention, [...placed, ` ${struckOut(wordsOf(clause, { start: joint, end: step.end }))}`], {
      start: joint,
      end: step.end,
    });
  }
  const isSame = /same|ditto/i.test(wordsOf(clause, step));
  if ((model.count ?? (model.plural ? 2 : 1)) > 1 ? isSame : isSame && (host?.children.length ?? 0) > 1) object();
  const group: Group = { weapon: model.weapon, mention, plural: false, spots: [...phrase.spots], guns: [] };
  unit.groups.push(group);
  mention.subject = { of: 'weapons', guns: group.guns };
}

/** "Two MGs. The MGs are in the turret": a place for weapons that were listed with none. */
export function placeByReference(work: Work, mention: Mention, reference: WeaponsReference): void {
  const own = detailsOf(mention).flatMap(({ spots }) => spots ?? []);
  const [group, another] = mention.unit.groups.filter(
    ({ weapon, spots }) => spots.length === 0 && weapon === (reference.weapon ?? weapon),
  );
  if (own.length === 0 || reference.sides || reference.mountKind) return;
  if (group && !another) {
    group.spots.push(...(mention.phrase.kind === 'weapon' ? (mention.phrase.details.spots ?? []) : []));
    return describeGroup(work, group, mention);
  }
  const named = mention.unit.groups
    .filter(({ weapon }) => weapon === (reference.weapon ?? weapon))
    .flatMap(({ spots }) => spots);
  if (!named.every((spot) => own.some(({ side, mount }) => side === spot.side && mount?.kind === spot.mount?.kind)))
    object();
}

/** In "smokescreen linked to oil jet rear" the oil jet is listed nowhere else, and the side is that of both. */
export function introduceLinked(work: Work, from: Group): void {
  const { mention } = from;
  for (const reference of detailsOf(mention).flatMap(({ linkedTo }) => linkedTo?.references ?? [])) {
    if (reference.to !== 'weapons' || !reference.weapon || reference.determiner) continue;
    const { weapon, sides, count, plural, mountKind } = reference;
    const isThere = ({ spots }: Group): boolean =>
      (!sides && !mountKind) ||
      spots.length === 0 ||
      spots.some(({ side, mount }) => (mountKind ? mount?.kind === mountKind : side && sides?.includes(side)));
    if (
      work.units.some(({ groups }) =>
        groups.some((group) => group !== from && group.weapon === weapon && isThere(group)),
      )
    )
      continue;
    if (plural && count === undefined) object();
    const turret = mountKind && {
      mount: { kind: mountKind, popUp: false, universal: false, empty: false, sides: ['top' as const] },
    };
    const spots = turret ? [mountKind === 'turret' ? turret : object()] : sides?.map((side) => ({ side }));
    if (from.spots.length === 0 && sides) from.spots = [...(spots ?? [])];
    mention.unit.groups.splice(mention.unit.groups.indexOf(from) + 1, 0, {
      weapon,
      mention: { ...mention, children: [], phrase: { kind: 'another' } },
      count,
      plural,
      spots: spots ?? from.spots.slice(0, 1).map((spot) => ({ ...spot, count: undefined })),
      guns: [],
    });
    work.assume(`The ${spoken(weapon.name)} is named only in a link, and is read as fitted.`);
  }
}

/** Gives a weapon with no place that of the weapon after it in "MG and RL left", or else the one empty turret. */
export function sharePlaces(work: Work, { groups, mountNames }: UnitWork): void {
  for (let at = groups.length - 1; at > 0; at -= 1) {
    const [earlier, group] = [groups[at - 1], groups[at]];
    if (
      !earlier ||
      !group ||
      earlier.spots.length > 0 ||
      group.spots.length === 0 ||
      isDropped(earlier.weapon) !== isDropped(group.weapon)
    )
      continue;
    if (group.mention.clause !== earlier.mention.clause || group.mention.step.joint !== 'and' || group.mention.host)
      continue;
    earlier.spots = group.spots.map((spot) => ({ ...spot, count: undefined }));
    work.about(group.mention.clause, () =>
      work.assume(`The ${spoken(earlier.weapon.name)} is read as mounted with the ${spoken(group.weapon.name)}.`),
    );
  }
  const [adrift, another] = groups.filter(
    ({ spots, weapon, guns }) => spots.length + guns.length === 0 && weapon.toHit !== undefined && !isDropped(weapon),
  );
  const isUsed = (kind: string): boolean => groups.some(({ spots }) => spots.some(({ mount }) => mount?.kind === kind));
  const [turret, second] = [...mountNames.values()].filter(({ kind, empty }) => !isUsed(kind) && !empty);
  if (!adrift || another || turret?.kind !== 'turret' || second) return;
  adrift.spots = [{ mount: turret }];
  work.about(adrift.mention.clause, () =>
    work.assume(`No side is given for the ${spoken(adrift.weapon.name)}; it is read as in the turret.`),
  );
}

function fitFakes(work: Work, { mention }: Group, spots: readonly WrittenSpot[]): void {
  if (mention.children.length > 0) object();
  for (const { side, count = 1 } of spots)
    mention.unit.unit.fittings.push(
      work.made({ item: 'fake-weapon', count, side: FACINGS.find((facing) => facing === side) ?? object() }),
    );
}

export function fitGroup(work: Work, group: Group): void {
  const { mention, weapon: item } = group;
  const { unit } = mention;
  const spots = countedSpots(work, group);
  if (isKind(mention, 'weapon') && mention.phrase.fake) return fitFakes(work, group, spots);
  // One for one, they keep the links, triggers and component armor of those that they replace.
  const replaced = replacedBy(work, group);
  const isWhole = replaced.length === spots.length && replaced.every(({ group: old }) => old.guns.length === 0);
  const ids = isWhole
    ? replaced.map(({ weapon }) => weapon.id).filter((id) => !work.guns.some(({ weapon }) => weapon.id === id))
    : [];
  for (const spot of spots) {
    const [mount] = spot.mount ? mountsNamed(work, unit, spot.mount) : [];
    if (mount && unit.mountNames.get(mount)?.empty) object();
    const { side, half } = sideOn(unit.body, spot.side ?? 'front');
    // A count can be any size, so stop once there are more than a design may hold.
    for (let left = Math.min(spot.count ?? 1, LIMITS.parts + 1 - unit.unit.weapons.length); left > 0; left -= 1) {
      const weapon = work.made(newWeapon(ids.shift() ?? work.nextId('w'), item.id, side, mount?.id));
      if (half) weapon.half = half;
      const gun: WeaponWork = { weapon, unit, group };
      unit.unit.weapons.push(weapon);
      group.guns.push(gun);
      work.guns.push(gun);
    }
    if (spot.linked)
      work.design.links.push(
        work.made({ item: 'link', weapons: group.guns.slice(-(spot.count ?? 1)).map(({ weapon }) => weapon.id) }),
      );
  }
}

/** "Oil jet and smokescreen, both in back": a place for all that their clause lists with none. */
export function placeThem(work: Work, mention: MentionOf<'reference'>): void {
  const { phrase, host, unit } = mention;
  const spots = detailsOf(mention).flatMap((details) => details.spots ?? []);
  if (spots.length === 0 || phrase.reference.to !== 'them') return;
  const groups = unit.groups.filter((group) => group.mention.clause === host?.clause);
  const isWhole = phrase.reference.count === undefined && !phrase.reference.others;
  if (!isWhole || groups.length === 0 || groups.some((group) => group.spots.length > 0)) object();
  for (const group of groups) describeGroup(work, group, mention);
}
