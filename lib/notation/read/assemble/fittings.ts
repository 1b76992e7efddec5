import { accessories, armorTypes, type Accessory } from '@/lib/catalog';
import { newFitting } from '@/lib/design/create';
import { LIMITS } from '@/lib/design/limits';
import { layerPoints, ownMaterials } from '@/lib/design/queries';
import type { Fitting, Unit } from '@/lib/design/schema';
import { admits } from '@/lib/ruleset/resolve';
import { pounds } from '@/lib/stats/format';
import { spoken } from '../../write/words';
import type { Carrier, FittingDraft } from '../draft';
import { selected, type Assembly, type Option } from './context';

function materialOption(what: string, id: string): Option<string> {
  return { value: id, said: `No armor type is given for the ${what}; ${spoken(armorTypes.get(id).name)} is assumed.` };
}

/** The type of something that must match the armor. Only composite armor leaves that open. */
export function ownMaterial(assembly: Assembly, unit: Unit, what: string): string {
  const [first, second] = ownMaterials(unit);
  return second ? assembly.choose(what, [materialOption(what, first), materialOption(what, second)]) : first;
}

function airfoil(
  assembly: Assembly,
  unit: Unit,
  item: Accessory,
  { material, classic }: FittingDraft,
): Partial<Fitting> {
  const what = item.name.toLowerCase();
  if (material === undefined) {
    const own = ownMaterials(unit).filter((id) => id !== 'plastic');
    const options = own.map((id) => materialOption('spoiler or airdam', id));
    return {
      material:
        own.length === 0
          ? 'plastic'
          : assembly.choose('airfoil material', [materialOption('spoiler or airdam', 'plastic'), ...options]),
    };
  }
  const light = accessories.get(`metal-airfoil-${item.airfoil}`);
  if (classic || armorTypes.get(material).layer !== 'metal' || layerPoints(unit, 'metal') === 0) return { material };
  const own = material === 'metal' ? unit.armor.metal : material;
  const asClassic = { value: { material }, said: `The metal ${what} is priced as in Classic.` };
  const asLight = {
    value: { item: light.id, material: own },
    said: `The metal ${what} is read as the Catalog From Hell's lighter metal airfoil.`,
  };
  return assembly.choose<Partial<Fitting>>(
    'metal airfoil',
    admits(assembly.ruleset, light) ? [asLight, asClassic] : [asClassic, asLight],
  );
}

/** Boosters are printed by their effect, rounded down, so a few weights can give the same figure. */
function boosterCount(assembly: Assembly, item: Accessory, mph: number): number {
  const weight =
    assembly.draft.units.reduce((sum, { stated }) => sum + (stated.weight ?? 0), 0) ||
    (assembly.draft.units[0]?.body.maxLoad ?? 0);
  const least = Math.min(LIMITS.count - 2, Math.max(1, Math.ceil((mph * weight) / 1000 / item.weight - 1e-9)));
  const option = (count: number): Option<number> => ({
    value: count,
    said: `${mph} mph of ${spoken(item.name)} is read as ${pounds(count * item.weight)}.`,
  });
  return assembly.choose(`${item.id} ${mph}`, [option(least), option(least + 1), option(least + 2)]);
}

function fittingFrom(assembly: Assembly, unit: Unit, source: FittingDraft, earlier: readonly FittingDraft[]): Fitting {
  const item = accessories.get(source.item);
  const { count, side, points, tire, material, boughtFor, serves, mph, span } = source;
  const fitting = newFitting(item.id);
  const given = Object.entries({ count, side, points, tire, material, boughtFor }).filter(
    ([, value]) => value !== undefined,
  );
  Object.assign(fitting, Object.fromEntries(given));

  if (mph) fitting.count = boosterCount(assembly, item, mph);
  if (item.airfoil && item.material === 'any') Object.assign(fitting, airfoil(assembly, unit, item, source));
  if (item.material === 'own') fitting.material ??= ownMaterial(assembly, unit, spoken(item.name));
  if (item.boughtFor && !boughtFor) {
    const gun =
      item.boughtFor === 'hand-weapon'
        ? earlier.findLast((other) => accessories.get(other.item).handWeapon?.shots)
        : undefined;
    fitting.boughtFor = gun?.item;
    assembly.assumptions.push(
      `The ${spoken(item.name)} is priced ${gun ? `for the ${spoken(accessories.get(gun.item).name)}` : 'with no weapon or ammunition'}.`,
    );
  }
  if (serves) {
    assembly.afterWeapons((placed) => {
      const ids = selected(serves, placed);
      if (ids) fitting.weapons = ids;
      else assembly.unread.push(span);
    });
  }
  return fitting;
}

export function fittingsFrom(assembly: Assembly, unit: Unit, { fittings }: Carrier): Fitting[] {
  return assembly
    .counted(fittings)
    .map((source, index) =>
      fittingFrom(assembly, unit, source, accessories.get(source.item).boughtFor ? fittings.slice(0, index) : []),
    );
}
