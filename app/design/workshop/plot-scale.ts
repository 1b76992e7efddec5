export interface Scale {
  readonly ticks: number[];
  /** From 0 at the first tick to 1 at the last. */
  at(value: number): number;
}

const MOST_STEPS = 4;

/** An axis with round ticks that covers these whole numbers. */
export function scaleOf(values: readonly number[]): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(1, (most - least || most / 2) / MOST_STEPS);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    at: (value) => (value / step - first) / steps,
  };
}
