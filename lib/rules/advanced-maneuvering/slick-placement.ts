import { endOf, sideName, tireMods } from '@/lib/catalog';
import { tireHas, wheelsOf } from '@/lib/design/queries';
import { listed } from '@/lib/stats/words';
import { wheelsAt } from '@/lib/stats/handling';
import { withoutTireMod } from '../fixes/parts';
import { slicksOn } from '../fixes/slicks';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

export const slickPlacement = defineRule({
  id: 'slick-placement',
  title: 'Slicks on one end, or all round',
  source: sources.advancedManeuvering,
  about: [tireMods.get('racing-slick')],
  check({ design, lead }, report) {
    const wheels = wheelsOf(design);
    const slicks = wheels.filter((wheel) => tireHas(wheel, 'racing-slick'));
    if (slicks.length === 0 || slicks.length === wheels.length) return;
    const pairs = (['front', 'back'] as const).filter((end) => wheelsAt(lead.unit, end).length > 1);
    const isEnd = (end: 'front' | 'back'): boolean =>
      slicks.length === wheelsAt(lead.unit, end).length && slicks.every(({ position }) => endOf(position) === end);
    if (pairs.some(isEnd)) return;
    const allowed = listed([...pairs.map((end) => `the ${end} pair`), 'every wheel'], 'or');
    report(
      error(
        `Slicks are on ${slicks.length} of ${wheels.length} wheels (${listed(slicks.map(({ position }) => sideName(position)))}). They go on ${allowed}.`,
        {
          path: lead.at('wheels'),
          fixes: () => [
            ...pairs.map((end) => slicksOn(end, `Slicks on the ${end} pair`)),
            slicksOn('all', 'Slicks on every wheel'),
            withoutTireMod('racing-slick', 'Do without slicks'),
          ],
        },
      ),
    );
  },
});
