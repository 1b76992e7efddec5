import { bodies, bodyIs } from '@/lib/catalog';
import { An } from '@/lib/catalog/article';
import { tireHas } from '@/lib/design/queries';
import { number } from '@/lib/stats/format';
import { wheelsAt } from '@/lib/stats/handling';
import { facingSpaces, weaponsFacing } from '@/lib/stats/placement';
import { removal, onEveryWheel, weaponMoves, weaponRemoval } from '../fixes/parts';
import { slicksOn } from '../fixes/slicks';
import { defineRule, error, overrun } from '../rule';
import { sources } from '../sources';

export const raceCar = defineRule({
  id: 'race-car',
  title: 'Limits of racing bodies',
  source: sources.garage,
  about: bodies.all.filter((body) => bodyIs(body, 'race-car')),
  check({ lead }, report) {
    const { unit, body, at } = lead;
    if (body.family !== 'race-car') return;
    if (body.maxCrew !== undefined && unit.crew.length > body.maxCrew) {
      const path = at('crew', unit.crew.length - 1);
      report(
        error(`${An(body.name)} seats ${body.maxCrew}; this one has ${unit.crew.length} aboard.`, {
          path,
          overrun: overrun(unit.crew.length, body.maxCrew),
          fixes: () => [removal('last person', path)],
        }),
      );
    }
    if (body.noWheelguards && unit.wheels.some(({ guard }) => guard)) {
      report(
        error(`${An(body.name)} has open wheels, and takes no wheelguards.`, {
          path: at('wheels'),
          fixes: () => [onEveryWheel('Remove the wheelguards', (wheel) => void (wheel.guard = null))],
        }),
      );
    }
    if (body.rearSlicksOnly && wheelsAt(unit, 'front').some((wheel) => tireHas(wheel, 'racing-slick'))) {
      report(
        error(`${An(body.name)} takes slicks on the back wheels only.`, {
          path: at('wheels'),
          fixes: () => [slicksOn('back', 'Slicks on the back only')],
        }),
      );
    }
    const front = facingSpaces(unit, 'front');
    if (body.maxFrontSpaces !== undefined && front > body.maxFrontSpaces) {
      report(
        error(
          `${An(body.name)} has room for ${body.maxFrontSpaces} spaces of front weapons; this one has ${number(front)}.`,
          {
            path: at('weapons'),
            overrun: overrun(front, body.maxFrontSpaces),
            fixes: () =>
              weaponsFacing(unit, 'front')
                .slice(-4)
                .flatMap((weapon) => [...weaponMoves(lead, weapon), weaponRemoval(lead, weapon)]),
          },
        ),
      );
    }
  },
});
