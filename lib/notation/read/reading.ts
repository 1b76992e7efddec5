import type { Design, Path } from '@/lib/design/schema';
import type { Mismatch } from '@/lib/report/report';
import type { Span } from './text/span';

/** A stretch of the text, with its standing. */
export interface Mark extends Span {
  readonly standing: 'stated' | 'customary' | 'guessed' | 'unread' | 'aside';
  /** The parts of the design that it gave. */
  readonly paths: readonly Path[];
  /** What was assumed of it. */
  readonly said?: string;
  /** Texts that could take its place: a guess's readings, the one taken first, or what unread words may mean. */
  readonly options: readonly string[];
  /** The option that only mends a slip of the keyboard. */
  readonly likely?: string;
}

/** One vehicle as it was read. What was unread or guessed is among its design's doubts. */
export interface Reading extends Span {
  readonly design: Design;
  readonly assumptions: string[];
  readonly mismatches: Mismatch[];
  /** Every printed figure beside ours, whether or not they differ. */
  readonly printed: Mismatch[];
  /** One for each option that is printed under it. */
  readonly variants: readonly Reading[];
  /** Its text, span by span. They are worked out when asked for, as only a page needs them. */
  marks(): Mark[];
}

/** What looks like a vehicle but cannot be judged. */
export interface Skipped extends Span {
  readonly text: string;
  readonly reason: string;
  /** The words that stand where its body would, if they may be a slip for one. */
  readonly mark?: Mark;
}

/** A text that is past a limit, or that describes something no design can hold. Its message is for the person who gave it. */
export class TextError extends Error {
  constructor(
    readonly reason: 'too-large' | 'malformed',
    message: string,
  ) {
    super(message);
  }
}
