import { families } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { traitsOf } from '@/lib/design/queries';
import { listed } from '@/lib/stats/words';
import { otherBodies, removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const vehicleType = defineRule({
  id: 'vehicle-type',
  title: 'Kinds of vehicle that the event admits',
  source: sources.event,
  inForce: ({ families: admitted }) => admitted !== null,
  check({ units, ruleset }, report) {
    const admittedFamilies = ruleset.families;
    const refused = admittedFamilies && units.find(({ body }) => !admittedFamilies.includes(body.family));
    if (!refused) return;
    const kinds = listed(admittedFamilies.map((family) => `${families[family].name.toLowerCase()}s`));
    const alike = admittedFamilies.filter(
      (family) => families[family].runningGear === traitsOf(refused.unit).runningGear && !families[family].attachesTo,
    );
    report(
      error(`This event admits ${kinds}, not ${an(refused.body.name)}.`, {
        path: refused.at('body'),
        source: ruleset.format?.source,
        fixes: () =>
          refused.index > 0
            ? [removal(refused.body.name, refused.at())]
            : otherBodies(ruleset, refused, alike.length > 0 ? alike : admittedFamilies.slice(0, 1)),
      }),
    );
  },
});
