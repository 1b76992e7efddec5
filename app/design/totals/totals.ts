import { bindingLimit } from '@/lib/stats/loading';
import type { Evaluation } from '@/lib/report/evaluate';
import { dollars, number, plural, pounds } from '@/lib/stats/format';

export type TotalName = 'Cost' | 'Weight' | 'Spaces' | 'Accel' | 'Top speed' | 'HC' | 'Cargo';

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

function weightTotal({ figures }: Evaluation): Total {
  const { weight, power } = figures;
  const binding = bindingLimit(figures);
  if (!binding) return { name: 'Weight', value: pounds(weight), remark: 'Limited by its tractor' };
  const limit = binding.weight;
  const slower = power.acceleration > 0 && power.weightBeforeSlower < limit - weight;
  const remark = `${binding.by === 'plant' ? 'Plant' : 'Chassis'}: ${room(limit - weight, pounds)}`;
  return {
    name: 'Weight',
    value: number(weight),
    limit: `of ${pounds(limit)}`,
    remark: slower ? `${remark}; accel drops past +${pounds(power.weightBeforeSlower)}` : remark,
    used: weight / limit,
  };
}

export function totalsOf(evaluation: Evaluation): Total[] {
  const { budget } = evaluation.ruleset;
  const { cost, spaces, spacesUsed, power, handling, cargo } = evaluation.figures;
  const budgeted = budget && {
    limit: `of ${number(budget)}`,
    remark: room(budget - cost, dollars),
    used: cost / budget,
  };
  return [
    { name: 'Cost', value: dollars(cost), remark: 'No budget', ...(budgeted || {}) },
    weightTotal(evaluation),
    {
      name: 'Spaces',
      value: number(spacesUsed),
      limit: `of ${number(spaces)}`,
      remark: room(spaces - spacesUsed, number),
      used: spacesUsed / spaces,
    },
    { name: 'Accel', value: number(power.acceleration), remark: `${number(cargo.loaded.acceleration)} loaded` },
    {
      name: 'Top speed',
      value: number(power.topSpeed),
      limit: 'mph',
      remark: `${number(cargo.loaded.topSpeed)} loaded`,
    },
    { name: 'HC', value: number(handling.road.hc), remark: `${handling.atSpeed.hc} over 60 mph` },
    { name: 'Cargo', value: number(cargo.weight), limit: 'lb', remark: plural(cargo.spaces, 'space') },
  ];
}
