/** Reads one block of a text as a vehicle, with a variant for each of its options. */
import { excessIn } from '@/lib/design/intake';
import { LIMITS } from '@/lib/design/limits';
import { parseDesign } from '@/lib/design/parse';
import type { Design, Doubt } from '@/lib/design/schema';
import { describeOption } from '@/lib/report/doubts';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { contentOf } from './content';
import type { Clause } from './grammar/steps';
import { asideMark, inOrder, marksOfClauses, optionsOf } from './marks';
import { TextError, type Mark, type Reading } from './reading';
import type { Interpretation, ParsedVehicle } from './resolve/interpret';
import { settle, type Settled } from './settle';
import type { VehicleBlock, Source } from './split/blocks';
import { variationsIn } from './split/changes';
import { bodyAfter, type Head } from './split/heads';
import { statementsOf, type Unread } from './split/statements';
import { likelyMeanings, withoutUnknown } from './suggest';
import { onOneLine, spanOf, type Span } from './text/span';

const MOST_SUGGESTIONS = 10;
const EXCERPT = 60;
export const SET_ASIDE = 'Set aside, as no part of the design';

function excerpt(text: string, { start, end }: Span): string {
  const words = onOneLine(text.slice(start, Math.min(end, start + 4 * EXCERPT)));
  return words.length > EXCERPT ? `${words.slice(0, EXCERPT).trimEnd()}…` : words;
}

function checker(label: string): (usual: Interpretation) => void {
  return ({ work }) => {
    const checked = parseDesign(work.design);
    const excess = checked.ok && excessIn(checked.design);
    if (excess) throw new TextError('too-large', `${label} is too large. ${excess.message}`);
    if (checked.ok) return;
    const [{ path, message } = { path: [], message: checked.message }] = checked.issues;
    const field = path.filter((key) => typeof key === 'string' && key !== 'units').join(' ');
    throw new TextError('malformed', `${label} cannot be read as a design${field && ` (${field})`}. ${message}`);
  };
}

interface Piece extends Unread {
  readonly text: string;
}

/** What was not understood, with what our own stat block had marked as unsettled. */
function piecesOf({ original }: Source, unread: readonly Unread[], clauses: readonly Clause[]): Piece[] {
  const unsettled = clauses.flatMap(({ steps }) =>
    steps.flatMap(({ phrase, start, end }) => (phrase.kind === 'unsettled' ? { start, end, text: phrase.text } : [])),
  );
  return [...unread.map((piece) => ({ ...piece, text: original.slice(piece.start, piece.end) })), ...unsettled].sort(
    (a, b) => a.start - b.start,
  );
}

function doubtsOf({ original }: Source, pieces: readonly Piece[], { open }: Settled): Doubt[] {
  const unread = pieces.map(({ text, context }, at) => {
    const options = at < MOST_SUGGESTIONS ? likelyMeanings(text, context) : [];
    return { text, ...(options.length > 0 && { options }) };
  });
  const guessed = open.map((guess) => ({
    text: original.slice(guess.clause.start, guess.clause.end),
    readAs: guess.options[guess.answer] ?? '',
    options: optionsOf(guess),
  }));
  return [...unread, ...guessed];
}

interface Details extends Span {
  readonly fields: Pick<Design, 'name' | 'designer' | 'notes'>;
  readonly unread: readonly Unread[];
  /** Those to mark. */
  readonly clauses: readonly Clause[];
  readonly asides: readonly Span[];
}

function readingOf(
  source: Source,
  parsed: ParsedVehicle,
  settled: Settled,
  details: Details,
  variants: readonly Reading[],
): Reading {
  const { work, rejected, guesses, open, mismatches, printed } = settled;
  const { offset, original } = source;
  const pieces = piecesOf(source, [...details.unread, ...rejected], parsed.clauses);
  const doubts = doubtsOf(source, pieces, settled);
  const isOwn = ({ start }: Span): boolean => start >= details.start && start < details.end;
  const unreadMark = ({ start, end, text, context }: Piece): Mark => {
    const meanings = likelyMeanings(text, context);
    return {
      start,
      end,
      standing: 'unread',
      paths: [],
      options: [...meanings, ...withoutUnknown(text, context)],
      likely: meanings[0],
    };
  };
  const decided = guesses.filter((guess) => !open.includes(guess));
  return {
    start: offset + details.start,
    end: offset + details.end,
    design: { ...work.design, ...details.fields, ...(doubts.length > 0 && { doubts }) },
    mismatches,
    printed,
    variants,
    assumptions: [
      ...work.assumptions.keys(),
      ...decided.map(
        ({ clause, options, answer }) =>
          `"${excerpt(original, clause)}" is read as ${describeOption(options[answer] ?? '')}.`,
      ),
      ...details.asides.map((span) => `${SET_ASIDE}: "${excerpt(original, span)}"`),
    ],
    marks: () =>
      inOrder(
        [
          ...pieces.filter(isOwn).map(unreadMark),
          ...marksOfClauses(
            details.clauses.filter((clause) => !rejected.includes(clause)),
            work,
            guesses,
            open,
          ),
          ...details.asides.map(asideMark),
        ],
        offset,
      ),
  };
}

/** "Heron Plus" as it stands, and "Option II" as "Heron Option II". */
function variantName(name: string, heading: string, choice: string | undefined): string {
  const [first = ''] = name.toLowerCase().split(' ');
  const full = heading.toLowerCase().startsWith(first) ? heading : `${name} ${heading}`;
  return `${full}${choice ? `, ${choice}` : ''}`.slice(0, LIMITS.name);
}

export function readVehicle(source: Source, block: VehicleBlock, head: Head, ruleset: Ruleset): Reading {
  const { text, original, survey, struck } = source;
  const all = survey.stream.tokens;
  const { name, designer, tokens, headers } = contentOf(source, block);
  const { name: bodyName } = bodyAfter(head.phrase, undefined);
  if (name.length > LIMITS.name && /^[\s\p{Pd}]*\p{Pd}/u.test(text.slice(block.title.name?.end).slice(0, 9)))
    throw new TextError(
      'too-large',
      `The ${bodyName}'s name is ${number(name.length)} characters long; a name may have ${LIMITS.name}.`,
    );
  const isNamed = name !== '' && name.length <= LIMITS.name;
  const label = isNamed ? `"${name}"` : `The ${bodyName}`;
  const [first, last, next] = [
    all[block.title.from]?.start ?? 0,
    all[block.to - 1]?.end ?? 0,
    all[block.to]?.start ?? text.length,
  ];
  const length = last - (all[head.at]?.start ?? 0);
  if (length > LIMITS.statBlock)
    throw new TextError(
      'too-large',
      `${label} is ${number(length)} characters long; one stat block may have ${number(LIMITS.statBlock)}.`,
    );
  if (block.options.length > LIMITS.options)
    throw new TextError(
      'too-large',
      `${label} has ${number(block.options.length)} options; one stat block may have ${LIMITS.options}.`,
    );

  const { clauses, unread, asides, notes } = statementsOf(text, tokens, all[block.title.contentAt]?.start ?? 0);
  const crossed = struck.filter(({ start }) => start >= first && start < next);
  const noteOf = (note: Span | string): string =>
    typeof note === 'string'
      ? note.replaceAll('\u200b', '')
      : `${onOneLine(text.slice(note.start, note.end))}${/^[.!]/.exec(original.slice(note.end, note.end + 1))?.[0] ?? ''}`;
  const fields = { name: isNamed ? name : '', designer, notes: notes.map(noteOf).join(' ').slice(0, LIMITS.notes) };
  const parsed = { body: head.phrase, clauses };
  const settled = settle(parsed, ruleset, checker(label));

  const variants = block.options.flatMap(({ from, changesAt, to }) => {
    const span = spanOf(all.slice(from, Math.min(to, block.to)));
    const heading = onOneLine(text.slice(span.start, all[changesAt]?.start ?? span.end)).replace(
      /[\s\p{Pd}:.,]+$/u,
      '',
    );
    return variationsIn(text, all.slice(changesAt, Math.min(to, block.to))).map((variation) => {
      const own = [...variation.changes.flatMap(({ removed, added }) => [...removed, ...added]), ...variation.totals];
      const details = {
        ...span,
        fields: { ...fields, name: variantName(fields.name, heading, variation.choice) },
        unread: [...unread, ...variation.unread],
        clauses: [...new Set(own.map((clause) => clause.origin ?? clause))],
        asides: [],
      };
      return readingOf(
        source,
        parsed,
        settle({ ...parsed, variation }, ruleset, checker(label), settled.answers),
        details,
        [],
      );
    });
  });
  const overlong = isNamed || !block.title.name ? [] : [block.title.name];
  const setAside = [...overlong, ...headers, ...asides, ...crossed].sort((a, b) => a.start - b.start);
  const [start, end] = [Math.min(first, block.title.name?.start ?? first), Math.max(last, crossed.at(-1)?.end ?? 0)];
  return readingOf(source, parsed, settled, { start, end, fields, unread, clauses, asides: setAside }, variants);
}
