import { LIMITS } from '@/lib/design/limits';
import { asidesIn, type Aside } from './asides';
import { clean } from './clean';
import { Stream } from './cursor';
import { isKnownWord } from './lexicon';
import { segmentsOf, type Segment } from './segment';
import { tokenize } from './tokens';

/** A stretch of the user's text, made ready to read. */
export interface Source {
  readonly original: string;
  /** Where it begins in the whole text. */
  readonly offset: number;
  /** The original with its markup blanked out. */
  readonly text: string;
  readonly stream: Stream;
  readonly asideAt: ReadonlyMap<number, Aside>;
  readonly segments: readonly Segment[];
}

/** A long file is taken this many characters at a time, so that memory does not grow with it. */
const WINDOW = 10 * LIMITS.statBlock;

function sourceAt(whole: string, offset: number): Source {
  const original = whole.slice(offset, offset + WINDOW);
  const text = clean(original);
  const stream = new Stream(tokenize(text, isKnownWord));
  const asideAt = new Map<number, Aside>();
  for (const aside of asidesIn(stream)) for (let at = aside.from; at < aside.to; at += 1) asideAt.set(at, aside);
  return { original, offset, text, stream, asideAt, segments: segmentsOf(text, stream, (at) => asideAt.has(at)) };
}

/** The text in windows. A window's last vehicle may be cut short, so the next window starts with it. */
export function* sourcesOf(whole: string): Generator<Source> {
  for (let offset = 0; ;) {
    const source = sourceAt(whole, offset);
    if (offset + WINDOW >= whole.length) return yield source;
    const { segments, stream } = source;
    const lastBody = stream.tokens[segments.at(-1)?.bodyAt ?? -1]?.start ?? WINDOW;
    if (lastBody < WINDOW - 2 * LIMITS.statBlock) {
      // It is over the limit wherever it ends, and will be refused as it stands.
      yield source;
      offset += WINDOW;
      continue;
    }
    yield { ...source, segments: segments.slice(0, -1) };
    const lastTitle = segments.length > 1 ? (stream.tokens[segments.at(-1)?.from ?? 0]?.start ?? 0) : 0;
    offset += Math.max(lastTitle, WINDOW - 3 * LIMITS.statBlock);
  }
}
