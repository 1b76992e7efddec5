import { facingOfLocation, type Facing } from '@/lib/catalog';
import { edit } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { leadUnit, unitAt } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { effectOf } from '@/lib/report/effect';
import { evaluate, type Evaluation, type Finding } from '@/lib/report/evaluate';
import { ALL_RULES } from '@/lib/rules';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { ArmorPlan, hasArmorLimit, largest, pointsIn, slotsOf, type Profile } from './armor-plan';

export interface FillOptions {
  readonly profile: Profile;
  /** Sides to leave as they are, on every unit. */
  readonly locked?: readonly Facing[];
  readonly mayLoseAcceleration?: boolean;
}

export interface FilledArmor {
  readonly design: Design;
  readonly added: number;
  /** What stops one more point. */
  readonly limits: string[];
}

/** What a design with more armor would break, compared with the design before. */
function limitsBroken(before: Evaluation, design: Design, mayLoseAcceleration: boolean): string[] {
  const { after, newErrors } = effectOf(before, design);
  const { cargo, power, units, cost } = after.figures;
  const over = (points: { plastic: number; metal: number }): boolean =>
    Math.max(points.plastic, points.metal) > LIMITS.armorPoints;
  const titleOf = ({ rule }: Finding): string => ALL_RULES.find(({ id }) => id === rule)?.title.toLowerCase() ?? rule;
  const plain = [
    units.some(
      ({ load, maxWeight }, at) => load > (maxWeight ?? Infinity) && load > (before.figures.units[at]?.load ?? 0),
    ) && 'the maximum load',
    cost > (after.ruleset.budget ?? Infinity) && 'the budget',
    power.acceleration === 0 && leadUnit(design).plant !== null && 'what the plant can move',
    power.acceleration < before.figures.power.acceleration && !mayLoseAcceleration && 'the present acceleration',
    cargo.weight < design.reservedCargo.weight && 'the reserved cargo',
    design.units.some(({ armor }) => Object.values(armor.points).some(over)) && 'the most points that a side can have',
  ].filter((limit) => limit !== false);
  return plain.length > 0 ? plain : newErrors.map((finding) => `the rule "${titleOf(finding)}"`);
}

/** Ways to move an odd point of plastic off one flank of a unit that began symmetric, and on to one of its ends. */
function evenedOut(start: Design, filled: Design, index: number, ends: readonly Facing[]): Design[] {
  const lean = (design: Design): number => {
    const { left, right } = unitAt(design, index).armor.points;
    return right.plastic - left.plastic;
  };
  if (lean(start) !== 0 || Math.abs(lean(filled)) !== 1) return [];
  const armored = ends.filter((end) => unitAt(filled, index).armor.points[end].plastic > 0);
  return armored.map((end) =>
    edit(filled, (draft) => {
      const { points } = unitAt(draft, index).armor;
      points[lean(filled) > 0 ? 'right' : 'left'].plastic -= 1;
      points[end].plastic += 1;
    }),
  );
}

/** Spends what is left of weight and budget on armor. It only adds, and stops when no open side can take another point. */
export function fillArmor(
  start: Design,
  ruleset: Ruleset,
  { profile, locked = [], mayLoseAcceleration = false }: FillOptions,
): FilledArmor {
  const before = evaluate(start, ruleset);
  if (!hasArmorLimit(before)) return { design: start, added: 0, limits: [] };
  let open = start.units
    .flatMap((_, index) => slotsOf(start, index, profile))
    .filter(({ location }) => !locked.includes(facingOfLocation(location)));
  let [design, added] = [start, 0];
  const limits = new Set<string>();
  while (open.length > 0) {
    const from = design;
    const plan = new ArmorPlan(
      open,
      open.map((slot) => pointsIn(from, slot)),
    );
    const armored = (points: number): Design => edit(from, (draft) => plan.apply(draft, points));
    const broken = (points: number): string[] => limitsBroken(before, armored(points), mayLoseAcceleration);
    const most = largest(0, open.length * LIMITS.armorPoints, (points) => broken(points).length === 0);
    for (const limit of broken(most + 1)) limits.add(limit);
    [design, added] = [armored(most), added + most];
    open = open.toSpliced(plan.next(most), 1);
  }
  const fits = (evened: Design): boolean => limitsBroken(before, evened, mayLoseAcceleration).length === 0;
  const ends = (['front', 'back'] as const).filter((end) => !locked.includes(end));
  for (const index of start.units.keys()) design = evenedOut(start, design, index, ends).find(fits) ?? design;
  return { design, added, limits: [...limits] };
}
