/** Reads a run as clauses, deciding at each line break whether it is a wrap or the end of one. */
import { choicesIn } from '../grammar/choices';
import { NO_CONTEXT, type Parsed } from '../grammar/clause';
import type { Clause, Context, Gap, Opening } from '../grammar/phrases';
import { parseLoosely } from '../grammar/shorthand';
import { spanOf } from '../text/span';
import type { Token } from '../text/tokens';
import type { Run } from './runs';

/** A clause's tokens, and what they say if they could be read. */
export interface Piece {
  readonly tokens: readonly Token[];
  readonly gap: Gap;
  readonly context: Context;
  readonly clause?: Clause;
  readonly parsed?: Parsed;
}

/** The most lines that one clause is tried over, where the whole run cannot be read. */
const MOST_JOINED = 4;

/** What of the clause before is still open past a gap. */
export function contextAfter(before: Piece | undefined, gap: Gap): Context {
  if (!before?.parsed) return before && gap === 'comma' ? { field: before.context.field, openings: [] } : NO_CONTEXT;
  const { field, openings, steps } = before.parsed;
  const last = steps.at(-1);
  const isHeading =
    last?.phrase.kind === 'label' ||
    last?.phrase.kind === 'spot-label' ||
    (last?.phrase.kind === 'armor' && !last.phrase.figures);
  const holds = field === 'armor' ? gap !== 'paragraph' : gap !== 'sentence' && gap !== 'paragraph';
  const carried = openings.map((opening): Opening => ({
    ...opening,
    across: opening.across && opening.across !== 'comma' && !opening.alone ? opening.across : gap,
    alone: opening.alone || (opening.step === last && isHeading && gap !== 'comma'),
  }));
  return { field: holds || isHeading ? field : undefined, openings: carried };
}

/** A side alone is a heading for the weapons after it, unless the weapon before still lacks one. */
function asHeading(tokens: readonly Token[], gap: Gap, context: Context): Parsed | undefined {
  const gun = context.openings.findLast(({ step }) => step.phrase.kind === 'weapon')?.step;
  const isAdrift = gun?.phrase.kind === 'weapon' && !gun.phrase.details.spots && !gun.host;
  const last = tokens.at(-1);
  if (gap === 'comma' || (isAdrift && gap !== 'paragraph') || context.field === 'armor' || !last || tokens.length > 5)
    return undefined;
  const parsed = parseLoosely([...tokens, { ...last, kind: 'mark', text: ':', start: last.end, soft: true }], context);
  return parsed?.steps.length === 1 && parsed.steps[0]?.phrase.kind === 'spot-label' ? parsed : undefined;
}

export function readPiece(source: string, tokens: readonly Token[], gap: Gap, context: Context): Piece {
  const plain = parseLoosely(tokens, context);
  const isSide = !plain || (plain.steps.length === 1 && plain.steps[0]?.phrase.kind === 'details');
  const parsed = (isSide ? asHeading(tokens, gap, context) : undefined) ?? plain;
  const { start, end } = spanOf(tokens);
  if (parsed) {
    const readAs = 'readAs' in parsed ? String(parsed.readAs) : undefined;
    return { tokens, gap, context, parsed, clause: { start, end, source, gap, steps: parsed.steps, context, readAs } };
  }
  const choices = choicesIn(source, tokens, context);
  return { tokens, gap, context, clause: choices && { start, end, source, gap, steps: [], context, choices } };
}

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
  pieces: Piece[],
  source: string,
  { tokens, gap: firstGap, wrapped }: Run,
  opening = NO_CONTEXT,
): void {
  const cuts = cutsIn(tokens);
  const [first, last] = [pieces.length, cuts.length - 1];
  const isLine = (cut: number): boolean => cut === last || (tokens[cuts[cut] ?? 0]?.breaks ?? 0) > 0;
  const read = (from: number, to: number, before = pieces.at(-1)): Piece => {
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
    let [piece, to]: [Piece | undefined, number] = [undefined, lineEnd];
    for (const end of new Set(ends)) {
      const tried = read(from, end);
      if (tried.clause || end === lineEnd) [piece, to] = [tried, end];
      if (tried.clause) break;
    }
    // "Laser" could be read alone, but the line after it is "battery".
    const back = starts.at(-1);
    const joined =
      !piece?.clause && back !== undefined && pieces.length > first ? read(back, to, pieces.at(-2)) : undefined;
    if (joined?.clause) pieces[pieces.length - 1] = joined;
    else if (piece) {
      pieces.push(piece);
      starts.push(from);
    }
    from = to;
  }
}
