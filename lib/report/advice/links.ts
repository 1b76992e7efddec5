import { accessories, isAimed, weapons } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import type { Design, Link, MountedWeapon, Unit } from '@/lib/design/schema';
import { removal, setting } from '@/lib/rules/fixes/parts';
import { fix, type Context, type Fix } from '@/lib/rules/rule';
import { ARCS, bears, sitTogether } from '@/lib/stats/arcs';
import { dollars } from '@/lib/stats/format';
import type { Adviser } from './adviser';

/** Identical guns that could be aimed together, and the link that would do it. */
interface Twins {
  readonly guns: readonly MountedWeapon[];
  readonly item: 'link' | 'smart-link';
  readonly name: string;
  readonly unitIndex: number;
  /** The first that no link aims with another. */
  readonly lone: MountedWeapon;
}

function membersOf({ fitted }: Context, { weapons: ids, fittings = [] }: Link): number {
  const linked = fitted.filter(({ item }) => fittings.includes(item.id));
  return ids.length + linked.reduce((sum, { item, fitting }) => sum + (item.per ? 1 : fitting.count), 0);
}

function isAimedWithTwin({ links }: Design, gun: MountedWeapon, twins: readonly MountedWeapon[]): boolean {
  return links.some(
    ({ item, weapons: ids }) =>
      ids.includes(gun.id) &&
      twins.some((twin) => twin !== gun && ids.includes(twin.id) && (item === 'smart-link' || sitTogether(gun, twin))),
  );
}

/** The twins in a gun's own place, or else those in the arc where most of them bear with it. */
function companyOf(unit: Unit, gun: MountedWeapon, twins: MountedWeapon[]): Pick<Twins, 'guns' | 'item'> | undefined {
  const beside = twins.filter((twin) => sitTogether(gun, twin));
  if (beside.length > 1) return { guns: beside, item: 'link' };
  const [guns = []] = ARCS.filter((arc) => bears(unit, gun, arc))
    .map((arc) => twins.filter((twin) => bears(unit, twin, arc)))
    .sort((a, b) => b.length - a.length);
  return guns.length > 1 ? { guns, item: 'smart-link' } : undefined;
}

const idsOf = (guns: readonly MountedWeapon[]): string[] => guns.map(({ id }) => id);

function unlinkedTwins(design: Design): Twins[] {
  const found = new Map<string, Twins>();
  for (const [unitIndex, unit] of design.units.entries()) {
    for (const lone of unit.weapons) {
      const weapon = weapons.get(lone.item);
      const twins = unit.weapons.filter(({ item }) => item === lone.item);
      if (twins.length < 2 || !isAimed(weapon) || isAimedWithTwin(design, lone, twins)) continue;
      const company = companyOf(unit, lone, twins);
      if (!company || found.has(idsOf(company.guns).join())) continue;
      const name = `${company.guns.length} ${weapon.name}s`;
      found.set(idsOf(company.guns).join(), { ...company, name, unitIndex, lone });
    }
  }
  return [...found.values()];
}

/** Puts the guns on a link that is already bought, which becomes a smart one if they need it. */
function joining(link: Link, index: number, { guns, item }: Twins, label: string): Fix {
  const joined = {
    ...link,
    item: item === 'smart-link' ? item : link.item,
    weapons: [...new Set([...link.weapons, ...idsOf(guns)])],
  };
  return setting(joined.item === link.item ? label : `${label}, as a smart link`, ['links', index], joined);
}

export const idleLinks: Adviser = (context) =>
  context.design.links.flatMap((link, index) => {
    const members = membersOf(context, link);
    if (members > 1) return [];
    const { name, cost } = accessories.get(link.item);
    const path = ['links', index];
    return {
      kind: 'idle-link',
      subject: [link.item, ...link.weapons, ...(link.fittings ?? [])].join(' '),
      message: `${An(name)} has ${members === 0 ? 'nothing' : 'only one thing'} on it, and needs two to be of use. It costs ${dollars(cost)}.`,
      path,
      propose: () => [
        ...unlinkedTwins(context.design)
          .slice(0, 2)
          .map((twins) => joining(link, index, twins, `Use it for the ${twins.name}`)),
        removal(name, path),
      ],
    };
  });

export const unlinkedGuns: Adviser = (context, findings) => {
  const { design } = context;
  // AVRO's ruling on trikes has already said it.
  const ruledOn = findings.flatMap(({ rule, path }) =>
    rule === 'trike-smart-link' ? (design.links[Number(path[1])]?.weapons ?? []) : [],
  );
  return unlinkedTwins(design).flatMap((twins) => {
    const { guns, item, name, unitIndex, lone } = twins;
    const ids = idsOf(guns);
    if (item === 'smart-link' && ruledOn.includes(lone.id)) return [];
    const link = accessories.get(item);
    const reusable = (each: Link): boolean => each.weapons.every((id) => ids.includes(id)) && !each.fittings?.length;
    return {
      kind: 'unlinked-guns',
      subject: [lone.item, ...ids].join(' '),
      message: `One crew member cannot aim and fire the ${name} together. ${An(link.name)}, at ${dollars(link.cost)}, would allow it.`,
      path: ['units', unitIndex, 'weapons', design.units[unitIndex]?.weapons.indexOf(lone) ?? 0],
      propose: () => [
        ...design.links.flatMap((each, index) =>
          reusable(each)
            ? { ...joining(each, index, twins, 'Put them on the link that is fitted'), oneOf: 'reuse' }
            : [],
        ),
        fix(`Add ${an(link.name)} for them`, (draft) => void draft.links.push({ item, weapons: [...ids] })),
      ],
    };
  });
};
