import { tireMods, tires, type TireMod, type TireSize } from '@/lib/catalog';
import { An } from '@/lib/catalog/article';
import type { Change } from '@/lib/design/edits';
import { tireKey, traitsOf, unitAt } from '@/lib/design/queries';
import type { Design, TireChoice, Wheel } from '@/lib/design/schema';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

/** Radial, off-road and slick. */
const TREAD_STEP = 2;

function clash(tire: TireChoice, size: TireSize): { other: string; mod: TireMod } | undefined {
  const base = tires.get(tire.item);
  const mods = tire.mods.map((id) => tireMods.get(id));
  for (const [index, mod] of mods.entries()) {
    if (base.refuses?.includes(mod.id)) return { other: base.name, mod };
    const notOnTrucks = mod.step === TREAD_STEP || base.refusesOnTrucks?.includes(mod.id);
    if (size === 'truck' && notOnTrucks) return { other: `${base.name} truck`, mod };
    const rival = mods.find((other, at) => (at < index && other.step === mod.step) || mod.refuses?.includes(other.id));
    if (rival) return { other: rival.name, mod };
  }
  return undefined;
}

function dropLast(tire: TireChoice, id: string): void {
  tire.mods.splice(tire.mods.lastIndexOf(id), 1);
}

export const tireModifications = defineRule({
  id: 'tire-mods',
  title: 'Tire modifications that go together',
  source: sources.classic(50),
  about: tireMods.all,
  check({ units }, report) {
    for (const { unit, index, at } of units) {
      const seen = new Set<string>();
      for (const [position, wheel] of unit.wheels.entries()) {
        const found =
          wheel.tire.mods.length > 0 && !seen.has(tireKey(wheel)) && clash(wheel.tire, traitsOf(unit).tireSize);
        if (!found) continue;
        seen.add(tireKey(wheel));
        const alike = (draft: Design): Wheel[] =>
          unitAt(draft, index).wheels.filter((other) => tireKey(other) === tireKey(wheel));
        const mend: Change = (draft) => alike(draft).forEach(({ tire }) => dropLast(tire, found.mod.id));
        const strip: Change = (draft) => alike(draft).forEach(({ tire }) => void (tire.mods = []));
        report(
          error(`${An(found.other)} tire cannot also be ${found.mod.name}.`, {
            path: at('wheels', position, 'tire'),
            source: traitsOf(unit).tireSize === 'truck' ? sources.heavy : undefined,
            fixes: () => [
              fix(`Do without ${found.mod.name}`, mend),
              ...(wheel.tire.mods.length > 1 ? [fix('Do without its modifications', strip)] : []),
            ],
          }),
        );
      }
    }
  },
});
