import { armorLocationsOf, bodyIs, locationName, type ArmorLayer, type ArmorLocation } from '@/lib/catalog';
import { edit, setArmor, type Change } from '@/lib/design/edits';
import { layerPoints, layersAt, unitAt, unitName } from '@/lib/design/queries';
import { fix, type Context, type Fix, type UnitContext } from '@/lib/rules/rule';
import { figuresOf } from '@/lib/stats/figures';
import { dollars, pounds } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import type { Adviser, Suggestion } from './adviser';

/** A thin coat. The two weigh the same. */
const COAT: Readonly<Record<ArmorLayer, number>> = { plastic: 5, metal: 1 };

function layerOf({ unit }: UnitContext): ArmorLayer {
  return layerPoints(unit, 'plastic') === 0 && layerPoints(unit, 'metal') > 0 ? 'metal' : 'plastic';
}

function coating(each: UnitContext, locations: readonly ArmorLocation[]): Change {
  const layer = layerOf(each);
  return (draft) => locations.forEach((location) => setArmor(unitAt(draft, each.index), location, layer, COAT[layer]));
}

/** Takes the coat from the thickest side, if that keeps some of its own. */
function borrowing(each: UnitContext, bare: ArmorLocation): Fix[] {
  const { unit, index, body } = each;
  const layer = layerOf(each);
  const pointsAt = (location: ArmorLocation): number => layersAt(unit, location)[layer];
  const [thickest] = armorLocationsOf(body).toSorted((a, b) => pointsAt(b) - pointsAt(a));
  if (!thickest || pointsAt(thickest) <= COAT[layer]) return [];
  return [
    fix(`Move ${plural(COAT[layer], 'point')} there from the ${locationName(body, thickest)}`, (draft) => {
      setArmor(unitAt(draft, index), thickest, layer, pointsAt(thickest) - COAT[layer]);
      coating(each, [bare])(draft);
    }),
  ];
}

function suggestionsOn({ design, ruleset, figures }: Context, each: UnitContext): Suggestion[] {
  const { unit, index, body, at } = each;
  // A tanker has a rule that says so, and a dumper has no top.
  if (bodyIs(body, 'tanker')) return [];
  const sides = armorLocationsOf(body).filter((side) => !(body.shape === 'dumper' && side.startsWith('top')));
  const bare = sides.filter((side) => layersAt(unit, side).plastic + layersAt(unit, side).metal === 0);
  const coat = plural(COAT[layerOf(each)], 'point');
  const owner = index === 0 ? 'lead' : unitName(unit);
  const priceOn = (locations: ArmorLocation[]): string => {
    const { cost, weight } = figuresOf(edit(design, coating(each, locations)), ruleset);
    return `${dollars(cost - figures.cost)} and ${pounds(weight - figures.weight)}`;
  };
  if (bare.length === sides.length) {
    const message = `The ${unitName(unit)} has no armor. ${coat} on each side would add ${priceOn(bare)}.`;
    const propose = (): Fix[] => [fix(`Put ${coat} on each side`, coating(each, bare))];
    return [{ kind: 'bare-side', subject: owner, message, path: at('armor'), propose }];
  }
  const whose = design.units.length > 1 ? `${unitName(unit)}’s ` : '';
  return bare.map((side) => ({
    kind: 'bare-side',
    subject: `${owner} ${side}`,
    message: `The ${whose}${locationName(body, side)} has no armor. ${coat} there would add ${priceOn([side])}.`,
    path: at('armor'),
    propose: () => [fix(`Put ${coat} there`, coating(each, [side])), ...borrowing(each, side)],
  }));
}

export const bareSides: Adviser = (context) => context.units.flatMap((each) => suggestionsOn(context, each));
