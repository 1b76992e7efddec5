import { bodies } from '@/lib/catalog';
import { oneThird } from '@/lib/stats/figures';
import { plural } from '@/lib/stats/words';
import { mountSideSpaces, weaponSides } from '@/lib/stats/placement';
import { defineRule, note } from '../rule';
import { sources } from '../sources';
import { ordinarySpaces } from './side-spaces';

export const cargoOneThird = defineRule({
  id: 'cargo-one-third',
  title: 'Cargo spaces and the one-third rule',
  source: sources.ours,
  about: bodies.all.filter(({ cargoSpaces }) => cargoSpaces > 0),
  check({ design, units }, report) {
    for (const {
      unit,
      body,
      figures: { sideLimit },
      at,
    } of units) {
      if (sideLimit === null || body.cargoSpaces === 0 || body.sideLimit) continue;
      const strict = oneThird(design, unit, false);
      const most = Math.max(
        ...weaponSides(unit).map((side) => ordinarySpaces(unit, side)),
        ...unit.mounts.map((mount) => mountSideSpaces(unit, mount)),
      );
      if (most <= strict || most > sideLimit) continue;
      report(
        note(
          `${plural(most, 'space')} on one side is legal only because cargo spaces count toward the third (${sideLimit}). A referee who leaves them out allows ${strict}.`,
          { path: at('weapons') },
        ),
      );
    }
  },
});
