import { LIMITS } from '@/lib/design/limits';
import { parseDesign } from '@/lib/design/parse';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Aside } from './asides';
import { assemble } from './assemble';
import type { Span } from './draft';
import { spanOf, type Drafted } from './drafted';
import { TextError, type Reading } from './reading';
import { settle } from './readings';
import { didYouMean } from './suggest';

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

export function readVehicle(
  { source, segment, title, label, whole, draft, remarks }: Drafted,
  ruleset: Ruleset,
): Reading {
  const { original, offset, text, stream, asideAt } = source;
  const { afterBody, to } = segment;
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
