import { accessories, fitsWeapon, type Accessory } from '@/lib/catalog';
import { plural as counted } from '@/lib/stats/format';
import { spoken } from '../../write/words';
import { Cursor } from '../cursor';
import { sizeOf, type Carrier, type PersonDraft, type UnitDraft, type WeaponDraft } from '../draft';
import { crewAsOne } from './mentions';
import { takeCrewOwners, takeWeaponOwners } from './owners';
import { alongWith, type State } from './production';

/** What an accessory goes on: the clause's subject if that can take it, else the last thing that can. */
export function carriersFor(item: Accessory, state: State): Carrier[] {
  const { subject, unit, openMounts } = state;
  if (item.hosts.includes('mount')) {
    const inMounts = subject?.type === 'weapon' ? subject.mounts : (openMounts ?? []);
    if (inMounts.length > 0 && (subject?.type === 'mount' || !item.hosts.includes('unit'))) return inMounts;
  }
  if (subject && 'fittings' in subject && item.hosts.includes(subject.type)) return alongWith(state, subject);
  if (item.hosts.includes('unit')) return [unit];
  if (item.hosts.includes('crew')) return [crewMemberFor(item, unit)];
  const last = item.hosts.includes('plant')
    ? unit.plant
    : item.hosts.includes('weapon')
      ? weaponFor(item, unit)
      : unit.mounts.at(-1);
  return last ? [last] : [];
}

function weaponFor(item: Accessory, { weapons: groups }: UnitDraft): WeaponDraft | undefined {
  return (
    groups.findLast(({ weapon }) => fitsWeapon(item, weapon) && (item.onWeapons || weapon.shots > 1)) ?? groups.at(-1)
  );
}

/** Gear in the accessory list goes to the first person who has none like it. */
function crewMemberFor(item: Accessory, unit: UnitDraft): Carrier {
  const lacks = ({ fittings }: PersonDraft): boolean =>
    item.max === undefined ||
    !fittings.some(
      (fitting) => fitting.item === item.id || (item.group && accessories.get(fitting.item).group === item.group),
    );
  return unit.crew.find(lacks) ?? unit.crew[0] ?? unit.unclaimed;
}

/** Who has an accessory and how many each, where the text says or a plural implies it. */
export function takeShares(
  cursor: Cursor,
  { unit, subject }: State,
  item: Accessory,
  amount: { count: number; plural: boolean },
): { carriers: Carrier[]; count: number; assumed?: string } | undefined {
  const { count, plural } = amount;
  const named =
    (item.hosts.includes('crew') ? takeCrewOwners(cursor, unit) : undefined) ??
    (item.hosts.includes('weapon') ? takeWeaponOwners(cursor, unit) : undefined);
  if (named) {
    const { owners, size, each } = named;
    return { carriers: owners, count: !each && count % size === 0 ? count / size : count };
  }
  if (subject?.type === 'crew' || subject?.type === 'weapon') return undefined;
  const name = spoken(item.name);
  const crew = crewAsOne(unit);
  if (plural && count === 1 && item.max === 1 && item.hosts.includes('crew') && crew.length > 1)
    return { carriers: crew, count, assumed: `"${item.name}s", with no number, is read as one for each of the crew.` };
  const group = item.hosts[0] === 'weapon' && item.hosts.length === 1 ? weaponFor(item, unit) : undefined;
  const size = group ? sizeOf(group) : 1;
  if (!group || size === 1) return undefined;
  const each = count % size === 0 && cursor.peek()?.text !== 'each' ? count / size : count;
  return {
    carriers: [group],
    count: each,
    assumed: `Each ${spoken(group.weapon.name)} is read as having ${counted(each, name)}.`,
  };
}
