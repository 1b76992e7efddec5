/** The armor type of accessories, where the text leaves it open. */
import { accessories, armorTypes, type Accessory } from '@/lib/catalog';
import { layerPoints, ownMaterials } from '@/lib/design/queries';
import type { Fitting, Unit } from '@/lib/design/schema';
import { admits } from '@/lib/ruleset/resolve';
import { spoken } from '../../write/words';
import type { Alternative, Work } from './work';

function materialOption(what: string, id: string): Alternative<string> {
  return { value: id, said: `No armor type is given for the ${what}; ${spoken(armorTypes.get(id).name)} is assumed.` };
}

/** The type of something that must match the armor. Only composite armor leaves that open. */
export function ownMaterial(work: Work, unit: Unit, what: string): string {
  const [first, second] = ownMaterials(unit);
  return second ? work.choose(what, [materialOption(what, first), materialOption(what, second)]) : first;
}

export function airfoil(
  work: Work,
  unit: Unit,
  item: Accessory,
  material: string | undefined,
  classic: boolean,
): Partial<Fitting> {
  const what = item.name.toLowerCase();
  if (material === undefined) {
    const own = ownMaterials(unit).filter((id) => id !== 'plastic');
    const options = own.map((id) => materialOption('spoiler or airdam', id));
    return {
      material:
        own.length === 0
          ? 'plastic'
          : work.choose('airfoil material', [materialOption('spoiler or airdam', 'plastic'), ...options]),
    };
  }
  const light = accessories.get(`metal-airfoil-${item.airfoil}`);
  if (classic || armorTypes.get(material).layer !== 'metal' || layerPoints(unit, 'metal') === 0) return { material };
  const asClassic = { value: { material }, said: `The metal ${what} is priced as in Classic.` };
  const asLight = {
    value: { item: light.id, material: material === 'metal' ? unit.armor.metal : material },
    said: `The metal ${what} is read as the Catalog From Hell's lighter metal airfoil.`,
  };
  return work.choose<Partial<Fitting>>(
    'metal airfoil',
    admits(work.ruleset, light) ? [asLight, asClassic] : [asClassic, asLight],
  );
}
