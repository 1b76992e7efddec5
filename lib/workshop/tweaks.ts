/** Which proposals are legal and within the budget, and so worth fighting. */
import { ignoredEquipment } from '@/lib/arena/ignored';
import { vehicleRefusal } from '@/lib/arena/match';
import { vehicleOf } from '@/lib/combat/vehicle';
import { edit } from '@/lib/design/edits';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { parseDesign } from '@/lib/design/parse';
import { layerPoints } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { plural } from '@/lib/stats/words';
import { largest } from './armor-plan';
import { familiesOf, type Proposal } from './proposals';

export interface Tweak {
  readonly label: string;
  readonly design: Design;
  /** The points given up to make it fit. */
  readonly armorLost: number;
}

/** A finished design has no weight or money to spare, so a change may be paid for with up to a quarter of the armor. */
const LEAST_PERCENT_KEPT = 75;
const MOST_TWEAKS = 30;

function armorPoints({ units }: Design): number {
  return units.reduce((sum, unit) => sum + layerPoints(unit, 'plastic') + layerPoints(unit, 'metal'), 0);
}

function thinned(design: Design, percent: number): Design {
  return edit(design, ({ units }) => {
    for (const side of units.flatMap(({ armor }) => Object.values(armor.points)))
      for (const layer of ['plastic', 'metal'] as const) side[layer] = Math.round((side[layer] * percent) / 100);
  });
}

function warningsIn({ findings }: Evaluation): string[] {
  return findings.flatMap(({ severity, rule }) => (severity === 'warning' ? rule : []));
}

function tweakOf(before: Evaluation, budget: number, { label, change }: Proposal): Tweak | null {
  const { design: start, ruleset } = before;
  const fits = (design: Design): boolean => {
    const { legal, figures } = evaluate(design, ruleset);
    return legal && figures.cost <= budget && figures.cargo.weight >= design.reservedCargo.weight;
  };
  const changed = edit(start, change);
  const fitsAt = (percent: number): boolean => fits(thinned(changed, percent));
  const kept = fits(changed) ? 100 : fitsAt(LEAST_PERCENT_KEPT) && largest(LEAST_PERCENT_KEPT, 99, fitsAt);
  if (!kept) return null;
  const design = thinned(changed, kept);
  if (isSameDesign(start, design) || !parseDesign(design).ok || vehicleRefusal(design, ruleset.rules)) return null;
  // We would not recommend what we then warn of, such as a flamethrower in front.
  if (warningsIn(evaluate(design, ruleset)).some((rule) => !warningsIn(before).includes(rule))) return null;

  // The duels could not speak for something that plays no part in them.
  const idleIn = (each: Design): string[] => ignoredEquipment(vehicleOf(each, ruleset));
  const wasIdle = idleIn(start);
  if (idleIn(design).some((name) => !wasIdle.includes(name))) return null;
  const armorLost = armorPoints(changed) - armorPoints(design);
  return { label: armorLost ? `${label}, with ${plural(armorLost, 'point')} less armor` : label, design, armorLost };
}

/** The changes to fight, with every family's best ahead of any family's next. It awaits `pause` between proposals. */
export async function tweaksOf(evaluation: Evaluation, budget: number, pause?: () => Promise<void>): Promise<Tweak[]> {
  const ranked: { tweak: Tweak; rank: number }[] = [];
  for (const { proposals, most } of familiesOf(evaluation.design, evaluation.ruleset)) {
    // They are counted apart, or the heaviest guns would crowd out those that fit as things are.
    const [free, paid]: [Tweak[], Tweak[]] = [[], []];
    for (const proposal of proposals) {
      if (free.length >= most) break;
      await pause?.();
      const tweak = tweakOf(evaluation, budget, proposal);
      const kind = tweak?.armorLost ? paid : free;
      if (tweak && kind.length < most) ranked.push({ tweak, rank: kind.push(tweak) });
    }
  }
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_TWEAKS)
    .map(({ tweak }) => tweak);
}
