import { endOf, isLoneWheel, sideName, tires } from '@/lib/catalog';
import { ownMaterials, tireKey, wheelArmorItem } from '@/lib/design/queries';
import type { TireChoice, Unit, Wheel } from '@/lib/design/schema';
import { hubsOnWheel, modsInOrder } from '@/lib/stats/wheels';
import { alike, materialWord, spoken, withList, words } from './words';

export function tireText(tire: TireChoice, count: number): string {
  const base = tires.get(tire.item);
  const mods = modsInOrder(tire).map(({ name }) => spoken(name));
  const chains = mods.filter((name) => name.includes('chains'));
  const treads = mods.filter((name) => !chains.includes(name));
  return withList(words(base.abbr ?? spoken(base.name), ...treads, count === 1 ? 'tire' : 'tires'), chains);
}

/** Wheels that share something, named as briefly as they can be: all together, by end, or one by one. */
function placed(unit: Unit, group: readonly Wheel[]): { count: number; place: string }[] {
  if (group.length === unit.wheels.length) return [{ count: group.length, place: '' }];
  return alike(group, ({ position }) => endOf(position)).flatMap((atEnd) => {
    const end = endOf(atEnd[0].position);
    const whole = unit.wheels.filter(({ position }) => endOf(position) === end).length === atEnd.length;
    if (whole) return [{ count: atEnd.length, place: end }];
    return atEnd.map(({ position }) => ({ count: 1, place: sideName(position) }));
  });
}

export function tireClauses(unit: Unit): string[] {
  return alike(unit.wheels, tireKey).flatMap((group) =>
    placed(unit, group).map(({ count, place }) => words(count, tireText(group[0].tire, count), place)),
  );
}

export function wheelArmorClauses(unit: Unit): string[] {
  const own = ownMaterials(unit).join();
  return (['guard', 'hub'] as const).flatMap((kind) => {
    const fitted = unit.wheels.filter((wheel) => wheel[kind]);
    return alike(
      fitted,
      (wheel) => `${wheel[kind]?.points} ${wheel[kind]?.material} ${isLoneWheel(wheel.position)}`,
    ).flatMap((group) => {
      const [wheel] = group;
      const { points = 0, material = 'plastic' } = wheel[kind] ?? {};
      const name = spoken(wheelArmorItem(wheel, kind).name).replace('armored ', '');
      const paired = kind === 'hub' && hubsOnWheel(unit, wheel) === 2 ? ' pair' : '';
      return placed(unit, group).map(({ count, place }) =>
        words(
          count,
          `${points}-pt.`,
          material !== own && materialWord(material),
          name + paired + (count > 1 ? 's' : ''),
          place,
        ),
      );
    });
  });
}
