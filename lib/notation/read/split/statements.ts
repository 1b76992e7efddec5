/** Gives every sentence of a vehicle its standing: read, unread, or set aside as harmless. */
import type { Clause, ClauseContext } from '../grammar/steps';
import { clean } from '../text/clean';
import { vocabulary } from '../text/lexicon';
import { spanOf, type Span } from '../text/span';
import { tokenize, type Token } from '../text/tokens';
import { isComment, isRemark } from './comments';
import { holdsTotal, isHarmless, isTalk, namesPart } from './harmless';
import type { TextPiece } from './piece';
import { addPieces } from './pieces';
import { runsOf, type TokenRun } from './runs';

export interface Unread extends Span {
  /** For trying other words in its place. */
  readonly context?: ClauseContext;
}

export interface Statements {
  readonly clauses: Clause[];
  readonly unread: Unread[];
  readonly asides: Span[];
  /** Asides that were labelled as notes, and notes in quotation marks. */
  readonly notes: (Span | string)[];
}

const REMARK =
  /^(?:notes?|nb|ps|pps|edit|update|tactics|strategy|comments?|description|remarks?|background|history|concept|colou?r|column)$/;
/** What these say of a vehicle is never its equipment. */
const TRIVIA = /^(?:record|career|kills|nickname|motto|club|team|sponsor|manufacturer|maker|year|role)$/;
const NOTE = /^(?:notes?|tactics|strategy|comments?|description|remarks?)$/;
const SIGN_OFF = /^(?:thanks|thank|cheers|regards|best|sincerely|yours|thx)$/;

/** How many tokens a remark's label has, if one opens these: "Note:", "Designer's notes –" or "P.S." */
function remarkLabel(tokens: readonly Token[]): number {
  const at = /^(?:designers?|design|my)$/.test(tokens[0]?.text ?? '') ? 1 : 0;
  const [word, next] = [tokens[at], tokens[at + 1]];
  if (!word || !(REMARK.test(word.text) || TRIVIA.test(word.text))) return 0;
  if (next?.text === ':' || next?.text === '—' || next?.text === 'that') return at + 2;
  // "PS back" is a paint spray.
  return (word.text === 'ps' || word.text === 'nb') && word.end - word.start > 2 ? at + 1 : 0;
}

interface Sentence {
  readonly pieces: TextPiece[];
  /** The label of the remark that it is in. */
  readonly remark?: readonly Token[];
  /** It is the first of that remark. */
  readonly labelled: boolean;
  readonly paragraph: number;
}

function opensSentence(
  { gap, clause, tokens }: TextPiece,
  before: TextPiece | undefined,
  wrapped: boolean,
  source: string,
): boolean {
  if (!before || gap === 'sentence' || gap === 'paragraph') return true;
  const isCapital = /^\p{Lu}/u.test(source.charAt(tokens[0]?.start ?? 0));
  const isNewLine = gap === 'line' || (tokens[0]?.breaks ?? 0) > 0;
  return (
    isNewLine &&
    ((gap === 'line' && !wrapped) || (isCapital && !!clause !== !!before.clause && (gap === 'line' || !before.clause)))
  );
}

function sentencesOf(source: string, runs: readonly TokenRun[]): Sentence[] {
  const [sentences, pieces]: [Sentence[], TextPiece[]] = [[], []];
  let [remark, paragraph]: [readonly Token[] | undefined, number] = [undefined, 0];
  for (const run of runs) {
    const length = run.gap === 'comma' ? 0 : remarkLabel(run.tokens);
    if (run.gap === 'paragraph') paragraph += 1;
    if (length > 0) remark = run.tokens.slice(0, length);
    else if (run.gap === 'paragraph' || run.gap === 'line')
      remark = sentences.at(-1)?.pieces.length === 0 ? remark : undefined;
    if (length > 0) sentences.push({ pieces: [], remark, labelled: true, paragraph });
    if (length === run.tokens.length) continue;
    const from = pieces.length;
    addPieces(pieces, source, length > 0 ? { ...run, gap: 'sentence', tokens: run.tokens.slice(length) } : run);
    // The last piece may have been read again, with the start of this run.
    const [again, last] = [pieces[from - 1], sentences.at(-1)?.pieces];
    if (again && last?.length) last[last.length - 1] = again;
    for (const [at, piece] of pieces.slice(from).entries()) {
      const open = sentences.at(-1);
      if (open && (open.pieces.length === 0 || !opensSentence(piece, open.pieces.at(-1), run.wrapped, source)))
        open.pieces.push(piece);
      else
        sentences.push({
          pieces: [piece],
          remark: at > 0 && !run.wrapped ? undefined : remark,
          labelled: false,
          paragraph,
        });
    }
  }
  return sentences;
}

const INERT = new Set(['figure', 'setting', 'label', 'capacity']);
const addsParts = ({ clause }: TextPiece): boolean =>
  !!clause && (!!clause.choices || clause.steps.some(({ phrase }) => !INERT.has(phrase.kind)));
const hasPrice = ({ steps }: Clause): boolean =>
  steps.some(
    ({ phrase, joint }) =>
      phrase.kind === 'figure' && phrase.field === 'cost' && (joint === 'start' || phrase.labelled),
  );

/** Talk among a sentence's clauses. Where the sentence lists parts, it must not take them back. */
function isInPassing(pieces: readonly TextPiece[], at: number): boolean {
  const { tokens = [] } = pieces[at] ?? {};
  const isBesideParts = pieces.some((piece) => addsParts(piece) && piece.clause?.steps[0]?.phrase.kind !== 'absence');
  if (isBesideParts) return isRemark(tokens) && isComment(tokens);
  return (isRemark(tokens) || (tokens.length > 3 && pieces.some(({ clause }) => clause))) && isHarmless(tokens);
}

/**
 * The statements in a vehicle's tokens. Those before `contentStart` stand above its name, and may give a total or a
 * division but no part.
 */
export function statementsOf(source: string, tokens: readonly Token[], contentStart: number): Statements {
  const found: Statements = { clauses: [], unread: [], asides: [], notes: [] };
  let [priced, signedOff, home]: [boolean, boolean, number | undefined] = [false, false, undefined];
  for (const { pieces, remark, labelled, paragraph } of sentencesOf(source, runsOf(tokens))) {
    const words = pieces.flatMap((piece) => piece.tokens);
    const span = spanOf(words);
    const whole = labelled && remark ? spanOf([...remark, ...words]) : span;
    const isAbove = whole.end <= contentStart;
    if (!isAbove) home ??= paragraph;
    if (words.length === 1 && words[0]?.kind === 'quoted' && remark) {
      found.notes.push(words[0].text);
      continue;
    }
    const isRead = pieces.every(({ clause }) => clause);
    const isSigned = !isRead && words.length === 2 && words[0]?.text === '—' && !namesPart(words);
    const isSignature =
      isSigned ||
      (signedOff && words.length < 3 && words.every(({ kind }) => kind === 'word') && span.end - span.start < 4);
    const isPageNumber =
      words.length === 1 &&
      words[0]?.kind === 'number' &&
      pieces[0]?.gap === 'paragraph' &&
      priced &&
      words[0].value < 200;
    const isApart = isAbove || !!remark || paragraph !== home;
    const isInert = isRead && !pieces.some(addsParts);
    const mayBeAside = isRead ? !isInert && (isAbove || !!remark) : isApart || priced || isTalk(words);
    const readsOn = !isRead && !isAbove && !remark && pieces.some(addsParts);
    if (
      words.length === 0 ||
      isSignature ||
      isPageNumber ||
      (mayBeAside &&
        !readsOn &&
        (isHarmless(words, isAbove) ||
          (TRIVIA.test(remark?.[0]?.text ?? '') && !namesPart(words) && !holdsTotal(words))))
    ) {
      found.asides.push(whole);
      if (words.length > 0 && remark?.some(({ text }) => NOTE.test(text))) found.notes.push(span);
      signedOff ||= SIGN_OFF.test(words[0]?.text ?? '');
      continue;
    }
    const isProse = pieces.some((piece) => (piece.clause ? piece.comments && addsParts(piece) : isTalk(piece.tokens)));
    if ((isAbove && !isInert) || (isProse && (!!remark || (priced && !holdsTotal(words))))) {
      found.unread.push(span);
      continue;
    }
    for (const [at, { clause, tokens: own, context, comments = [] }] of pieces.entries()) {
      if (clause) found.clauses.push(clause);
      else if (isInPassing(pieces, at)) found.asides.push(spanOf(own));
      else found.unread.push({ ...spanOf(own), context });
      found.asides.push(...comments);
      priced ||= !isAbove && !!clause && hasPrice(clause);
    }
  }
  return found;
}

/** The clauses of some words of ours that take a clause's place. Undefined if any cannot be read there. */
export function clausesInPlace(words: string, context: ClauseContext): Clause[] | undefined {
  const { text } = clean(words);
  const pieces: TextPiece[] = [];
  for (const run of runsOf(tokenize(text, vocabulary))) addPieces(pieces, text, { ...run, gap: 'comma' }, context);
  return pieces.every(({ clause, comments }) => clause && !comments)
    ? pieces.flatMap(({ clause }) => clause ?? [])
    : undefined;
}
