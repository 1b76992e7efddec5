import { LIMITS } from '@/lib/design/limits';
import { parseDesign } from '@/lib/design/parse';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { type Aside } from './asides';
import { assemble } from './assemble';
import { Cursor, Stream } from './cursor';
import type { Draft, Span } from './draft';
import { FACING_WORDS } from './grammar/common';
import { type BodyPhrase } from './grammar/running-gear';
import { ACCESSORIES } from './grammar/fittings';
import { WEAPONS } from './grammar/weapons';
import { paragraphsOf, looksWrapped, withLinesAsClauses } from './lines';
import { parseVehicle } from './parse';
import { settle } from './readings';
import { type Segment } from './segment';
import { didYouMean } from './suggest';
import { nameIn } from './title';
import { type Token } from './tokens';

import { TextError, type Reading } from './reading';
import type { Source } from './source';

const MOST_SUGGESTIONS = 20;
const EXCERPT = 60;

function excerpt(text: string, { start, end }: Span): string {
  const words = text
    .slice(start, Math.min(end, start + 4 * EXCERPT))
    .replace(/\s+/g, ' ')
    .replace(/^[ ;]+/, '')
    .trim();
  return words.length > EXCERPT ? `${words.slice(0, EXCERPT).trimEnd()}…` : words;
}

function spanOf(tokens: readonly Token[]): Span {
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

export function readVehicle(source: Source, segment: Segment, ruleset: Ruleset): Reading {
  const { original, offset, text, stream, asideAt } = source;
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

  const own = stream.tokens.slice(afterBody, to).filter((_, step) => !asideAt.has(afterBody + step));
  const { draft, setAside: remarks } = parseWithRemarks(phrase, own);

  const usual = assemble(draft, ruleset, new Map());
  const checked = parseDesign(usual.design);
  if (!checked.ok) {
    const [{ path, message } = { path: [], message: checked.message }] = checked.issues;
    const field = path.filter((key) => typeof key === 'string' && key !== 'units').join(' ');
    throw new TextError('malformed', `${label} cannot be read as a design${field && ` (${field})`}. ${message}`);
  }
  const { design, unread, assumptions, mismatches, printed } = settle(draft, usual, ruleset);

  const asides = [
    ...new Set(Array.from({ length: to - afterBody }, (_, step) => asideAt.get(afterBody + step))),
  ].filter((aside) => aside !== undefined);
  const spans = (kind: Aside['kind']): Span[] =>
    asides.filter((aside) => aside.kind === kind).map((aside) => spanOf(stream.tokens.slice(aside.from, aside.to)));
  const notes = spans('notes').map(({ start, end }) =>
    original
      .slice(start, end)
      .replace(/^\w+\W*:[\s*]*/, '')
      .replace(/\\(?=\W)/g, ''),
  );
  const setAside = [...title.others, ...spans('option'), ...spans('notes'), ...remarks];
  return {
    start: offset + whole.start,
    end: offset + whole.end,
    design: { ...design, name: title.name, designer: title.designer, notes: notes.join('\n').slice(0, LIMITS.notes) },
    mismatches,
    printed,
    assumptions: [
      ...assumptions,
      ...setAside.map((span) => `Set aside, as no part of the design: "${excerpt(text, span)}"`),
    ],
    unread: unread
      .toSorted((a, b) => a.start - b.start)
      .filter((span, at, all) => span.start !== all[at - 1]?.start)
      .map(({ start, end }, at) => {
        const piece = original.slice(start, end);
        return {
          start: offset + start,
          end: offset + end,
          text: piece,
          didYouMean: at < MOST_SUGGESTIONS ? didYouMean(piece) : undefined,
        };
      }),
  };
}
