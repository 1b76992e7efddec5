import { LIMITS } from '@/lib/design/limits';
import { number } from '@/lib/stats/format';
import { Cursor, Stream } from './cursor';
import type { Draft, Span } from './draft';
import { FACING_WORDS } from './grammar/common';
import { ACCESSORIES } from './grammar/accessory-names';
import type { BodyPhrase } from './grammar/running-gear';
import { WEAPONS } from './grammar/weapons';
import { looksWrapped, paragraphsOf, withLinesAsClauses } from './lines';
import { parseVehicle } from './parse';
import { TextError } from './reading';
import type { Segment } from './segment';
import type { Source } from './source';
import { nameIn } from './title';
import type { Token } from './tokens';

/** A stat block whose phrases have been read, and not yet put together. */
export interface Drafted {
  readonly source: Source;
  readonly segment: Segment;
  readonly title: ReturnType<typeof nameIn>;
  /** What an error calls it. */
  readonly label: string;
  readonly whole: Span;
  readonly draft: Draft;
  /** Paragraphs that are no part of the design. */
  readonly remarks: Span[];
}

export function spanOf(tokens: readonly Token[]): Span {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

function unreadLength({ unread }: Draft): number {
  return unread.reduce((sum, { start, end }) => sum + end - start, 0);
}

/** A line end may be a wrap or the end of an item. The likelier is tried first, and the other if that leaves something unread. */
function parseEitherWay(phrase: BodyPhrase, tokens: readonly Token[]): Draft {
  if (tokens.every(({ breaks }) => breaks === 0)) return parseVehicle(phrase, tokens);
  const listed = withLinesAsClauses(tokens);
  const [likely, other] = looksWrapped(paragraphsOf(tokens)[0] ?? []) ? [tokens, listed] : [listed, tokens];
  const first = parseVehicle(phrase, likely);
  if (first.unread.length === 0 || listed.length === tokens.length) return first;
  const second = parseVehicle(phrase, other);
  return second.unread.length < first.unread.length && unreadLength(second) <= unreadLength(first) ? second : first;
}

/** A later paragraph that is mostly not our words: a greeting, a signature, a description. */
function isRemark(phrase: BodyPhrase, paragraph: readonly Token[]): boolean {
  const { start, end } = spanOf(paragraph);
  return unreadLength(parseVehicle(phrase, paragraph)) * 2 > end - start;
}

function speaksOfEquipment(paragraph: readonly Token[]): boolean {
  const stream = new Stream(paragraph);
  return paragraph.some(
    ({ text }, at) =>
      /^(armor|\$|lbs?|tires?|chassis|suspension)$/.test(text) ||
      (text.length > 2 && [WEAPONS, FACING_WORDS, ACCESSORIES].some((lexicon) => new Cursor(stream, at).sees(lexicon))),
  );
}

/** A remark that names equipment is not set aside. Below the price it is unread as a whole; above, it is read as far as it goes. */
function parseWithRemarks(phrase: BodyPhrase, tokens: readonly Token[]): { draft: Draft; setAside: Span[] } {
  const [first = [], ...later] = paragraphsOf(tokens);
  const [kept, setAside, unread]: [Token[], Span[], Span[]] = [[...first], [], []];
  for (const paragraph of later) {
    if (!isRemark(phrase, paragraph)) kept.push(...paragraph);
    else if (!speaksOfEquipment(paragraph)) setAside.push(spanOf(paragraph));
    else if (kept.some(({ text }) => text === '$')) unread.push(spanOf(paragraph));
    else kept.push(...paragraph);
  }
  const draft = parseEitherWay(phrase, kept);
  draft.unread.push(...unread);
  return { draft, setAside };
}

export function draftVehicle(source: Source, segment: Segment): Drafted {
  const { text, stream, asideAt } = source;
  const { phrase, from, bodyAt, afterBody, to } = segment;
  const title = nameIn(text, stream.tokens, from, bodyAt);
  const whole = spanOf(stream.tokens.slice(from, to));
  const label = title.name === '' ? `The ${phrase.body.name}` : `"${title.name}"`;
  const length = whole.end - (stream.tokens[bodyAt]?.start ?? 0);
  if (length > LIMITS.statBlock) {
    throw new TextError(
      'too-large',
      `${label} is ${number(length)} characters long; one stat block may have ${number(LIMITS.statBlock)}.`,
    );
  }

  if (title.overlong) {
    const message = `The ${phrase.body.name}'s name is ${number(title.overlong)} characters long; a name may have ${LIMITS.name}.`;
    throw new TextError('too-large', message);
  }

  const own = stream.tokens.slice(afterBody, to).filter((_, step) => !asideAt.has(afterBody + step));
  const { draft, setAside: remarks } = parseWithRemarks(phrase, own);
  return { source, segment, title, label, whole, draft, remarks };
}
