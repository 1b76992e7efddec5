import { accessories, plants, weaponIs, weapons } from '@/lib/catalog';
import { addFitting } from '@/lib/design/edits';
import { burnsGas, leadUnit } from '@/lib/design/queries';
import { effectOn } from '@/lib/stats/effects';
import { defineRule, error, fix, warning, type Fix } from '../rule';
import { sources } from '../sources';

export const laserBattery = defineRule({
  id: 'laser-battery',
  title: 'A laser battery on a gas vehicle',
  source: sources.fanDesigners,
  about: plants.all.filter(({ fuel }) => fuel === 'gas'),
  check({ lead, units }, report) {
    if (!burnsGas(lead.unit) || units.some(({ unit }) => effectOn(unit, 'powerUnits'))) return;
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
        if (!accessories.get(item).drawsPower) continue;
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
