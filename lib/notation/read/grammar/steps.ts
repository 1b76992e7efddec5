/** Phrases in their clause: how each hangs on the one before, and what stays open. */
import type { Span } from '../text/span';
import type { LabelSubject, Phrase } from './phrases';

/** How a phrase hangs on the one before: by "and", by "with" or a bracket, by a colon, by a verb, or by nothing. */
export type Joint = 'start' | 'and' | 'with' | 'colon' | 'verb' | 'next';

export interface Step extends Span {
  readonly joint: Joint;
  /** Open brackets. */
  readonly depth: number;
  readonly field: LabelSubject | undefined;
  readonly phrase: Phrase;
  /** The earlier step of its clause that it describes or is fitted to. */
  readonly host?: Step;
  /** Another reading of the same words, which nothing in the clause rules out. */
  readonly rival?: Phrase;
}

export type Gap = 'comma' | 'semicolon' | 'sentence' | 'line' | 'paragraph';

/** A step that later ones may still hang on. */
export interface Opening {
  readonly step: Step;
  /** How its own list began, if it has one. A colon makes it a heading, which holds past commas. */
  readonly list?: Joint;
  /** It is in an earlier clause, which ended so. */
  readonly across?: Gap;
  /** A heading that stood alone holds for the lines below it. */
  readonly alone?: boolean;
}

/** What is open as a clause begins or ends. */
export interface ClauseContext {
  readonly field: LabelSubject | undefined;
  readonly openings: readonly Opening[];
}

export interface Clause extends Span {
  /** The text that its steps' positions are in. A clause that stands in for a guessed one has a text of its own. */
  readonly source: string;
  /** What parts it from the clause before. */
  readonly gap: Gap;
  readonly steps: readonly Step[];
  readonly context: ClauseContext;
  /** The clause of the user's text that this one stands in for. */
  readonly origin?: Clause;
  /** Words that were filled out to read it, as "shocks" is in "HD brakes and shocks". */
  readonly readAs?: string;
  /** It offers a choice, as "MG or RL" does, and has no steps of its own. */
  readonly choices?: readonly string[];
}
