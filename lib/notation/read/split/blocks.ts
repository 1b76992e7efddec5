/** Splits a text into its vehicles. A sidecar stays with the cycle before it. */
import { LIMITS } from '@/lib/design/limits';
import { clean } from '../text/clean';
import { Stream } from '../text/cursor';
import { vocabulary } from '../text/lexicon';
import type { Span } from '../text/span';
import { tokenize } from '../text/tokens';
import { headsIn, ONE_EACH, Survey, type Head } from './heads';
import { optionsIn, type OptionRange } from './options';
import { strangersIn, type Stranger } from './strangers';
import { titleOf, type SurveyedText, type Title } from './title';
import { withBodiesSpeltOut } from './clipped-bodies';

/** One vehicle's stretch of a text. Indexes are into the text's tokens. */
export interface VehicleBlock {
  readonly head: Head | Stranger;
  readonly title: Title;
  readonly to: number;
  readonly options: readonly OptionRange[];
}

/** A stretch of the user's text, made ready to read. Its `text` is the original with the markup blanked out. */
export interface Source extends SurveyedText {
  readonly original: string;
  /** Where it begins in the whole text. */
  readonly offset: number;
  readonly struck: readonly Span[];
  readonly blocks: readonly VehicleBlock[];
}

function blocksOf(page: SurveyedText, options: readonly OptionRange[]): VehicleBlock[] {
  const { survey } = page;
  const { length } = survey.stream.tokens;
  const starts: Pick<VehicleBlock, 'head' | 'title'>[] = [];
  let option = 0;
  /** A vehicle cannot end before its body, nor within one of its options. */
  const floorBefore = (at: number): number => {
    while ((options[option]?.to ?? Infinity) <= at) option += 1;
    const last = starts.at(-1);
    return last ? Math.max(1, last.head.end, options[option - 1]?.to ?? 0) : 0;
  };
  const addStrangers = (to: number): void => {
    const from = starts.at(-1)?.head.end ?? 0;
    for (const head of strangersIn(survey, from, to, starts.length > 0 ? 0 : ONE_EACH))
      starts.push({ head, title: titleOf(page, head.at, floorBefore(head.at)) });
  };
  for (const head of headsIn(survey, (at, floor) => !!titleOf(page, at, floor).name)) {
    const [count, mark] = [starts.length, option];
    const title = titleOf(page, head.at, floorBefore(head.at));
    option = mark;
    addStrangers(Math.min(title.contentAt, title.taken?.from ?? Infinity, count > 0 ? title.from : Infinity));
    starts.push({ head, title: starts.length > count ? titleOf(page, head.at, floorBefore(head.at)) : title });
  }
  addStrangers(length);

  let next = 0;
  return starts.map(({ head, title }, index) => {
    const to = starts[index + 1]?.title.from ?? length;
    const first = next;
    while ((options[next]?.from ?? Infinity) < to) next += 1;
    return { head, title, to, options: options.slice(first, next).filter(({ from }) => from > head.at) };
  });
}

/** A long file is taken this many characters at a time, so that memory does not grow with it. */
const WINDOW = 5 * LIMITS.statBlock;
/** Enough for a run of usual vehicles, whose tokens then die young and cost the collector little. */
const SMALL_WINDOW = 8000;
/** Where a small window's last vehicles begin and end may depend on what was cut off. */
const UNSURE = 2;

function sourceAt(whole: string, offset: number, length: number): Source {
  const original = whole.slice(offset, offset + length);
  const { text, struck } = clean(original);
  const stream = new Stream(withBodiesSpeltOut(tokenize(text, vocabulary)));
  const options = optionsIn(stream);
  const inOption = new Uint8Array(stream.tokens.length);
  for (const { from, to } of options) inOption.fill(1, from, to);
  const page = { text, survey: new Survey(stream, (at) => inOption[at] === 1) };
  return { ...page, original, offset, struck, blocks: blocksOf(page, options) };
}

/** The text in windows. A window's last vehicle may be cut short, so the next window starts with it. */
export function* sourcesOf(whole: string): Generator<Source> {
  for (let offset = 0; ;) {
    if (offset + WINDOW >= whole.length) return yield sourceAt(whole, offset, WINDOW);
    const small = sourceAt(whole, offset, SMALL_WINDOW);
    const next = small.blocks.length > 2 * UNSURE ? small.blocks.at(-UNSURE) : undefined;
    if (next) {
      yield { ...small, blocks: small.blocks.slice(0, -UNSURE) };
      offset += small.survey.stream.tokens[next.title.from]?.start ?? SMALL_WINDOW;
      continue;
    }
    const source = sourceAt(whole, offset, WINDOW);
    const {
      blocks,
      survey: { stream },
    } = source;
    const last = blocks.at(-1);
    if (last && (stream.tokens[last.head.at]?.start ?? WINDOW) < WINDOW - 2 * LIMITS.statBlock) {
      // It is over the limit wherever it ends, and will be refused as it stands.
      yield source;
      offset += WINDOW;
      continue;
    }
    yield { ...source, blocks: blocks.slice(0, -1) };
    const lastTitle = last && blocks.length > 1 ? (stream.tokens[last.title.from]?.start ?? 0) : 0;
    offset += Math.max(lastTitle, WINDOW - 3 * LIMITS.statBlock);
  }
}
