import { Cursor, Stream } from './cursor';
import { WITH } from './grammar/common';
import { takeBody } from './grammar/running-gear';

/** A stretch that is about the vehicle but is no part of it. Indexes are into the text's tokens. */
export interface Aside {
  readonly kind: 'option' | 'notes';
  readonly from: number;
  readonly to: number;
}

const OPTION = /^(?:options?|variants?|variations?)$/;
const NOTES = /^(?:notes?|tactics|comments?|description)$/;
const MOST_HEADING_TOKENS = 8;

/** Whether the line that starts here goes "Name – Body,". */
function introducesVehicle(stream: Stream, from: number): boolean {
  for (let at = from; at < from + 3 * MOST_HEADING_TOKENS; at += 1) {
    const token = stream.tokens[at];
    if (!token || (at > from && token.breaks > 0)) return false;
    const cursor = new Cursor(stream, at + 1);
    if ('—:'.includes(token.text) && takeBody(cursor) && (cursor.mark(',') || cursor.sees(WITH))) return true;
  }
  return false;
}

const CHANGE =
  /^(?:replace|remove|add|convert|drop|change|swap|substitute|upgrade|downgrade|delete|trade|same|identical)$/;

/** Whether the line that starts here goes "Name – Replace …". */
function introducesChange({ tokens }: Stream, from: number): boolean {
  for (let at = from + 1; at < from + MOST_HEADING_TOKENS && tokens[at]?.breaks === 0; at += 1) {
    if ('—:'.includes(tokens[at]?.text ?? ' ')) return CHANGE.test(tokens[at + 1]?.text ?? '');
  }
  return false;
}

/** "Option II –", "Stinger option:" or "Notes:", at the start of a line or a sentence. */
function headingAt(stream: Stream, from: number): Aside['kind'] | undefined {
  const { tokens } = stream;
  if (from > 0 && tokens[from]?.breaks === 0 && !'.;'.includes(tokens[from - 1]?.text ?? ' ')) return undefined;
  if ((tokens[from]?.breaks ?? 0) > 0 && introducesChange(stream, from)) return 'option';
  if (NOTES.test(tokens[from]?.text ?? '') && tokens[from + 1]?.text === ':') return 'notes';
  for (let at = from; at < from + MOST_HEADING_TOKENS / 2; at += 1) {
    const token = tokens[at];
    if (!token || token.kind === 'mark' || (at > from && token.breaks > 0)) return undefined;
    if (!OPTION.test(token.text)) continue;
    const [next, after] = [tokens[at + 1], tokens[at + 2]];
    // "Options: spoiler, airdam" in a labelled list is equipment, but cannot be told from a variant, so it is set aside too.
    const heads = at === from || [next, after].some((mark) => mark && '—:'.includes(mark.text));
    const bodyBelow = new Cursor(stream, at);
    while (bodyBelow.peek()?.breaks === 0 || bodyBelow.at === at) if (++bodyBelow.at > at + MOST_HEADING_TOKENS) break;
    bodyBelow.repeat(() => bodyBelow.mark(';:') || (bodyBelow.peek()?.text === 'body' && ++bodyBelow.at));
    const isTitle =
      !tokens.slice(at, bodyBelow.at).some(({ kind }) => kind === 'number') &&
      takeBody(bodyBelow) &&
      bodyBelow.peek()?.kind !== 'word';
    return heads && !isTitle && !introducesVehicle(stream, from) ? 'option' : undefined;
  }
  return undefined;
}

/** Each runs to the end of its paragraph, or to the next aside or vehicle. */
export function asidesIn(stream: Stream): Aside[] {
  const asides: Aside[] = [];
  let open: Pick<Aside, 'kind' | 'from'> | undefined;
  stream.tokens.forEach((token, at) => {
    const kind = token.kind === 'word' && open?.kind !== 'notes' ? headingAt(stream, at) : undefined;
    if (open && (kind || token.breaks > 1 || (token.breaks > 0 && introducesVehicle(stream, at)))) {
      asides.push({ ...open, to: at });
      open = undefined;
    }
    if (kind) open = { kind, from: at };
  });
  return open ? [...asides, { ...open, to: stream.tokens.length }] : asides;
}
