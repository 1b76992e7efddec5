import { matchesAt, type Lexicon, type LexiconMatch } from './lexicon';
import type { Token } from './tokens';

/** Tokens with their phrases, which are looked up when first asked for. */
export class Stream {
  private readonly matches: (readonly LexiconMatch[] | undefined)[];
  constructor(readonly tokens: readonly Token[]) {
    this.matches = new Array<undefined>(tokens.length + 1).fill(undefined);
  }

  matchesAt(at: number): readonly LexiconMatch[] {
    return (this.matches[at] ??= matchesAt(this.tokens, at));
  }
}

/** The most repeats of anything in one phrase. It keeps a try at one position short, and so the whole read linear. */
const MOST_REPEATS = 64;

/** A place in a stream. Each `take` moves past what it finds, and stays put if it finds nothing. */
export class Cursor {
  /** Whether the last phrase taken was in the plural. */
  plural = false;

  constructor(
    readonly stream: Stream,
    public at: number,
  ) {}

  peek(ahead = 0): Token | undefined {
    return this.stream.tokens[this.at + ahead];
  }

  /** The longest phrase here that has an acceptable meaning in the lexicon. */
  take<Meaning>(lexicon: Lexicon<Meaning>, accept?: (meaning: Meaning) => boolean): Meaning | undefined {
    const matches = this.stream.matchesAt(this.at);
    if (matches.length === 0) return undefined;
    for (const { end, plural, senses } of matches) {
      const meanings = senses.get(lexicon) as Meaning[] | undefined;
      const meaning = accept ? meanings?.find(accept) : meanings?.[0];
      if (meaning === undefined) continue;
      this.at = end;
      this.plural = plural;
      return meaning;
    }
    return undefined;
  }

  /** Every meaning of the longest phrase here that the lexicon has. */
  takeAll<Meaning>(lexicon: Lexicon<Meaning>): readonly Meaning[] | undefined {
    for (const { end, plural, senses } of this.stream.matchesAt(this.at)) {
      const meanings = senses.get(lexicon) as Meaning[] | undefined;
      if (!meanings) continue;
      this.at = end;
      this.plural = plural;
      return meanings;
    }
    return undefined;
  }

  /** `take`, unless a longer phrase of any kind begins here: the "front" of "front door" is no side. */
  takeWhole<Meaning>(lexicon: Lexicon<Meaning>, accept?: (meaning: Meaning) => boolean): Meaning | undefined {
    const from = this.at;
    const end = from + this.phraseLength();
    const meaning = this.take(lexicon, accept);
    if (this.at === end) return meaning;
    this.at = from;
    return undefined;
  }

  /** Steps over any number of a lexicon's phrases. Says whether there were any. */
  skip(lexicon: Lexicon<unknown>): boolean {
    const from = this.at;
    for (let steps = 0; steps < MOST_REPEATS && this.take(lexicon) !== undefined;) steps += 1;
    return this.at > from;
  }

  /** One word, if it is this one. */
  word(text: string): boolean {
    const found = this.peek()?.text === text;
    if (found) this.at += 1;
    return found;
  }

  sees(lexicon: Lexicon<unknown>): boolean {
    for (const { senses } of this.stream.matchesAt(this.at)) if (senses.has(lexicon)) return true;
    return false;
  }

  /** The tokens in the longest phrase of any lexicon that begins here. */
  phraseLength(): number {
    return (this.stream.matchesAt(this.at)[0]?.end ?? this.at) - this.at;
  }

  /** One mark, if it is among these characters. */
  mark(marks: string): boolean {
    const token = this.peek();
    const found = token?.kind === 'mark' && marks.includes(token.text);
    if (found) this.at += 1;
    return found;
  }

  number(): number | undefined {
    const token = this.peek();
    if (token?.kind !== 'number') return undefined;
    this.at += 1;
    return token.value;
  }

  /** A number with its unit, as in "10 gal." */
  measure(unit: Lexicon<unknown>): number | undefined {
    if (this.peek()?.kind !== 'number') return undefined;
    return this.attempt(() => {
      const value = this.number();
      return this.take(unit) ? value : undefined;
    });
  }

  /** Runs several steps, and goes back if they give nothing. */
  attempt<Result>(steps: () => Result | undefined | false): Result | undefined {
    const from = this.at;
    const result = steps();
    if (result !== undefined && result !== false) return result;
    this.at = from;
    return undefined;
  }

  /** A step's result, if what comes after it passes a check. */
  followedBy<Result>(step: () => Result | undefined | false, check: () => unknown): Result | undefined {
    return this.attempt(() => {
      const result = step();
      return result !== undefined && result !== false && check() ? result : undefined;
    });
  }

  bracketed<Result>(step: () => Result | undefined | false): Result | undefined {
    if (this.peek()?.text !== '(') return undefined;
    return this.followedBy(
      () => this.mark('(') && step(),
      () => this.mark(')'),
    );
  }

  maybeBracketed<Result>(step: (bracketed: boolean) => Result | undefined | false): Result | undefined {
    return this.bracketed(() => step(true)) ?? this.attempt(() => step(false));
  }

  /** A comma or the like, "and", or both. */
  joiner(marks: string): boolean {
    const marked = this.mark(marks);
    const and = this.peek()?.text === 'and';
    if (and) this.at += 1;
    return marked || and;
  }

  /** A second cursor here, for looking ahead. */
  fork(): Cursor {
    return new Cursor(this.stream, this.at);
  }

  repeat<Result>(step: () => Result | undefined | false): Result[] {
    const results: Result[] = [];
    while (results.length < MOST_REPEATS) {
      const result = this.attempt(step);
      if (result === undefined) break;
      results.push(result);
    }
    return results;
  }

  /** One or more of something, with whatever `between` takes before each further one. */
  list<Result>(step: () => Result | undefined, between: () => unknown): Result[] {
    const first = this.attempt(step);
    return first === undefined ? [] : [first, ...this.repeat(() => !!between() && step())];
  }
}
