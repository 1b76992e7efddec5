import { accessories, bodies, bodyIs } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { addFitting, type Change } from '@/lib/design/edits';
import { isSidecar, isTowed, needsFifthWheel, unitAt } from '@/lib/design/queries';
import { pounds } from '@/lib/stats/format';
import { hitchRating } from '@/lib/stats/loading';
import { lessArmor } from '../fixes/armor';
import { removal } from '../fixes/parts';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

export const hitch = defineRule({
  id: 'hitch',
  title: 'A trailer within its hitch’s rating',
  source: sources.heavy,
  about: bodies.all.filter((body) => bodyIs(body, 'trailer')),
  check(context, report) {
    const { units } = context;
    const trailer = units.find(({ unit, index }) => index > 0 && isTowed(unit));
    const tower = units.findLast(({ unit }) => !isTowed(unit) && !isSidecar(unit));
    if (
      !trailer ||
      !tower ||
      (trailer.body.family === 'semi-trailer' && (tower.body.family === 'tractor' || needsFifthWheel(trailer.unit)))
    )
      return;
    const rating = hitchRating(tower.unit);
    const { weight } = trailer.figures;
    if (weight <= rating) return;
    const fit =
      (id: string): Change =>
      (draft) => {
        const unit = unitAt(draft, tower.index);
        unit.fittings = unit.fittings.filter(({ item }) => !accessories.get(item).tows);
        addFitting(unit, id);
      };
    const place = bodyIs(tower.body, 'ten-wheeler', 'carrier') ? ' A ten-wheeler’s hitch belongs on the carrier.' : '';
    const message =
      rating === 0
        ? `The ${tower.body.name} has no hitch for its ${pounds(weight)} trailer.${place}`
        : `The trailer weighs ${pounds(weight)}, which is ${pounds(weight - rating)} more than the hitch takes.`;
    report(
      error(message, {
        path: tower.at('fittings'),
        excess: weight - rating,
        fixes: () => [
          ...accessories.all.filter(({ tows }) => tows).map(({ id, name }) => fix(`Fit ${an(name)}`, fit(id), 'hitch')),
          ...lessArmor(context, trailer, (figures) => (figures.units[trailer.index]?.weight ?? 0) <= rating),
          removal('trailer', trailer.at()),
        ],
      }),
    );
  },
});
