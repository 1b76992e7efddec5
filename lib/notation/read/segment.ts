import { traitsOfBody } from '@/lib/catalog';
import { Cursor, Stream } from './cursor';
import { ARMOR, ROLE_WORDS } from './grammar/common';
import { TOWS } from './grammar/fillers';
import { CHASSIS, PLANT_NOUN, SUSPENSION, takeBody, type BodyPhrase } from './grammar/running-gear';
import { WEAPONS } from './grammar/weapons';
import { TIRE_NOUN } from './grammar/wheels';
import { Lexicon } from './lexicon';
import { nameIn } from './title';
import type { Token } from './tokens';

/** One vehicle's stretch of a text. Indexes are into the text's tokens. */
export interface Segment {
  readonly phrase: BodyPhrase;
  /** Its first token, title included; its body; the token after its body; and the token after its last. */
  readonly from: number;
  readonly bodyAt: number;
  readonly afterBody: number;
  readonly to: number;
}

interface Candidate {
  readonly phrase: BodyPhrase;
  readonly at: number;
  readonly end: number;
}

const RUNNING_GEAR = [CHASSIS, SUSPENSION, PLANT_NOUN, TIRE_NOUN];
const ANY_PART = [ARMOR, ROLE_WORDS, WEAPONS];

export function lineStart(tokens: readonly Token[], at: number, floor = 0): number {
  let start = at;
  while (start > floor && tokens[start]?.breaks === 0) start -= 1;
  return start;
}

/** "Medium cycle" and "medium trike" are also sizes of plant. */
function isPlantSize(stream: Stream, at: number, after: Cursor): boolean {
  const labelled = stream.tokens[at - 1]?.text === ':' && new Cursor(stream, Math.max(0, at - 2)).sees(PLANT_NOUN);
  const noun = new Cursor(stream, after.at);
  return (
    /^(cycle|trike)$/.test(stream.tokens[after.at - 1]?.text ?? '') &&
    (labelled || (!!noun.take(PLANT_NOUN) && !noun.mark(':')))
  );
}

function candidatesIn(stream: Stream, skipped: (at: number) => boolean): Candidate[] {
  const found: Candidate[] = [];
  for (let at = 0; at < stream.tokens.length; at += 1) {
    const cursor = new Cursor(stream, at);
    const longest = stream.phrasesAt(at)[0]?.end ?? 0;
    const phrase = longest > 0 && !skipped(at) ? takeBody(cursor) : undefined;
    // "Compact TV" is an accessory, and "F1" is most often a point of front armor.
    const isArmor =
      stream.tokens[at]?.text === 'f' &&
      ![1, 2, 3].some((ahead) => new Cursor(stream, cursor.at + ahead).sees(CHASSIS));
    if (phrase && !isArmor && longest <= cursor.at && !isPlantSize(stream, at, cursor))
      found.push({ phrase, at, end: cursor.at });
    at = Math.max(at, (phrase ? cursor.at : longest) - 1);
  }
  return found;
}

function kindsBetween(stream: Stream, from: number, to: number, lexicons: readonly Lexicon<unknown>[]): number {
  const missing = new Set(lexicons);
  for (const cursor = new Cursor(stream, from); cursor.at < to && missing.size > 0; cursor.at += 1) {
    for (const lexicon of missing) if (cursor.sees(lexicon)) missing.delete(lexicon);
  }
  return lexicons.length - missing.size;
}

const HITCHED = new RegExp(`^(${TOWS}|to|trailer)$`);

/** Sidecars and carriers always belong to the vehicle before. A trailer does if the text says so, or if it has no name and could be towed. */
function belongsTo(ahead: Candidate, { phrase, at }: Candidate, text: string, stream: Stream): boolean {
  const { tokens } = stream;
  const body = takeBody(new Cursor(stream, at), ahead.phrase.body)?.body ?? phrase.body;
  const { attachesTo, towed } = traitsOfBody(body);
  if (!towed) return attachesTo !== undefined;
  const lineAt = lineStart(tokens, at, ahead.end);
  const before = tokens.slice(Math.max(lineAt, at - 3), at).filter((token) => !/^(an?|:)$/.test(token.text));
  if (HITCHED.test(before.at(-1)?.text ?? '')) return true;
  const canTow =
    ahead.phrase.body.family === 'tractor' || tokens.slice(ahead.end, at).some((token) => token.text === 'hitch');
  return canTow && nameIn(text, tokens, titleStart(text, tokens, at, ahead.end), at).name === '';
}

function isBroughtAlong(tokens: readonly Token[], { end }: Candidate, next?: Candidate): boolean {
  const between = next && traitsOfBody(next.phrase.body).attachesTo ? tokens.slice(end, next.at) : [];
  return between.length > 0 && between.every(({ text }) => /^(with|and|an?|\+)$/.test(text));
}

/** A body begins a vehicle when parts follow it. One in a name, or mentioned in passing, has none before the next. */
function beginnings(text: string, stream: Stream, candidates: readonly Candidate[]): Candidate[] {
  const { tokens } = stream;
  const begun: Candidate[] = [];
  const isIntroduced = ({ at }: Candidate): boolean =>
    at === 0 || (tokens[at]?.breaks ?? 0) > 1 || '—:'.includes(tokens[at - 1]?.text ?? ' ');
  candidates.forEach((candidate, index) => {
    // In "heavy cycle with heavy sidecar, …" the parts that follow are the cycle's.
    const next = candidates[index + (isBroughtAlong(tokens, candidate, candidates[index + 1]) ? 2 : 1)];
    const to = next?.at ?? tokens.length;
    const ahead = begun.at(-1);
    if (ahead && belongsTo(ahead, candidate, text, stream)) return;
    const inName =
      next &&
      tokens[next.at - 1]?.text === '—' &&
      tokens.slice(candidate.end, to).every(({ breaks, text }) => breaks === 0 && text !== '$');
    const gear = kindsBetween(stream, candidate.end, to, RUNNING_GEAR);
    const isTitle = next && (tokens[candidate.end]?.breaks ?? 0) > 0 && gear === 0;
    const listed = tokens[candidate.end]?.text === ',' && (isIntroduced(candidate) || begun.length === 0);
    const enough =
      gear > 1 ||
      ((listed || begun.length === 0) && gear > 0) ||
      (listed && kindsBetween(stream, candidate.end, to, ANY_PART) > 0);
    if (enough && !inName && !isTitle) begun.push(candidate);
  });
  return begun;
}

const TOTALS = /\$\s?\d|\d\s?lbs?\b|\bHC\W{0,3}\d|\b[FRLBTU]\W?\d+\b.{1,12}\b[FRLBTU]\W?\d|,\s*$|^\W*;/i;
const MOST_TITLE_LINES = 4;

/** Where a vehicle's title begins, given that the one before it cannot end before `floor`. */
function titleStart(text: string, tokens: readonly Token[], bodyAt: number, floor: number): number {
  let start = lineStart(tokens, bodyAt, floor);
  // Two vehicles on one line part after the first one's price.
  for (let at = bodyAt - 1; at > start; at -= 1) {
    if (tokens[at - 1]?.text === '$' && tokens[at]?.kind === 'number')
      return tokens[at + 1]?.text === '.' ? at + 2 : at + 1;
  }
  const named = (): boolean => nameIn(text, tokens, start, bodyAt).name !== '';
  for (let lines = 0; lines < MOST_TITLE_LINES && start > floor && !named(); lines += 1) {
    const above = lineStart(tokens, start - 1);
    if (above < floor || TOTALS.test(text.slice(tokens[above]?.start, tokens[start - 1]?.end))) break;
    start = above;
  }
  return start;
}

/** Splits a text into its vehicles. A sidecar stays with the cycle before it. */
export function segmentsOf(text: string, stream: Stream, skipped: (at: number) => boolean): Segment[] {
  const { tokens } = stream;
  const begun = beginnings(text, stream, candidatesIn(stream, skipped));
  const starts = begun.map(({ at }, index) =>
    index === 0 ? 0 : titleStart(text, tokens, at, begun[index - 1]?.end ?? 0),
  );
  return begun.map(({ phrase, at, end }, index) => ({
    phrase,
    from: starts[index] ?? 0,
    bodyAt: at,
    afterBody: end,
    to: starts[index + 1] ?? tokens.length,
  }));
}
