/** Chooses among a vehicle's readings by its printed totals, and decides which guesses that leaves open. */
import { LIMITS } from '@/lib/design/limits';
import { evaluate } from '@/lib/report/evaluate';
import { isRounding } from '@/lib/report/mismatches';
import type { Mismatch } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';
import { compare, differs } from './printed';
import { interpret, type Guess, type Interpretation, type ParsedVehicle } from './resolve/interpret';
import type { ChosenReadings } from './resolve/work';

const MOST_READINGS = 60;
/** Parts made over all of a vehicle's readings. A very large one has fewer tried, so that none is slow. */
const MOST_EFFORT = 12 * LIMITS.parts;

/** Every set of answers, those that depart least from the usual readings first. */
function* departures(points: ReadonlyMap<string, number>, most: number): Generator<ChosenReadings> {
  const names = [...points.keys()];
  const queue: { answers: ChosenReadings; from: number }[] = [{ answers: new Map(), from: 0 }];
  for (const { answers, from } of queue) {
    for (const [offset, name] of names.slice(from).entries()) {
      for (let answer = 1; answer < (points.get(name) ?? 0); answer += 1) {
        const next = new Map(answers).set(name, answer);
        if (queue.push({ answers: next, from: from + offset + 1 }) > most) return;
        yield next;
      }
    }
  }
}

interface Weighed extends Interpretation {
  readonly answers: ChosenReadings;
  readonly printed: Mismatch[];
  readonly mismatches: Mismatch[];
}

export interface Settled extends Weighed {
  /** The guesses that make a difference, and that the totals do not decide. */
  readonly open: readonly Guess[];
}

function badness({ mismatches, rejected }: Weighed): number {
  return mismatches.reduce((sum, mismatch) => sum + (isRounding(mismatch) ? 1 : 10), 100 * rejected.length);
}

const isTotal = ({ field }: Mismatch): boolean => field === 'cost' || field === 'weight';
const addsUp = ({ printed, mismatches }: Weighed): boolean =>
  printed.some(isTotal) && mismatches.filter(isTotal).every(isRounding);

function outcomeOf({ work: { design, ruleset } }: Weighed): string {
  const { figures, legal } = evaluate(design, ruleset);
  return [figures.cost, figures.weight, legal].join();
}

/** `check` sees the usual reading first, and throws if it is past a limit. */
export function settle(
  parsed: ParsedVehicle,
  ruleset: Ruleset,
  check: (usual: Interpretation) => void,
  given: ChosenReadings = new Map(),
): Settled {
  const weigh = (answers: ChosenReadings, interpretation = interpret(parsed, ruleset, answers)): Weighed => {
    const { design, units } = interpretation.work;
    const stated = units.map((unit) => unit.stated);
    const printed = stated.some((own) => Object.keys(own).length > 0)
      ? compare(stated, figuresOf(design, ruleset))
      : [];
    return { ...interpretation, answers, printed, mismatches: printed.filter(differs) };
  };
  const usual = interpret(parsed, ruleset, given);
  check(usual);
  let best = weigh(given, usual);
  let tries = Math.min(MOST_READINGS, Math.floor(MOST_EFFORT / (usual.work.details + parsed.clauses.length)));
  // An option keeps the readings of the vehicle that it changes.
  for (const answers of best.mismatches.length > 0 && !parsed.variation ? departures(usual.work.points, tries) : []) {
    const other = weigh(answers);
    if (badness(other) < badness(best)) best = other;
    if (best.mismatches.length === 0) break;
  }

  const chosen = best;
  const isOpen = ({ point, options, answer, doubtful }: Guess): boolean => {
    if (doubtful || (tries -= options.length) < 0) return true;
    const others = options.flatMap((_, other) =>
      other === answer ? [] : weigh(new Map(chosen.answers).set(point, other)),
    );
    const outcome = outcomeOf(chosen);
    return others.some((other) => (!addsUp(chosen) || addsUp(other)) && outcomeOf(other) !== outcome);
  };
  return { ...chosen, open: chosen.guesses.filter(isOpen) };
}
