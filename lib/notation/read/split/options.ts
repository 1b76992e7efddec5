/** Finds the options that are printed under a vehicle: "Option II – Replace …", or "Heron Plus – Add …". */
import { CHANGE_VERBS } from '../grammar/changes';
import { NO_CONTEXT, parseClause } from '../grammar/clause';
import { FIGURE_LABELS } from '../grammar/figures';
import { takeBody } from '../grammar/running-gear';
import { Cursor, type Stream } from '../text/cursor';
import { opensWithLabel } from './runs';

/** Indexes are into the text's tokens. */
export interface OptionRange {
  readonly from: number;
  /** Where its changes begin, after its heading. */
  readonly changesAt: number;
  readonly to: number;
}

const OPTION = /^(?:options?|variants?|variations?|version|alternate|alternative|alt)$/;
/** A heading that corrects the vehicle above it, and so makes no new one. */
const CORRECTION =
  /^(?:notes?|nb|ps|pps|edit|update|correction|oops|sorry|actually|also|errata|tactics|strategy|comments?)$/;
const MOST_HEADING_TOKENS = 8;
const MOST_NAME_TOKENS = 24;

/** Whether the line that starts here goes "Name – Body,". */
function introducesVehicle(stream: Stream, from: number): boolean {
  for (let at = from; at < from + MOST_NAME_TOKENS; at += 1) {
    const token = stream.tokens[at];
    if (!token || (at > from && token.breaks > 0)) return false;
    const cursor = new Cursor(stream, token.text === '—' || token.text === ':' ? at + 1 : at);
    if (
      (at === from || cursor.at > at) &&
      takeBody(cursor) &&
      (cursor.mark(cursor.at > from + 1 && at > from ? ',.' : ',') || cursor.word('with'))
    )
      return true;
  }
  return false;
}

/** "Turret: with a laser" describes the vehicle itself. */
function isOwnField({ tokens }: Stream, from: number, mark: number): boolean {
  return !!parseClause(tokens.slice(from, mark), NO_CONTEXT) || !!parseClause(tokens.slice(from, mark + 1), NO_CONTEXT);
}

/** Where the changes begin, if an option's heading starts here. */
function changesAfter(stream: Stream, from: number): number | undefined {
  const { tokens } = stream;
  let named: string | undefined;
  for (let at = from; at < from + MOST_HEADING_TOKENS; at += 1) {
    const token = tokens[at];
    if (!token || (at > from && token.breaks > 0 && !named) || CORRECTION.test(token.text)) return undefined;
    const isMark = token.text === '—' || token.text === ':' || (!!named && '.,)'.includes(token.text));
    const next = new Cursor(stream, isMark ? at + 1 : at);
    if (at > from && next.take(CHANGE_VERBS) && (isMark || named))
      return named || ((tokens[from]?.breaks ?? 0) > 0 && !isOwnField(stream, from, at))
        ? isMark
          ? at + 1
          : at
        : undefined;
    if (at > from && token.breaks > 0) return undefined;
    // "Options: spoiler, airdam" in a labelled list is equipment.
    if (isMark && token.text !== ')')
      return named && named !== 'options' && !introducesVehicle(stream, from) && '—:'.includes(token.text)
        ? at + 1
        : undefined;
    if (token.kind === 'mark' && !'#()$'.includes(token.text)) return undefined;
    if (OPTION.test(token.text)) named = token.text;
  }
  return undefined;
}

/** Each runs to the end of its paragraph, or to the next option, vehicle or labelled field. */
export function optionsIn(stream: Stream): OptionRange[] {
  const { tokens } = stream;
  const options: OptionRange[] = [];
  let open: Omit<OptionRange, 'to'> | undefined;
  tokens.forEach((token, at) => {
    const before = tokens[at - 1];
    const starts =
      token.breaks > 0 || token.soft || before?.text === '.' || before?.text === ';' || before?.text === '•';
    if (!starts || at < (open?.changesAt ?? 0) + 1) return;
    const changesAt = token.kind === 'mark' ? undefined : changesAfter(stream, at);
    const isField = (): boolean =>
      opensWithLabel(tokens, at) &&
      !new Cursor(stream, at).sees(FIGURE_LABELS) &&
      token.text !== 'cargo' &&
      token.text !== 'armor';
    if (
      open &&
      (changesAt ||
        token.breaks > 1 ||
        (token.breaks > 0 &&
          (introducesVehicle(stream, at) ||
            (introducesVehicle(stream, nextLine(stream, at)) &&
              !before?.soft &&
              before?.text === '.' &&
              isShort(stream, at)) ||
            isField())))
    ) {
      options.push({ ...open, to: at });
      open = undefined;
    }
    if (changesAt) open = { from: at, changesAt };
  });
  return open ? [...options, { ...open, to: tokens.length }] : options;
}

function nextLine({ tokens }: Stream, from: number): number {
  let at = from + 1;
  while (at < from + MOST_NAME_TOKENS && tokens[at]?.breaks === 0) at += 1;
  return at;
}

/** Whether a line could be a name. */
function isShort(stream: Stream, at: number): boolean {
  return stream.tokens.slice(at, nextLine(stream, at)).every(({ kind }) => kind !== 'mark');
}
