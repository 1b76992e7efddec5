import type { Figures, Performance } from '@/lib/stats/figures';

/** The least that the designer will accept. What is left out does not matter. */
export interface Demands {
  readonly acceleration?: number;
  readonly topSpeed?: number;
  readonly hc?: number;
  readonly range?: number;
}

export function isQuickEnough({ acceleration, topSpeed }: Performance, demands: Demands): boolean {
  return acceleration > 0 && acceleration >= (demands.acceleration ?? 0) && topSpeed >= (demands.topSpeed ?? 0);
}

export function meets({ power, handling }: Figures, demands: Demands): boolean {
  return (
    isQuickEnough(power, demands) &&
    power.range >= (demands.range ?? 0) &&
    handling.road.hc >= (demands.hc ?? -Infinity)
  );
}
