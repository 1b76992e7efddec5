/** Further tries at a piece that cannot be read as it stands. */
import { FACING_WORDS } from '../grammar/places';
import { Cursor, Stream } from '../text/cursor';
import { spanOf } from '../text/span';
import { respelt, type Token } from '../text/tokens';
import { isComment, partingsOf } from './comments';
import { readPiece, type TextPiece } from './piece';

const MOST_COMMENTS = 2;
/** Phrases that any talk may begin with: "both", "the rest", "power". */
const ONLY_POINTS = /^(?:reference|label|details|spot-label|unit-label|body|person|another|load)$/;

/** The piece without what it says in passing. */
export function withoutComments(source: string, piece: TextPiece, left = MOST_COMMENTS): TextPiece | undefined {
  const { tokens, gap, context } = piece;
  if (left === 0) return undefined;
  const partings = partingsOf(tokens);
  for (const [at, { kept, comment }] of partings.entries()) {
    const plain = readPiece(source, kept, gap, context);
    const isBracket = comment[0]?.text === '(';
    const read = plain.parsed
      ? plain
      : (isBracket || at === partings.length - 1) && withoutComments(source, plain, left - 1);
    if (read && read.parsed?.steps.some(({ phrase }) => !ONLY_POINTS.test(phrase.kind) || !isComment(tokens)))
      return { ...read, tokens, comments: [...(read.comments ?? []), spanOf(comment)] };
  }
  return undefined;
}

/** The phrases whose words people part with commas: "30 left, right and back", or "component armor, 10 points". */
const SPANS_COMMAS = /^(?:armor|shell|wheel-armor|tires|fitting|label|figure)$/;
const LONGEST_JOINED = 60;

/** Two pieces as one clause, where the comma between them is within a phrase. */
export function acrossComma(source: string, before: TextPiece, piece: TextPiece): TextPiece | undefined {
  const [first, last] = [piece.tokens[0], piece.tokens.at(-1)];
  if (
    !first ||
    !last ||
    piece.gap !== 'comma' ||
    before.comments ||
    before.tokens.length + piece.tokens.length > LONGEST_JOINED
  )
    return undefined;
  // What reads well alone takes no stray word from before it, but for a side that shares its armor.
  const afterSide = new Cursor(new Stream(before.tokens.slice(-1)), 0).sees(FACING_WORDS);
  if (piece.clause && (before.clause || !afterSide)) return undefined;
  const mark = (text: string, at: number): Token => ({
    ...respelt(first, text, 'mark'),
    start: at,
    end: at,
    breaks: 0,
    soft: false,
  });
  const own = first.text === 'and' ? piece.tokens.slice(1) : piece.tokens;
  const tries = afterSide
    ? [[mark('/', first.start), ...own]]
    : [piece.tokens, [mark('(', first.start), ...piece.tokens, mark(')', last.end)]];
  for (const rest of tries) {
    const joined = readPiece(source, [...before.tokens, ...rest], before.gap, before.context);
    const step = joined.parsed?.steps.find(({ start, end }) => start < first.start && end > first.start);
    if (step && SPANS_COMMAS.test(step.phrase.kind) && (!afterSide || step.phrase.kind === 'armor')) return joined;
  }
  return undefined;
}
