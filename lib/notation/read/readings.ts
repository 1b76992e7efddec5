import type { Mismatch } from '@/lib/report/report';
import { statsOf } from '@/lib/report/summary';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { figuresOf, type Figures } from '@/lib/stats/figures';
import { assemble, type Answers, type Assembled } from './assemble';
import type { Draft } from './draft';

/** Combat Garage rounds each line up, so totals this close count as reproduced. */
export const ROUNDING_MARGIN = 6;

const MOST_READINGS = 60;

function nearest(candidates: readonly number[], computed: number): number | undefined {
  return candidates.toSorted((a, b) => Math.abs(a - computed) - Math.abs(b - computed))[0];
}

/** Each printed figure beside ours. A sidecar's totals may be printed apart from its cycle's, or with them. */
function compare({ units }: Draft, figures: Figures): Mismatch[] {
  const stats = statsOf(figures);
  const pairs: Mismatch[] = [];
  for (const field of ['cost', 'weight', 'acceleration', 'topSpeed', 'hc'] as const) {
    const printed = units.flatMap(({ stated }) => stated[field] ?? []);
    const summed = field === 'cost' || field === 'weight';
    const own =
      summed && printed.length < units.length
        ? figures.units[units.findIndex(({ stated }) => stated[field] !== undefined)]?.[field]
        : undefined;
    // A tractor's paragraph may give its performance without the trailer.
    const alone = field === 'acceleration' || field === 'topSpeed' ? figures.towing?.unhitched.empty[field] : own;
    const computed = alone !== undefined && alone === printed[0] ? alone : stats[field];
    const stated = nearest(
      summed && printed.length > 1 ? [printed.reduce((sum, value) => sum + value), ...printed] : printed,
      computed ?? 0,
    );
    if (stated !== undefined && computed !== null) pairs.push({ field, stated, computed });
  }
  units.forEach(({ armor: { total } }, at) => {
    if (total !== undefined)
      pairs.push({ field: 'armorPoints', stated: total, computed: figures.units[at]?.armorPoints ?? 0 });
  });
  return pairs;
}

function differs({ field, stated, computed }: Mismatch): boolean {
  return (field === 'cost' || field === 'weight' ? Math.round(stated) : stated) !== computed;
}

/** Whether a difference is only a few dollars or pounds. */
export function isRounding({ field, stated, computed }: Mismatch): boolean {
  return (field === 'cost' || field === 'weight') && Math.abs(stated - computed) <= ROUNDING_MARGIN;
}

/** Every set of answers, those that depart least from the usual readings first. */
function* departures(points: ReadonlyMap<string, number>): Generator<Answers> {
  const names = [...points.keys()];
  const queue: { answers: Answers; from: number }[] = [{ answers: new Map(), from: 0 }];
  for (const { answers, from } of queue) {
    for (const [offset, name] of names.slice(from).entries()) {
      for (let answer = 1; answer < (points.get(name) ?? 0); answer += 1) {
        const next = new Map(answers).set(name, answer);
        if (queue.push({ answers: next, from: from + offset + 1 }) > MOST_READINGS) return;
        yield next;
      }
    }
  }
}

export interface Settled extends Assembled {
  readonly printed: Mismatch[];
  readonly mismatches: Mismatch[];
}

/** The reading that reproduces most of the printed totals, or else the usual one. */
export function settle(draft: Draft, usual: Assembled, ruleset: Ruleset): Settled {
  const weigh = (assembled: Assembled): Settled => {
    const printed = compare(draft, figuresOf(assembled.design, ruleset));
    return { ...assembled, printed, mismatches: printed.filter(differs) };
  };
  const badness = ({ mismatches }: Settled): number =>
    mismatches.reduce((sum, mismatch) => sum + (isRounding(mismatch) ? 1 : 10), 0);
  let best = weigh(usual);
  for (const answers of best.mismatches.length > 0 ? departures(usual.points) : []) {
    const other = weigh(assemble(draft, ruleset, answers));
    if (badness(other) < badness(best)) best = other;
    if (best.mismatches.length === 0) break;
  }
  return best;
}
