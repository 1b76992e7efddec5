import { matchOf } from '@/lib/arena/match';
import { fightRuns, standingOf } from '@/lib/arena/tally';
import { USUAL_DIVISIONS } from '@/lib/ruleset/packs';
import { stockVehicles, type StockVehicle } from '@/lib/stock';
import type { Benchmark } from './harness';

/** Not the seed that the stock was tried on. */
const SEED = 2040;
const RUNS = 60;

function winsLess(one: StockVehicle, other: StockVehicle): boolean {
  const match = matchOf({ designs: [one.design, other.design], rules: one.rules, arena: 'open', seed: SEED });
  return !standingOf(fightRuns(match, 0, RUNS)).leaders.includes(0);
}

/** A design loses a match-up when the other's share of wins is clear of its own. */
export const stock: Benchmark = {
  name: 'stock',
  *run() {
    for (const division of USUAL_DIVISIONS) {
      const rivals = stockVehicles().filter((each) => each.division === division && each.rules.includes('avro-duel'));
      const hopeless = rivals.filter((one) => rivals.every((other) => other === one || winsLess(one, other)));
      const names = hopeless.map(({ design }) => `: ${design.name}`).join('');
      yield {
        name: `Division ${division} designs that lose to all the others${names}`,
        unit: '',
        samples: [hopeless.length],
        target: 1,
      };
    }
  },
};
