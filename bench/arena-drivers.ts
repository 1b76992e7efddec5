import { shareAgainst, shareDrawn } from '@/lib/arena/driver/measure';
import { chargingDriver, randomDriver } from '@/lib/arena/driver/yardsticks';
import { vehicleRefusal } from '@/lib/arena/match';
import { DEFAULT_RULES } from '@/lib/ruleset/packs';
import { stockVehicles } from '@/lib/stock';
import type { Benchmark } from './harness';

/** Not the seed that the driver was tuned on. */
const SEED = 2040;
const RUNS = 40;

export const arenaDrivers: Benchmark = {
  name: 'arena-drivers',
  *run() {
    const designs = stockVehicles().flatMap(({ design }) => (vehicleRefusal(design, DEFAULT_RULES) ? [] : design));
    const lostTo = (driver: typeof randomDriver): number[] => [
      100 - 100 * shareAgainst(driver, designs, DEFAULT_RULES, RUNS, SEED),
    ];
    yield { name: 'Decided duels lost to a random driver', unit: '%', samples: lostTo(randomDriver), target: 10 };
    yield {
      name: 'Decided duels lost to one that charges and shoots',
      unit: '%',
      samples: lostTo(chargingDriver),
      target: 40,
    };
    yield {
      name: 'Duels drawn between stock cars',
      unit: '%',
      samples: [100 * shareDrawn(designs, DEFAULT_RULES, 2, SEED)],
      target: 25,
    };
  },
};
