/** Reads a run as clauses, deciding at each line break whether it is a wrap or the end of one. */
import { NO_CONTEXT } from '../grammar/clause';
import type { Token } from '../text/tokens';
import { contextAfter, readPiece, type TextPiece } from './piece';
import type { TokenRun } from './runs';
import { acrossComma, withoutComments } from './second-tries';

/** The most lines that one clause is tried over, where the whole run cannot be read. */
const MOST_JOINED = 4;

/** Where a run could be parted: its start, each line break or soft end outside brackets, and its end. */
function cutsIn(tokens: readonly Token[]): number[] {
  const cuts = [0];
  let depth = 0;
  tokens.forEach(({ text, breaks, soft }, at) => {
    if (at > 0 && depth === 0 && (breaks > 0 || soft)) cuts.push(at);
    if (text === '(' || text === ')') depth += text === '(' ? 1 : -1;
  });
  return [...cuts, tokens.length];
}

/** Adds a run's clauses to those before it. */
export function addPieces(
  pieces: TextPiece[],
  source: string,
  { tokens, gap: firstGap, wrapped }: TokenRun,
  opening = NO_CONTEXT,
): void {
  const cuts = cutsIn(tokens);
  const [first, last] = [pieces.length, cuts.length - 1];
  const isLine = (cut: number): boolean => cut === last || (tokens[cuts[cut] ?? 0]?.breaks ?? 0) > 0;
  const read = (from: number, to: number, before = pieces.at(-1)): TextPiece => {
    const gap =
      from === 0 ? firstGap : isLine(from) ? 'line' : tokens[cuts[from] ?? 0]?.text === ':' ? 'comma' : 'sentence';
    return readPiece(source, tokens.slice(cuts[from], cuts[to]), gap, before ? contextAfter(before, gap) : opening);
  };
  const starts: number[] = [];
  for (let from = 0; from < last;) {
    let lineEnd = from + 1;
    while (!isLine(lineEnd) && lineEnd < from + 16 * MOST_JOINED) lineEnd += 1;
    const near = Array.from(
      { length: Math.min(last, lineEnd + MOST_JOINED) - lineEnd },
      (_, step) => lineEnd + 1 + step,
    );
    const within = Array.from(
      { length: Math.min(lineEnd - from - 1, 2 * MOST_JOINED) },
      (_, step) => from + 1 + step,
    ).reverse();
    const ends = wrapped
      ? [...(from === 0 ? [last] : []), ...near.reverse(), lineEnd, ...within]
      : [lineEnd, ...near, ...within];
    let [piece, to]: [TextPiece | undefined, number] = [undefined, lineEnd];
    for (const end of new Set(ends)) {
      const tried = read(from, end);
      if (tried.clause || end === lineEnd) [piece, to] = [tried, end];
      if (tried.clause) break;
    }
    // What cannot be read ends at the first full stop after which reading can go on.
    const resumes = (cut: number): boolean =>
      tokens[cuts[cut] ?? 0]?.text !== ':' && !!read(cut, lineEnd, piece).clause;
    const stop = piece?.clause ? undefined : within.findLast(resumes);
    if (stop) [piece, to] = [read(from, stop), stop];
    // "Laser" could be read alone, but the line after it is "battery".
    const back = starts.at(-1);
    const joined =
      !piece?.clause && back !== undefined && pieces.length > first ? read(back, to, pieces.at(-2)) : undefined;
    const before = pieces.at(-1);
    const whole = joined?.clause
      ? joined
      : piece && before && !(piece.clause && before.clause) && acrossComma(source, before, piece);
    if (whole) pieces[pieces.length - 1] = whole;
    else if (piece) {
      pieces.push(piece.clause ? piece : (withoutComments(source, piece) ?? piece));
      starts.push(from);
    }
    from = to;
  }
}
