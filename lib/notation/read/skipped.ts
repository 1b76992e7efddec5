import { an } from '@/lib/catalog/article';
import { LIMITS } from '@/lib/design/limits';
import type { Skipped } from './reading';
import type { VehicleBlock, Source } from './split/blocks';
import type { Stranger } from './split/strangers';
import { nameIn } from './split/title';
import { takeBody } from './grammar/running-gear';
import { likelyMeanings } from './suggest';
import { Cursor, Stream } from './text/cursor';
import { onOneLine, spanOf } from './text/span';
import { tokenize } from './text/tokens';

const isBody = (words: string): boolean => !!takeBody(new Cursor(new Stream(tokenize(words)), 0));

/** Why a block with no body that we know cannot be judged. */
export function skippedOf(
  { text, original, offset, survey }: Source,
  { title, to }: VehicleBlock,
  { at, end, craft, bare }: Stranger,
): Skipped {
  const { tokens } = survey.stream;
  const whole = spanOf(tokens.slice(title.from, to));
  const place = spanOf(tokens.slice(at, end));
  const words = onOneLine(text.slice(place.start, place.end));
  const name = nameIn(text, title).slice(0, LIMITS.name) || 'This';
  const options = craft ? [] : likelyMeanings(words).filter(isBody);
  const reason = craft
    ? `${name} is ${an(craft)}. Scrutineer judges only cars, cycles, trikes, trucks, buses and trailers.`
    : bare
      ? `${name} names a body, and no parts.`
      : words
        ? `${name} has the body "${words}", which we do not know.${options[0] ? ` Did you mean "${options[0]}"?` : ''}`
        : `${name} names no body, such as a compact or a light cycle.`;
  const mark = {
    start: offset + place.start,
    end: offset + place.end,
    standing: 'unread',
    paths: [],
    options,
    likely: options[0],
  } as const;
  return {
    start: offset + whole.start,
    end: offset + whole.end,
    text: original.slice(whole.start, Math.min(whole.end, whole.start + LIMITS.statBlock)),
    reason,
    mark: words && !craft && !bare ? mark : undefined,
  };
}
