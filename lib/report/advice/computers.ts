import { isAimed, weapons } from '@/lib/catalog';
import { removeAt, valueAt } from '@/lib/design/edits';
import type { FittedPart } from '@/lib/design/parts';
import { roleName, unitName, weaponsOf } from '@/lib/design/queries';
import type { CrewMember, MountedWeapon } from '@/lib/design/schema';
import { removal, setting } from '@/lib/rules/fixes/parts';
import { fix, type Context, type Fix } from '@/lib/rules/rule';
import { priceAt, type Adviser } from './adviser';

interface Idleness {
  readonly why: string;
  readonly uses: Fix[];
}

/** A passenger's computer can go to anyone who fires. */
function handovers({ units }: Context, { fitting, path }: FittedPart): Fix[] {
  return units.flatMap(({ unit, at }) =>
    unit.crew.flatMap((person, seat) =>
      person.role === 'passenger' || person.fittings.some(({ item }) => item === fitting.item)
        ? []
        : fix(`Give it to the ${roleName(unit, person).toLowerCase()}`, (draft) => {
            valueAt<CrewMember>(draft, at('crew', seat)).fittings.push({ ...fitting });
            removeAt(draft, path);
          }),
    ),
  );
}

function idleness(context: Context, part: FittedPart, guns: MountedWeapon[], person?: CrewMember): Idleness | null {
  // A custom weapon may be aimed, for all we know.
  const hasCustomWeapon = context.design.units.some(({ customParts }) => customParts.some(({ side }) => side));
  if (guns.length === 0 && !hasCustomWeapon) return { why: 'no weapon on the vehicle rolls to hit', uses: [] };
  if (person?.role === 'passenger')
    return { why: 'a passenger cannot fire the vehicle’s weapons', uses: handovers(context, part) };
  const served = part.fitting.weapons ?? [];
  if (served.length === 0 || guns.some(({ id }) => served.includes(id))) return null;
  return {
    why: 'the weapon that it is set to does not roll to hit',
    uses: guns.map(({ id, item }) =>
      setting(`Set it to the ${weapons.get(item).name}`, [...part.path, 'weapons'], [id]),
    ),
  };
}

export const idleComputers: Adviser = (context) => {
  const { design, figures, fitted } = context;
  const guns = weaponsOf(design).filter(({ item }) => isAimed(weapons.get(item)));
  const isNeeded = (id: string): boolean => fitted.some(({ item }) => item.needs?.flat().includes(id));
  return fitted.flatMap((part) => {
    const { item, unit, carrier, path } = part;
    if (item.category !== 'targeting' || isNeeded(item.id)) return [];
    const person = unit.crew.find((member) => member === carrier);
    const idle = idleness(context, part, guns, person);
    if (!idle) return [];
    const owner = person ? `${roleName(unit, person).toLowerCase()}’s ` : '';
    return {
      kind: 'idle-computer',
      subject: `${person?.id ?? unitName(unit)} ${item.id}`,
      message: `The ${owner}${item.name} has nothing to aim: ${idle.why}. It costs ${priceAt(figures, path)}.`,
      path,
      propose: () => [removal(item.name, path), ...idle.uses],
    };
  });
};
