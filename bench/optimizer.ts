import { defaultDesign } from '@/lib/design/default';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { mule } from '@/lib/testing/build';
import { optimize } from '@/lib/workshop/optimize';
import { time, type Benchmark } from './harness';

const [WARM_UP, RUNS] = [20, 15];

const gunship = mule({
  weapons: [
    ['machine-gun', 'front'],
    ['machine-gun', 'front'],
    ['rocket-launcher', 'back'],
    ['smokescreen', 'back'],
  ],
  fittings: ['ramplate'],
  links: 1,
});

const CARS = [
  { name: 'Starting car, Division 15', design: defaultDesign(), division: 15, demands: {}, target: 38 },
  {
    name: 'Starting car, Division 15, accel 10, HC 3',
    design: defaultDesign(),
    division: 15,
    demands: { acceleration: 10, hc: 3 },
    target: 38,
  },
  {
    name: 'Four weapons and a ram, Division 30, 200 miles',
    design: gunship,
    division: 30,
    demands: { range: 200 },
    target: 50,
  },
  {
    name: 'Four weapons and a ram, no budget, 120 mph',
    design: gunship,
    division: null,
    demands: { topSpeed: 120 },
    target: 50,
  },
];

/** Every book, with nothing locked. */
export const optimizer: Benchmark = {
  name: 'optimizer',
  *run() {
    for (const [index, { name, design, division, demands, target }] of CARS.entries()) {
      const search = (): void => {
        const options = optimize({ design, ruleset: resolveRuleset({ division }), demands, locked: [] });
        if (options.length === 0) throw new Error(`${name} has no option, so its time would mean nothing.`);
      };
      if (index === 0) yield { name: 'First search, before the code is warm', samples: time(search, 1) };
      yield { name, samples: time(search, WARM_UP + RUNS).slice(WARM_UP), target };
    }
  },
};
