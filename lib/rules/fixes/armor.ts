import { edit, type Change } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { layerPoints, unitAt, unitName } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import { plural } from '@/lib/stats/words';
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

/** Adds points in proportion to what each side has. The odd ones go to the front, so that equal flanks stay equal. */
function thicken(unit: Unit, points: number): void {
  const [plastic, metal] = [layerPoints(unit, 'plastic'), layerPoints(unit, 'metal')];
  let left = points;
  for (const side of Object.values(unit.armor.points)) {
    if (!side) continue;
    for (const layer of ['plastic', 'metal'] as const) {
      const share = Math.floor((points * side[layer]) / (plastic + metal));
      side[layer] += share;
      left -= share;
    }
  }
  unit.armor.points.front[plastic > 0 ? 'plastic' : 'metal'] += left;
}

/** The number nearest to `failing` that passes, given that `passing` does. */
function bisect(passing: number, failing: number, passes: (value: number) => boolean): number {
  let [good, bad] = [passing, failing];
  while (Math.abs(good - bad) > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** "12 points of armor", or "12 points of trailer armor" where there is more than one unit. */
function pointsOfArmor(points: number, design: Design, unit: Unit): string {
  return `${plural(points, 'point')} of ${design.units.length > 1 ? `${unitName(unit)} ` : ''}armor`;
}

/** Removing as little of a unit's armor as makes the figures acceptable, if any amount does. */
export function lessArmor(
  { design, ruleset }: Context,
  { unit, index, figures }: UnitContext,
  acceptable: (figures: Figures) => boolean,
): Fix[] {
  const without =
    (points: number): Change =>
    (draft) =>
      thin(unitAt(draft, index), points);
  const suffices = (points: number): boolean => acceptable(figuresOf(edit(design, without(points)), ruleset));
  const all = figures.armorPoints;
  if (all === 0 || !suffices(all)) return [];
  const enough = bisect(all, 0, suffices);
  return [fix(`Remove ${pointsOfArmor(enough, design, unit)}`, without(enough))];
}

/** For an excess that a unit's armor does not cover. */
export function noArmor({ design }: Context, { unit, index, figures: { armorPoints } }: UnitContext): Fix[] {
  if (armorPoints === 0) return [];
  return [
    fix(`Remove all ${pointsOfArmor(armorPoints, design, unit)}`, (draft) => thin(unitAt(draft, index), armorPoints)),
  ];
}

/** Adding as much to a unit's armor as leaves the figures acceptable, if it has any to add to. */
export function moreArmor(
  { design, ruleset }: Context,
  { unit, index, figures }: UnitContext,
  acceptable: (figures: Figures) => boolean,
): Fix[] {
  const adding =
    (points: number): Change =>
    (draft) =>
      thicken(unitAt(draft, index), points);
  const fits = (points: number): boolean => acceptable(figuresOf(edit(design, adding(points)), ruleset));
  const most =
    figures.armorPoints === 0 ? 0 : bisect(0, Math.max(0, LIMITS.armorPoints - figures.armorPoints) + 1, fits);
  return most > 0 ? [fix(`Add ${pointsOfArmor(most, design, unit)}`, adding(most))] : [];
}
