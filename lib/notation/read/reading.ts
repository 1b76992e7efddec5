import type { Design } from '@/lib/design/schema';
import type { Mismatch } from '@/lib/report/report';
import type { Span } from './draft';

export interface UnreadPiece extends Span {
  readonly text: string;
  readonly didYouMean?: string;
}

/** One vehicle as it was read. Positions are in the text that was given. */
export interface Reading extends Span {
  readonly design: Design;
  readonly unread: UnreadPiece[];
  readonly assumptions: string[];
  readonly mismatches: Mismatch[];
  /** Every printed figure beside ours, whether or not they differ. */
  readonly printed: Mismatch[];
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
