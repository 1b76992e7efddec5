import { endOf, isLoneWheel } from '@/lib/catalog';
import { setTires, setWheelCount } from '@/lib/design/edits';
import type { Unit, Wheel } from '@/lib/design/schema';
import { plural } from '@/lib/stats/format';
import { hubsOnWheel, tireName } from '@/lib/stats/wheels';
import type { UnitDraft, WheelArmorDraft, WheelGroup, WheelPlace } from '../draft';
import type { Assembly, Option } from './context';
import { ownMaterial } from './fittings';

function isAt({ position }: Wheel, { end, hand, inner, second }: WheelPlace): boolean {
  return (
    (!second || position.includes('second')) &&
    (!end || endOf(position) === end) &&
    (!hand || position.includes(hand)) &&
    (inner === undefined || position.endsWith('inner') === inner)
  );
}

/** Those with a place take their wheels first, the most exact place first of all. */
function mostExactFirst<Group extends WheelGroup>(groups: readonly Group[]): Group[] {
  return groups.toSorted((a, b) => Object.keys(b.place).length - Object.keys(a.place).length);
}

export function fitTires(assembly: Assembly, source: UnitDraft, unit: Unit, lead: Unit | undefined): void {
  const counted = source.tires.reduce((sum, { count = 0 }) => sum + count, 0);
  setWheelCount(unit, source.sixWheels ? 6 : counted);
  const bare = new Set(unit.wheels);
  let last = lead?.wheels[0]?.tire;
  for (const { place, count, tire, span } of mostExactFirst(source.tires)) {
    const free = [...bare].filter((wheel) => isAt(wheel, place));
    // A cycle's count may include its sidecar's wheel.
    const elsewhere = lead ? 0 : assembly.draft.units.slice(1).filter(({ tires: own }) => own.length === 0).length;
    if (free.length === 0 || (count ?? 0) > free.length + elsewhere) assembly.unread.push(span);
    const wheels = free.slice(0, count);
    setTires(wheels, tire);
    for (const wheel of wheels) bare.delete(wheel);
    last = tire;
  }
  if (bare.size === 0) return;
  const tire = last ?? { item: 'standard', mods: [] };
  setTires([...bare], tire);
  assembly.assumptions.push(
    `No tire is given for ${plural(bare.size, 'wheel')} of the ${source.body.name}; ${tireName(tire)} tires are assumed.`,
  );
}

/** The wheels in the order that guards or hubs with no stated place go on: guards spare the front, for the sake of HC. */
function usualOrder(wheels: readonly Wheel[], { kind, forLoneWheel }: WheelArmorDraft): Wheel[] {
  const rank = ({ position }: Wheel): number =>
    4 * Number(isLoneWheel(position) !== forLoneWheel) +
    2 * Number(position.endsWith('inner')) +
    Number(endOf(position) === (kind === 'guard' ? 'front' : 'back'));
  return wheels.toSorted((a, b) => rank(a) - rank(b));
}

export function fitWheelArmor(assembly: Assembly, source: UnitDraft, unit: Unit): void {
  for (const group of mostExactFirst(source.wheelArmor)) {
    const { kind, place, points, span } = group;
    const all = usualOrder(
      unit.wheels.filter((wheel) => !wheel[kind] && isAt(wheel, place)),
      group,
    );
    const [first] = all;
    const perWheel =
      first && kind === 'hub' && !group.pairs && (group.count ?? 0) > all.length ? hubsOnWheel(unit, first) : 1;
    const alike = all.filter(
      ({ position }) => !position.endsWith('inner') && (!group.forLoneWheel || isLoneWheel(position)),
    );
    const count = group.count === undefined ? alike.length : Math.ceil(group.count / perWheel);
    if (count === 0 || count > all.length) {
      assembly.unread.push(span);
      continue;
    }
    let wheels = all.slice(0, count);
    if (!place.end && count === 2 && alike.length === 4) {
      const ends = kind === 'guard' ? (['back', 'front'] as const) : (['front', 'back'] as const);
      const option = (end: 'front' | 'back'): Option<string> => ({
        value: end,
        said: `The pair of wheel ${kind}s is read as being on the ${end}.`,
      });
      const end = assembly.choose(`${kind} end`, [option(ends[0]), option(ends[1])]);
      wheels = all.filter(({ position }) => endOf(position) === end).slice(0, count);
    }
    const material = group.material ?? ownMaterial(assembly, unit, `wheel ${kind}s`);
    for (const wheel of wheels) wheel[kind] = { points, material };
  }
}
