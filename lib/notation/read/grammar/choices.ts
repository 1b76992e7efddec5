import { onOneLine, spanOf } from '../text/span';
import type { Token } from '../text/tokens';
import type { ClauseContext } from './steps';
import { parseLoosely } from './shorthand';

const MOST_TOKENS = 60;

function endsAdrift(tokens: readonly Token[], context: ClauseContext): boolean {
  const phrase = parseLoosely(tokens, context)?.steps.at(-1)?.phrase;
  return phrase?.kind === 'weapon' && !phrase.details.spots;
}

/** The texts between which a clause leaves a choice: "MG or RL front" is "MG front" or "RL front". */
export function choicesIn(source: string, all: readonly Token[], context: ClauseContext): string[] | undefined {
  const tokens = all.filter(({ text }) => text !== 'either');
  const at = tokens.findIndex(({ text }, index) => index > 0 && (text === 'or' || text === '/'));
  if (at < 0 || tokens.length > MOST_TOKENS) return undefined;
  const bracketed = tokens[at - 1]?.text === '(' && tokens.at(-1)?.text === ')';
  const [left, right] = bracketed
    ? [tokens.slice(0, at - 1), tokens.slice(at + 1, -1)]
    : [tokens.slice(0, at), tokens.slice(at + 1)];
  const textOf = (part: readonly Token[]): string => onOneLine(source.slice(spanOf(part).start, spanOf(part).end));
  const last = parseLoosely(left, context)?.steps.at(-1);
  if (!last || right.length === 0) return undefined;

  const lead = left.filter(({ start }) => start < last.start);
  const first = parseLoosely([...lead, ...right], context)?.steps.find(({ start }) => start >= (right[0]?.start ?? 0));
  if (!first) return undefined;
  const join = (...parts: (readonly Token[])[]): string => parts.map(textOf).filter(Boolean).join(' ');
  if (tokens[at]?.text === '/') return [join(left), `${join(left)}, ${join(right)}`];
  // "MG front or back" is a choice of sides for the one weapon.
  if (last.phrase.kind === 'weapon' && last.phrase.details.spots && first.phrase.kind === 'details') {
    const stem = left.map((_, index) => left.slice(0, left.length - index)).find((part) => endsAdrift(part, context));
    return stem && [join(left), join(stem, right)];
  }
  const sharesSide =
    last.phrase.kind === 'weapon' &&
    !last.phrase.details.spots &&
    first.phrase.kind === 'weapon' &&
    first.phrase.details.spots?.length === 1;
  const side = sharesSide && first.phrase.kind === 'weapon' ? first.phrase.details.spots?.[0]?.side : undefined;
  return [[join(left), side?.replace('-', ' ')].filter(Boolean).join(' '), join(lead, right)];
}
