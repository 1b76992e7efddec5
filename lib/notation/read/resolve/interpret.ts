/** From a vehicle's clauses to its design. A clause that is objected to is left out whole, or read as one of its options. */
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { BodyPhrase } from '../grammar/phrases';
import type { Clause } from '../grammar/steps';
import type { Variation } from '../split/changes';
import { bodyAfter } from '../split/heads';
import { clausesInPlace } from '../split/statements';
import { applyChange } from './changes';
import { conclude, extend } from './passes';
import { ClauseRefusal, Work, type ChosenReadings } from './work';

export interface ParsedVehicle {
  readonly body: BodyPhrase;
  readonly clauses: readonly Clause[];
  readonly variation?: Variation;
}

export interface Guess {
  readonly clause: Clause;
  readonly point: string;
  readonly options: readonly string[];
  readonly answer: number;
  /** Its answer is itself a guess, so no totals can settle it. */
  doubtful?: boolean;
}

export interface Interpretation {
  readonly work: Work;
  /** Those that made no sense. */
  readonly rejected: readonly Clause[];
  readonly guesses: readonly Guess[];
}

/** Each round removes every clause that its pass objects to, so a real text needs few. */
const MOST_ROUNDS = 24;

function build(
  { body, clauses, variation }: ParsedVehicle,
  standing: (clauses: readonly Clause[]) => Clause[],
  work: Work,
): void {
  const lead = work.addUnit(bodyAfter(body, undefined));
  const own = standing(clauses);
  const changes =
    variation?.changes.map((change) => ({
      ...change,
      added: standing(change.added),
      removed: change.removed.filter((clause) => standing([clause]).length > 0),
    })) ?? [];
  for (const clause of [...own, ...changes.flatMap(({ added }) => added)])
    if (clause.choices) work.objections.set(clause, new ClauseRefusal(clause.choices));
  for (const id of body.bodywork)
    lead.implied.set(
      id,
      own.find(({ steps }) => steps.some(({ phrase }) => phrase.kind === 'lead-body')),
    );
  extend(work, own, lead);
  if (!variation) return;
  work.changing = true;
  for (const unit of work.units) unit.stated = {};
  for (const change of changes) if (work.objections.size === 0) applyChange(work, change);
  extend(work, standing(variation.totals), lead);
}

export function interpret(parsed: ParsedVehicle, ruleset: Ruleset, answers: ChosenReadings): Interpretation {
  const replaced = new Map<Clause, readonly Clause[]>();
  const [rejected, guesses]: [Set<Clause>, Guess[]] = [new Set(), []];
  const standing = (clauses: readonly Clause[]): Clause[] =>
    replaced.size === 0
      ? [...clauses]
      : clauses.flatMap((clause) => (replaced.has(clause) ? standing(replaced.get(clause) ?? []) : clause));
  const reject = (clause: Clause): void => {
    replaced.set(clause.origin ?? clause, []).set(clause, []);
    rejected.add(clause.origin ?? clause);
  };
  const substitute = (clause: Clause, options: readonly string[]): void => {
    const origin = clause.origin ?? clause;
    const outer = guesses.find((guess) => guess.clause === origin);
    const point = `guess ${origin.start}`;
    const answer = outer ? 0 : (answers.get(point) ?? 0);
    const clauses = outer?.doubtful ? undefined : clausesInPlace(options[answer] ?? '', clause.context);
    if (!clauses) return reject(clause);
    if (outer) outer.doubtful = true;
    else guesses.push({ clause: origin, point, options, answer });
    replaced.set(
      clause,
      clauses.map((one, at) => ({ ...one, origin, gap: at === 0 ? clause.gap : one.gap })),
    );
  };

  for (let round = 1; ; round += 1) {
    if (round === MOST_ROUNDS)
      [
        ...parsed.clauses,
        ...(parsed.variation?.totals ?? []),
        ...(parsed.variation?.changes.flatMap(({ added, removed }) => [...added, ...removed]) ?? []),
      ].forEach(reject);
    const work = new Work(ruleset, answers);
    build(parsed, standing, work);
    if (work.objections.size === 0) {
      conclude(work);
      const open = guesses.filter(({ clause }) => !rejected.has(clause));
      for (const { point, options } of guesses) work.points.set(point, options.length);
      return { work, rejected: [...rejected], guesses: open };
    }
    // Other objections may be only for want of what a guess will supply.
    const guessed = [...work.objections].filter(([, { options }]) => options);
    for (const [clause, { options = [] }] of guessed) substitute(clause, options);
    if (guessed.length === 0) for (const clause of work.objections.keys()) reject(clause);
  }
}
