/** A vehicle's text, span by span, with the standing of each and the parts that it gave. */
import type { Design, Path } from '@/lib/design/schema';
import type { Clause } from './grammar/steps';
import type { Mark } from './reading';
import type { Guess } from './resolve/interpret';
import type { Work } from './resolve/work';
import type { Span } from './text/span';

function pathsIn(design: Design): Map<object, Path> {
  const paths = new Map<object, Path>();
  const visit = (value: unknown, path: Path): void => {
    if (typeof value !== 'object' || value === null) return;
    paths.set(value, path);
    for (const [key, child] of Object.entries(value)) visit(child, [...path, Array.isArray(value) ? Number(key) : key]);
  };
  visit(design, []);
  return paths;
}

export function optionsOf({ options, answer }: Guess): string[] {
  return [...options.slice(answer, answer + 1), ...options.filter((_, at) => at !== answer)];
}

/** The marks of the clauses that were read. */
export function marksOfClauses(
  clauses: readonly Clause[],
  work: Work,
  guesses: readonly Guess[],
  open: readonly Guess[],
): Mark[] {
  const paths = pathsIn(work.design);
  const gave = new Map<Clause, Path[]>();
  for (const { part, field, clause } of work.origins) {
    const [path, own] = [paths.get(part), clause.origin ?? clause];
    if (path) gave.set(own, [...(gave.get(own) ?? []), field ? [...path, field] : path]);
  }
  const said = new Map<Clause, string[]>();
  for (const [words, clause] of work.assumptions)
    if (clause) said.set(clause.origin ?? clause, [...(said.get(clause.origin ?? clause) ?? []), words]);
  return clauses.map((clause) => {
    const guess = guesses.find((one) => one.clause === clause);
    const standing = guess && open.includes(guess) ? 'guessed' : guess || said.has(clause) ? 'customary' : 'stated';
    return {
      start: clause.start,
      end: clause.end,
      standing,
      paths: gave.get(clause) ?? [],
      said: said.get(clause)?.join(' '),
      options: guess ? optionsOf(guess) : [],
    };
  });
}

export function asideMark({ start, end }: Span): Mark {
  return { start, end, standing: 'aside', paths: [], options: [] };
}

/** In the order of the whole text. Struck words may lie within a clause, whose own mark then stands for them. */
export function inOrder(marks: readonly Mark[], offset: number): Mark[] {
  let reached = 0;
  return marks
    .toSorted((a, b) => a.start - b.start)
    .filter(({ start, end }) => start >= reached && end > start && (reached = end))
    .map((mark) => ({ ...mark, start: mark.start + offset, end: mark.end + offset }));
}
