import { readVehicles } from '@/lib/notation/read';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';
import { time, type Benchmark } from './harness';

const HOTSHOT =
  'Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 PR tires, driver, 2 linked MGs front, ' +
  '2 linked FTs back, FT right, FT left, fire extinguisher. Armor: F20, R10, L10, B20, T10, U10.';

const [BATCHES, CALLS] = [11, 10_000];

/** Microseconds a call, in each batch after one to warm up. */
function perCall(work: () => unknown): number[] {
  const batch = (): void => {
    for (let call = 0; call < CALLS; call += 1) work();
  };
  return time(batch, BATCHES + 1)
    .slice(1)
    .map((milliseconds) => (milliseconds * 1000) / CALLS);
}

export const engine: Benchmark = {
  name: 'engine',
  *run() {
    const [usual, classic] = [resolveRuleset(), resolveRuleset({ rules: 'classic' })];
    for (const { design } of readVehicles(HOTSHOT, usual)) {
      yield { name: 'Hotshot: totals', unit: 'µs', samples: perCall(() => figuresOf(design, usual)) };
      yield {
        name: 'Hotshot: totals and verdict, Classic',
        unit: 'µs',
        samples: perCall(() => evaluate(design, classic)),
        target: 15,
      };
      yield {
        name: 'Hotshot: totals and verdict, default rules',
        unit: 'µs',
        samples: perCall(() => evaluate(design, usual)),
        target: 15,
      };
    }
  },
};
