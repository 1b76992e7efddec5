import { edit, type Change } from '@/lib/design/edits';
import { layerPoints, unitAt } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import { plural } from '@/lib/stats/format';
import { fix, type Context, type Fix, type UnitContext } from '../rule';

/** Takes points off in proportion to what each side has, plastic before metal. */
function thin(unit: Unit, points: number): void {
  let owed = points;
  for (const layer of ['plastic', 'metal'] as const) {
    let remaining = layerPoints(unit, layer);
    let taking = Math.min(owed, remaining);
    owed -= taking;
    for (const side of Object.values(unit.armor.points)) {
      if (!side) continue;
      const share = remaining === 0 ? 0 : Math.round((taking * side[layer]) / remaining);
      remaining -= side[layer];
      taking -= share;
      side[layer] -= share;
    }
  }
}

/** Removing as little of a unit's armor as makes the figures acceptable, if any amount does. */
export function lessArmor(
  { design, ruleset }: Context,
  { index, figures }: UnitContext,
  acceptable: (figures: Figures) => boolean,
): Fix[] {
  const without =
    (points: number): Change =>
    (draft) =>
      thin(unitAt(draft, index), points);
  const suffices = (points: number): boolean => acceptable(figuresOf(edit(design, without(points)), ruleset));
  let [tooFew, enough] = [0, figures.armorPoints];
  if (enough === 0 || !suffices(enough)) return [];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (suffices(middle)) enough = middle;
    else tooFew = middle;
  }
  return [fix(`Remove ${plural(enough, 'point')} of armor`, without(enough))];
}
