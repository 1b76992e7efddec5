/** Applies a printed option to the design that it is printed under. */
import { armorLocationsOf, isBed, mounts, type ArmorLayer, type ArmorLocation } from '@/lib/catalog';
import { dropLooseEnds, setArmor } from '@/lib/design/edits';
import { carriersOf, has, layerPoints } from '@/lib/design/queries';
import type { Removal } from '../grammar/changes';
import type { ArmorPhrase } from '../grammar/phrases';
import type { Clause } from '../grammar/steps';
import type { WrittenChange } from '../split/changes';
import { spreadArmor } from './armor';
import { extend } from './passes';
import { gunsLike, peopleLike, someGuns } from './select';
import { object, type WeaponWork, type UnitWork, type Work } from './work';

function takeOut<Part>(list: Part[], isGone: (part: Part) => unknown): Part[] {
  const gone = list.filter(isGone);
  list.splice(0, list.length, ...list.filter((part) => !gone.includes(part)));
  return gone;
}

function layerOf({ unit }: UnitWork, { types }: ArmorPhrase): ArmorLayer {
  return (
    types?.[0]?.layer ?? (layerPoints(unit, 'plastic') === 0 && layerPoints(unit, 'metal') > 0 ? 'metal' : 'plastic')
  );
}

function sidesOf(source: UnitWork, sides: ArmorPhrase['sides']): readonly ArmorLocation[] {
  const all = armorLocationsOf(source.body).filter((location) => !isBed(location));
  if (sides) return sides === 'all' ? all : sides === 'rest' ? object() : sides;
  // Armor behind a ramplate has another price (Classic p. 60).
  return has(source.unit, 'ramplate') ? all.filter((side) => side !== 'front') : all;
}

/** "Add 10 points of armor", "remove 5 points from the back". */
function changePoints(work: Work, source: UnitWork, phrase: ArmorPhrase, sign: 1 | -1): void {
  const { total, figures, sides } = phrase;
  const layer = layerOf(source, phrase);
  if (figures)
    return sidesOf(source, sides ?? object()).forEach((side) =>
      spreadArmor(source, [side], layer, sign * (figures.length === 1 ? (figures[0] ?? 0) : object())),
    );
  spreadArmor(source, sidesOf(source, undefined), layer, sign * (total ?? object()));
  work.assume(`The ${total} points of armor have no sides, and are ${sign > 0 ? 'added' : 'taken off'} evenly.`);
}

/** Whatever had to match the old armor changes with it. A change between plastic and metal needs new figures. */
function convert({ unit }: UnitWork, { types = [] }: ArmorPhrase): void {
  for (const { id, layer } of types) {
    const old = unit.armor[layer];
    if (layerPoints(unit, layer) === 0) object();
    unit.armor[layer] = id;
    const plated = [
      ...unit.wheels.flatMap(({ guard, hub }) => [guard, hub]),
      ...unit.fittings.filter(({ item }) => item === 'bumper-spikes' || item === 'fake-ramplate'),
    ];
    for (const part of plated) if (part?.material === old) part.material = id;
  }
}

function changeArmor(work: Work, source: UnitWork, phrase: ArmorPhrase, { verb, removed }: WrittenChange): void {
  const { figures, total, sloped } = phrase;
  const slot = removed.flatMap(({ removals }) => removals).find((removal) => removal.to === 'slot');
  const sides = phrase.sides ?? slot?.sides;
  if (sloped && !has(source.unit, 'sloped-armor')) source.unit.fittings.push({ item: 'sloped-armor', count: 1 });
  if (!figures && total === undefined) return convert(source, phrase);
  // "No top armor" is never an addition. A total with no verb may be the new one, or so much more.
  if (verb === 'add' && figures?.join() !== '0') return changePoints(work, source, phrase, 1);
  if (!sides) return verb === 'replace' && !slot ? changePoints(work, source, phrase, 1) : object();
  const layer = layerOf(source, phrase);
  for (const side of sidesOf(source, sides))
    setArmor(source.unit, side, layer, figures?.length === 1 ? (figures[0] ?? 0) : (total ?? object()));
}

function removeGuns(work: Work, guns: readonly WeaponWork[]): void {
  takeOut(work.guns, (gun) => guns.includes(gun));
  for (const gun of guns) {
    takeOut(gun.unit.unit.weapons, (weapon) => weapon === gun.weapon);
    takeOut(gun.group.guns, (other) => other === gun);
  }
  work.vacated = [...work.vacated, ...guns];
}

function remove(work: Work, source: UnitWork, removal: Removal, verb: WrittenChange['verb']): unknown {
  const { unit } = source;
  const some = (gone: readonly unknown[]): unknown => gone.length > 0 || object();
  switch (removal.to) {
    case 'weapons': {
      const isVague =
        removal.count === undefined && !removal.plural && !removal.ordinal && gunsLike(removal, work.guns).length > 1;
      return removeGuns(work, isVague ? object() : someGuns(removal, work.guns));
    }
    case 'crew': {
      const people = removal.role ? peopleLike(source, removal).slice(removal.plural ? 0 : -1) : [];
      return some(takeOut(unit.crew, (person) => people.includes(person)));
    }
    case 'mount': {
      const gone = takeOut(unit.mounts, ({ item }) => mounts.get(item).kind === removal.kind);
      for (const mount of gone) source.mountNames.delete(mount);
      return gone.some(({ id }) => unit.weapons.some(({ mount }) => mount === id)) ? object() : some(gone);
    }
    case 'fitting': {
      const isNamed = ({ item }: { item: string }): boolean => removal.items.some(({ id }) => id === item);
      return some(carriersOf(unit).flatMap(({ fittings }) => takeOut(fittings, isNamed)));
    }
    case 'link': {
      const { links } = work.design;
      const broken = links.filter(({ weapons }) => work.vacated.some(({ weapon }) => weapons.includes(weapon.id)));
      return some(takeOut(links, (link) => (broken.length > 0 ? broken.includes(link) : links.length === 1)));
    }
    case 'guard':
    case 'hub': {
      const part = removal.to;
      return some(unit.wheels.filter((wheel) => wheel[part]).map((wheel) => (wheel[part] = null)));
    }
    case 'shell':
      return some(unit.shells.splice(0));
    case 'points':
      return changePoints(work, source, removal.phrase, -1);
    case 'slot':
    case 'plant':
    case 'tank':
      return verb === 'replace' || object();
    default:
      return object();
  }
}

/** Weapons go first, so that a mount is empty and a link is known by the time that it is taken off. */
const isLate = ({ to }: Removal): boolean => to === 'mount' || to === 'link';

export function applyChange(work: Work, change: WrittenChange): void {
  const [lead] = work.units;
  if (!lead) return;
  work.vacated = [];
  for (const late of [false, true])
    for (const clause of change.removed)
      work.about(clause, () =>
        clause.removals
          .filter((removal) => isLate(removal) === late)
          .forEach((removal) => remove(work, lead, removal, change.verb)),
      );
  if (change.verb !== 'replace') {
    work.vacated = [];
    dropLooseEnds(work.design);
  }
  const isArmor = ({ phrase }: Clause['steps'][number]): boolean => phrase.kind === 'armor';
  // "As above but with 3 MGs" may be three in all, or three more.
  const isRestated = ({ phrase }: Clause['steps'][number]): boolean =>
    phrase.kind === 'weapon' && !phrase.determiner && work.guns.some(({ group }) => group.weapon === phrase.weapon);
  if (change.verb === 'have')
    for (const clause of change.added) work.about(clause, () => clause.steps.some(isRestated) && object());
  extend(work, change.added, lead);
  for (const clause of change.added)
    work.about(clause, () =>
      clause.steps
        .filter(isArmor)
        .forEach(({ phrase }) => phrase.kind === 'armor' && changeArmor(work, lead, phrase, change)),
    );
  dropLooseEnds(work.design);
}
