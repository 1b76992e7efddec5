/** What stands before a vehicle's body: its name, its designer, and perhaps some of its parts. */
import { LIMITS } from '@/lib/design/limits';
import { NO_CONTEXT, parseClause } from '../grammar/clause';
import { LABELS } from '../grammar/labels';
import { Cursor } from '../text/cursor';
import { onOneLine, type Span } from '../text/span';
import type { Token } from '../text/tokens';
import { holdsTotal, isTalk, namesPart } from './harmless';
import { isLabelled, lineStart, RUNNING_GEAR, type Survey } from './heads';
import { opensWithLabel } from './runs';
import { BYLINE } from './byline';

/** Indexes are into the text's tokens. */
export interface TokenRange {
  readonly from: number;
  readonly to: number;
}

export interface Title {
  /** The first token of the vehicle's own stretch of text, and the first that may be one of its parts. */
  readonly from: number;
  readonly contentAt: number;
  readonly name?: Span;
  /** The name with its label and its dash, which are no clause. */
  readonly taken?: TokenRange;
}

export interface SurveyedText {
  readonly text: string;
  readonly survey: Survey;
}

export const NAME_LABEL = /^(?:(?:vehicle|car|design) )?(?:name|vehicle|title|design|car|model) [:,—] /;
const SUBJECT = /^subject : (?:(?:re|fwd?) : )*/;
export const MAIL_HEADER = /^(?:(?:to|cc|bcc|date|sent|posted|reply to|subject|source) :|on .* wrote :?$)/;
const BODY_MODIFIER =
  /^(?:stretch|stretched|armored|extended|long|short|mini|open|double|modified|custom|convertible)$/;
const MOST_TITLE_LINES = 4;
const MOST_FIELD_LINES = 40;
const MOST_LINE_TOKENS = 400;

export const wordsOf = (tokens: readonly Token[], { from, to }: TokenRange): string =>
  tokens
    .slice(from, Math.min(to, from + 12))
    .map(({ text }) => text)
    .join(' ');

const lengthOf = (pattern: RegExp, words: string): number => pattern.exec(words)?.[0].trim().split(' ').length ?? 0;

/** The text of some tokens, with the quotation marks that the tokenizer passes over. */
function spanIn({ text, survey }: SurveyedText, { from, to }: TokenRange): Span {
  const { tokens } = survey.stream;
  let [start, end] = [tokens[from]?.start ?? 0, tokens[to - 1]?.end ?? 0];
  while (start > 0 && /['"‘’“]/.test(text.charAt(start - 1))) start -= 1;
  while (end < (tokens[to]?.start ?? text.length) && /['"’”.]/.test(text.charAt(end))) end += 1;
  return { start, end };
}

function isEquipment(tokens: readonly Token[], { from, to }: TokenRange): boolean {
  return (
    to - from < MOST_LINE_TOKENS &&
    !!parseClause(
      tokens.slice(from, to).filter(({ text }) => text !== '•'),
      NO_CONTEXT,
    )?.steps.length
  );
}

/** A name, short of any total, division or added part that follows it. A name in quotation marks is whole. */
function named(page: SurveyedText, range: TokenRange, taken: TokenRange): Pick<Title, 'name' | 'taken'> {
  const { tokens } = page.survey.stream;
  const span = spanIn(page, range);
  if (/^“[^]*”$|^"[^"]+"$/.test(page.text.slice(span.start, span.end)))
    return { name: { start: span.start + 1, end: span.end - 1 }, taken };
  for (let at = range.from + 1; at < Math.min(range.to, range.from + 40); at += 1) {
    const { text } = tokens[at] ?? {};
    const rest = tokens.slice(at, Math.min(range.to, at + 20));
    const isTail =
      /^[($,—]$/.test(text ?? '') && (holdsTotal(rest) || /^(?:division|with|plus)$/.test(rest[1]?.text ?? ''));
    if (isTail || ((text === 'with' || text === 'plus') && namesPart(rest)))
      return { name: spanIn(page, { from: range.from, to: at }), taken: { from: taken.from, to: at } };
  }
  return { name: span, taken };
}

const CAPITALS = String.raw`(?:[\p{Lu}\d][\p{L}\d'’-]*)(?: [\p{Lu}\d][\p{L}\d'’-]*){0,4}`;
const NAME_IN_PROSE = [
  new RegExp(
    String.raw`\b(?:called|named|dubbed|call (?:it|her|him|this one)|[Mm]eet|[Pp]resenting|[Ii]ntroducing) (?:the )?["“]?(${CAPITALS})`,
    'du',
  ),
  /["“]([^"“”\n]{1,60}?)[.,]?["”]/du,
  new RegExp(
    String.raw`(?:^|\b[Tt]he |\bMy |[:,] )(?!(?:It|This|Here|She|He|Mine|The|My|I)\b)(${CAPITALS})(?=,? (?:is|was|has|starts|begins|uses)\b|\s*[.:—–]?\s*$|\s+--?\s|, an? )`,
    'du',
  ),
  new RegExp(String.raw`\b(?:is|’s|'s) the (${CAPITALS})`, 'du'),
];

/** The name in "My entry is called the Heron", or in "The Heron is a …". */
function nameInProse(page: SurveyedText, range: TokenRange): Pick<Title, 'name' | 'taken'> {
  const { tokens } = page.survey.stream;
  const { start, end } = spanIn(page, range);
  const offset = Math.max(start, end - 400);
  for (const pattern of NAME_IN_PROSE) {
    const [from, to] = pattern.exec(page.text.slice(offset, end))?.indices?.[1] ?? [];
    if (from === undefined || to === undefined) continue;
    const name = { start: offset + from, end: offset + to };
    const inside = tokens
      .slice(range.from, range.to)
      .flatMap((token, at) => (token.start >= name.start && token.start < name.end ? [range.from + at] : []));
    if (inside[0] !== undefined) return { name, taken: { from: inside[0], to: inside[0] + inside.length } };
  }
  return {};
}

const isProse = (tokens: readonly Token[], { from, to }: TokenRange): boolean =>
  to - from > 3 &&
  isTalk(tokens.slice(from, to).slice(0, 60)) &&
  tokens
    .slice(from, to)
    .filter(({ text }) => /^(?:i|im|ive|my|is|its|heres|here|this|we|for|you|called|named|hi|a)$/.test(text)).length >
    1;

/** What a stretch of a line gives for a name, where it is known to be no part. */
function nameOf(page: SurveyedText, range: TokenRange, taken: TokenRange): Pick<Title, 'name' | 'taken'> {
  const { tokens } = page.survey.stream;
  let { from, to } = range;
  while (from < to && /^[•:;]$/.test(tokens[from]?.text ?? '')) from += 1;
  const words = `${wordsOf(tokens, { from, to })} `;
  const label = lengthOf(NAME_LABEL, words) || lengthOf(SUBJECT, words);
  while (to > from && /^[:—,(;]$/.test(tokens[to - 1]?.text ?? '')) to -= 1;
  if (from + label >= to) return { taken };
  const isQuoted = page.text.charAt((tokens[from]?.start ?? 0) - 1) === '“';
  return label === 0 && !isQuoted && isProse(tokens, { from, to })
    ? nameInProse(page, { from, to })
    : named(page, { from: from + label, to }, taken);
}

/** The name on the body's own line, and where that line's parts begin. */
function onOwnLine(page: SurveyedText, start: number, bodyAt: number): Omit<Title, 'from'> {
  const { tokens } = page.survey.stream;
  if (isLabelled(tokens, bodyAt)) {
    const label = bodyAt - (/^(?:body|vehicle)$/.test(tokens[bodyAt - 3]?.text ?? '') && bodyAt - 3 >= start ? 3 : 2);
    const before = { from: start, to: Math.max(start, label) };
    const isField =
      opensWithLabel(tokens, start) &&
      !NAME_LABEL.test(`${wordsOf(tokens, before)} `) &&
      new Cursor(page.survey.stream, start).sees(LABELS);
    return isField || label <= start ? { contentAt: start } : { contentAt: label, ...nameOf(page, before, before) };
  }
  // In "Heron – Two MGs front, on a compact", parts come between the name and the body.
  const dash = tokens.slice(start, Math.min(bodyAt, start + 16)).findIndex(({ text }) => text === '—') + start;
  const heading = { from: start, to: dash + 1 };
  if (
    dash > start &&
    bodyAt - dash > 3 &&
    !isProse(tokens, heading) &&
    tokens[bodyAt - 1]?.text !== '—' &&
    namesPart(tokens.slice(dash, bodyAt)) &&
    !isEquipment(tokens, { from: start, to: dash })
  )
    return { contentAt: dash + 1, ...nameOf(page, heading, heading) };
  // A line of a list has no name on it.
  if (/^(?:• |body : )[a-z\d ]*$/.test(wordsOf(tokens, { from: start, to: bodyAt }))) return { contentAt: start };
  let at = bodyAt;
  while (at > start && !/^(?:[—:.(]|an?)$/.test(tokens[at - 1]?.text ?? '')) at -= 1;
  const stop = at > start ? tokens[at - 1]?.text : undefined;
  const own = { from: at, to: bodyAt };
  const isGear =
    (page.survey.signsBetween(at, bodyAt) & RUNNING_GEAR) !== 0 || tokens[bodyAt - 1]?.text === 'extraheavy';
  if (stop === 'a' || stop === 'an') {
    const lead = { from: start, to: at - 1 };
    const mark = /^[—:,]$/.test(tokens[at - 2]?.text ?? '') && !isProse(tokens, lead);
    return { contentAt: at - 1, ...(mark ? nameOf(page, lead, lead) : at - 1 > start ? nameInProse(page, lead) : {}) };
  }
  if (stop !== undefined && (stop !== '.' || at === bodyAt || isGear)) {
    const lead = { from: start, to: at };
    return stop === '(' && at < bodyAt
      ? { contentAt: bodyAt, ...nameOf(page, { from: start, to: bodyAt }, { from: start, to: bodyAt }) }
      : { contentAt: at, ...nameOf(page, lead, lead) };
  }
  if (
    isGear ||
    (stop === undefined &&
      start < bodyAt &&
      tokens[bodyAt - 1]?.text !== ',' &&
      isEquipment(tokens, own) &&
      bodyAt - start > 1)
  )
    return { contentAt: at };
  const contentAt = BODY_MODIFIER.test(tokens[bodyAt - 1]?.text ?? '') && bodyAt > start ? bodyAt - 1 : bodyAt;
  const lead = { from: start, to: contentAt };
  return contentAt > start ? { contentAt, ...nameOf(page, lead, lead) } : { contentAt };
}

type LineKind = 'name' | 'field' | 'header' | 'content' | 'title';

function kindOfLine({ survey }: SurveyedText, line: TokenRange): LineKind {
  const { tokens } = survey.stream;
  const from = tokens[line.from]?.text === '•' || tokens[line.from]?.text === ':' ? line.from + 1 : line.from;
  const words = `${wordsOf(tokens, { from, to: line.to })} `;
  if (NAME_LABEL.test(words)) return 'name';
  if (
    BYLINE.test(words) ||
    (MAIL_HEADER.test(words.trim()) && !SUBJECT.test(words)) ||
    tokens[line.to - 2]?.text === 'wrote'
  )
    return 'header';
  const own = tokens.slice(from, line.to);
  const hasValue = own.at(-1)?.text !== ':';
  if (opensWithLabel(tokens, from) && !SUBJECT.test(words) && (hasValue || isEquipment(tokens, line))) {
    const label = new Cursor(survey.stream, from);
    if (label.phraseLength() > 0 || /^(?:description|notes?|comments?|tactics) /.test(words)) return 'field';
  }
  if (hasValue && own.slice(0, 8).some(({ text }) => text === ':') && isEquipment(tokens, line) && namesPart(own))
    return 'field';
  const isListed = from > line.from || own.at(-1)?.text === ',';
  const figures = own.filter(({ kind }, at) => kind === 'number' && /^[frlbtu]$/.test(own[at - 1]?.text ?? '')).length;
  const opensWithTotal =
    holdsTotal(own) &&
    !(own[0]?.kind === 'word' && own.length < 12 && own.some(({ text }) => text === '(' || text === '—'));
  return (isListed && !isTalk(own)) || figures > 1 || (opensWithTotal && !isTalk(own)) ? 'content' : 'title';
}

/** Where two vehicles on one line part: after the first one's price, or the last full stop. */
function startOnLine(tokens: readonly Token[], line: number, bodyAt: number, floor: number): number {
  if (line > floor || floor === 0 || (tokens[line]?.breaks ?? 0) > 0) {
    const price = tokens
      .slice(line, bodyAt)
      .findLastIndex(({ text }, at) => text === '$' && tokens[line + at + 2]?.text === '.');
    return floor > 0 && price >= 0 ? line + price + 3 : line;
  }
  for (let at = bodyAt - 1; at > line; at -= 1) {
    if (tokens[at - 1]?.text === '$' && tokens[at]?.kind === 'number')
      return tokens[at + 1]?.text === '.' ? at + 2 : at + 1;
  }
  const stop = tokens.slice(line, bodyAt).findLastIndex(({ text }) => text === '.');
  return stop < 0 ? bodyAt : line + stop + 1;
}

/** The title of the vehicle whose body is at `bodyAt`. The one before it cannot end before `floor`, which is 0 for the first. */
export function titleOf(page: SurveyedText, bodyAt: number, floor: number): Title {
  const { tokens } = page.survey.stream;
  const start = startOnLine(tokens, lineStart(tokens, bodyAt, floor), bodyAt, floor);
  let title: Title = { from: start, ...onOwnLine(page, start, bodyAt) };
  const labelled = isLabelled(tokens, bodyAt);
  let [top, passed] = [start, 0];
  for (
    let lines = 0;
    lines < (labelled ? MOST_FIELD_LINES : MOST_TITLE_LINES) && top > floor && (tokens[top]?.breaks ?? 0) > 0;
    lines += 1
  ) {
    const line = { from: lineStart(tokens, top - 1), to: top };
    if (line.from < floor) break;
    const kind = kindOfLine(page, line);
    const isApart = (tokens[top]?.breaks ?? 0) > 1;
    const opensParagraph = line.from === 0 || (tokens[line.from]?.breaks ?? 0) > 1;
    // Past a blank line, only a line that stands by itself can be this vehicle's.
    if (floor > 0 && isApart && !(opensParagraph && kind !== 'field' && kind !== 'content') && kind !== 'header') break;
    if (kind === 'field' || kind === 'content') {
      if (title.name || (!labelled && (floor > 0 || kind === 'content'))) break;
      passed += 1;
      if (floor === 0 || opensParagraph) title = { ...title, from: line.from, contentAt: line.from };
    } else if (kind === 'header' || title.name) {
      if (kind !== 'header' && !opensParagraph && floor > 0) break;
      if (kind !== 'header' && isApart && tokens[top - 1]?.text !== ':' && floor > 0) break;
      if (passed === 0 || title.name) title = { ...title, from: line.from };
    } else {
      const isPart =
        kind === 'title' &&
        isEquipment(tokens, line) &&
        (!opensParagraph || line.to - line.from > 1) &&
        !isProperName(page, line);
      if (isPart && floor > 0) break;
      const found = isPart ? {} : nameOf(page, line, line);
      const contentAt = isPart ? line.from : passed > 0 ? line.to : title.contentAt;
      title = { ...title, from: line.from, contentAt, ...(found.name ? found : {}) };
    }
    top = line.from;
  }
  return floor === 0 ? { ...title, from: 0 } : title;
}

/** "Spike Gun" at the head of a paragraph is a name, where "MG front" and "2 lasers" are not. */
function isProperName({ survey }: SurveyedText, { from, to }: TokenRange): boolean {
  const { tokens } = survey.stream;
  const opensParagraph = from === 0 || (tokens[from]?.breaks ?? 0) > 1;
  const [step, another] = parseClause(tokens.slice(from, to), NO_CONTEXT)?.steps ?? [];
  const phrase = step?.phrase;
  const isBare =
    phrase?.kind === 'weapon'
      ? !phrase.details.spots && !phrase.count
      : phrase?.kind === 'fitting' || phrase?.kind === 'body' || phrase?.kind === 'plant';
  return opensParagraph && !another && isBare;
}

export function nameIn(text: string, { name }: Title): string {
  return name ? onOneLine(text.slice(name.start, Math.min(name.end, name.start + 100 * LIMITS.name))) : '';
}
