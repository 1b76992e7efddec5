/** Reads some tokens as one clause, in the light of the clause before. */
import { choicesIn } from '../grammar/choices';
import { NO_CONTEXT, type ParsedClause } from '../grammar/clause';
import type { Clause, ClauseContext, Gap, Opening } from '../grammar/steps';
import { parseLoosely } from '../grammar/shorthand';
import { spanOf, type Span } from '../text/span';
import type { Token } from '../text/tokens';

/** A clause's tokens, and what they say if they could be read. */
export interface TextPiece {
  readonly tokens: readonly Token[];
  readonly gap: Gap;
  readonly context: ClauseContext;
  readonly clause?: Clause;
  readonly parsed?: ParsedClause;
  /** What had to be set aside to read it. */
  readonly comments?: readonly Span[];
}

/** What of the clause before is still open past a gap. */
export function contextAfter(before: TextPiece | undefined, gap: Gap): ClauseContext {
  if (!before?.parsed) {
    const isArmor = before?.tokens.some(
      ({ text }, at) => text === 'armor' && !/^(?:body|component|comp)$/.test(before.tokens[at - 1]?.text ?? ''),
    );
    return before && gap === 'comma' ? { field: isArmor ? 'armor' : before.context.field, openings: [] } : NO_CONTEXT;
  }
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
function asHeading(tokens: readonly Token[], gap: Gap, context: ClauseContext): ParsedClause | undefined {
  const gun = context.openings.findLast(({ step }) => step.phrase.kind === 'weapon')?.step;
  const isAdrift = gun?.phrase.kind === 'weapon' && !gun.phrase.details.spots && !gun.host;
  const last = tokens.at(-1);
  if (gap === 'comma' || (isAdrift && gap !== 'paragraph') || context.field === 'armor' || !last || tokens.length > 5)
    return undefined;
  const parsed = parseLoosely([...tokens, { ...last, kind: 'mark', text: ':', start: last.end, soft: true }], context);
  return parsed?.steps.length === 1 && parsed.steps[0]?.phrase.kind === 'spot-label' ? parsed : undefined;
}

export function readPiece(source: string, tokens: readonly Token[], gap: Gap, context: ClauseContext): TextPiece {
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
