import { traitsOf, unitAt } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { bindingLimit } from '@/lib/stats/loading';
import type { Evaluation } from '@/lib/report/evaluate';
import { dollars, number, pounds } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';

export type TotalName = 'Cost' | 'Weight' | 'Spaces' | 'Accel' | 'Top speed' | 'HC' | 'Cargo' | 'Towing';

export interface Total {
  readonly name: TotalName;
  readonly value: string;
  readonly limit?: string;
  readonly remark: string;
  /** The share of its limit that is used. */
  readonly used?: number;
}

function room(left: number, format: (amount: number) => string): string {
  return `${format(Math.abs(left))} ${left < 0 ? 'over' : 'left'}`;
}

function tightestOf(design: Design, spares: number[], format: (amount: number) => string): string {
  const spare = Math.min(...spares);
  return `${traitsOf(unitAt(design, spares.indexOf(spare))).name}: ${room(spare, format)}`;
}

function weightTotal({ design, figures }: Evaluation): Total {
  const { weight, power } = figures;
  const binding = bindingLimit(figures);
  if (!binding) return { name: 'Weight', value: pounds(weight), remark: 'Limited by its tractor' };
  const limit = binding.weight;
  // One unit can be full, or overloaded, while the rig as a whole has room.
  const spares = figures.units.map(({ load, maxWeight }) => (maxWeight ?? Infinity) - load);
  const spare = Math.min(...spares);
  const tightest = tightestOf(design, spares, pounds);
  if (spare < 0 && weight <= limit)
    return { name: 'Weight', value: pounds(weight), remark: tightest, used: 1 - spare / limit };
  const slower = power.acceleration > 0 && power.weightBeforeSlower < limit - weight;
  const whole = `${binding.by === 'plant' ? 'Plant' : 'Chassis'}: ${room(limit - weight, pounds)}`;
  const remark = figures.units.length > 1 && spare < limit - weight ? tightest : whole;
  return {
    name: 'Weight',
    value: number(weight),
    limit: `of ${pounds(limit)}`,
    remark: slower ? `${remark}; accel drops past +${pounds(power.weightBeforeSlower)}` : remark,
    used: weight / limit,
  };
}

/** Units do not share their spaces, so room in one does not make up for another. */
function spacesTotal({ design, figures: { spaces, spacesUsed, units } }: Evaluation): Total {
  const spares = units.map((unit) => unit.spaces - unit.spacesUsed);
  const spare = Math.min(...spares);
  const value = number(spacesUsed);
  if (spare < 0 && units.length > 1)
    return { name: 'Spaces', value, remark: tightestOf(design, spares, number), used: 1 - spare / spaces };
  const remark = room(spaces - spacesUsed, number);
  return { name: 'Spaces', value, limit: `of ${number(spaces)}`, remark, used: spacesUsed / spaces };
}

function performanceTotals({ figures: { powered, power, handling, cargo } }: Evaluation): Total[] {
  const totals: Total[] = [
    { name: 'Accel', value: number(power.acceleration), remark: `${number(cargo.loaded.acceleration)} loaded` },
    {
      name: 'Top speed',
      value: number(power.topSpeed),
      limit: 'mph',
      remark: `${number(cargo.loaded.topSpeed)} loaded`,
    },
    { name: 'HC', value: number(handling.road.hc), remark: `${handling.atSpeed.hc} over 60 mph` },
  ];
  return powered ? totals : totals.map(({ name }) => ({ name, value: '–', remark: 'Towed' }));
}

function cargoTotal({ figures }: Evaluation): Total {
  const { weight, spaces } = figures.cargo;
  const amount = bindingLimit(figures) ? { value: number(weight), limit: 'lb' } : { value: '–' };
  return { name: 'Cargo', ...amount, remark: plural(spaces, 'space') };
}

function towingTotals({ figures: { towing } }: Evaluation): Total[] {
  if (!towing) return [];
  const {
    trailerWeight,
    capacity,
    unhitched: { empty },
  } = towing;
  return [
    {
      name: 'Towing',
      value: number(trailerWeight),
      limit: `of ${pounds(capacity)}`,
      remark:
        trailerWeight > capacity
          ? room(capacity - trailerWeight, pounds)
          : `Alone: accel ${number(empty.acceleration)}, ${number(empty.topSpeed)} mph`,
      used: trailerWeight / (capacity || 1),
    },
  ];
}

export function totalsOf(evaluation: Evaluation): Total[] {
  const { budget } = evaluation.ruleset;
  const { cost } = evaluation.figures;
  const budgeted = budget && {
    limit: `of ${number(budget)}`,
    remark: room(budget - cost, dollars),
    used: cost / budget,
  };
  return [
    { name: 'Cost', value: dollars(cost), remark: 'No budget', ...(budgeted || {}) },
    weightTotal(evaluation),
    spacesTotal(evaluation),
    ...performanceTotals(evaluation),
    cargoTotal(evaluation),
    ...towingTotals(evaluation),
  ];
}
