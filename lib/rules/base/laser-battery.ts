import { accessories, plants, weaponIs, weapons, type AccessoryId } from '@/lib/catalog';
import { addFitting } from '@/lib/design/edits';
import { burnsGas, has, leadUnit } from '@/lib/design/queries';
import { defineRule, error, fix, warning, type Fix } from '../rule';
import { sources } from '../sources';

const SENSORS: readonly string[] = ['radar', 'long-range-radar', 'infrared-sighting-system'] satisfies AccessoryId[];

export const laserBattery = defineRule({
  id: 'laser-battery',
  title: 'A laser battery on a gas vehicle',
  source: sources.fanDesigners,
  about: plants.all.filter(({ fuel }) => fuel === 'gas'),
  check({ lead, units }, report) {
    if (!burnsGas(lead.unit) || units.some(({ unit }) => has(unit, 'laser-battery'))) return;
    const fixes = (): Fix[] => [
      fix('Add a laser battery', (draft) => void addFitting(leadUnit(draft), 'laser-battery')),
    ];
    for (const { unit, at } of units) {
      for (const [index, weapon] of unit.weapons.entries()) {
        const item = weapons.get(weapon.item);
        const details = { path: at('weapons', index), fixes };
        if (item.category === 'laser' && !weaponIs(item, 'targeting')) {
          report(error(`A gas engine cannot power the ${item.name} without a laser battery.`, details));
        }
      }
      for (const [index, { item }] of unit.fittings.entries()) {
        if (!SENSORS.includes(item)) continue;
        report(
          warning(`On a gas vehicle, most referees ask for a laser battery to run the ${accessories.get(item).name}.`, {
            path: at('fittings', index),
            fixes,
          }),
        );
      }
    }
  },
});
