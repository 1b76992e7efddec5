/** Reads a printed option as its changes, in order, and the totals that it gives. */
import { CHANGE_VERBS, parseRemovals, type Removal } from '../grammar/changes';
import { NO_CONTEXT } from '../grammar/clause';
import type { Clause, ClauseContext } from '../grammar/steps';
import { Cursor, Stream } from '../text/cursor';
import { onOneLine, spanOf } from '../text/span';
import type { Token } from '../text/tokens';
import { isHarmless, isTalk } from './harmless';
import type { TextPiece } from './piece';
import { addPieces } from './pieces';
import { runsOf } from './runs';
import { clausesInPlace, type Unread } from './statements';

export interface RemovalClause extends Clause {
  readonly removals: readonly Removal[];
}

export interface WrittenChange {
  /** With no verb written, it says what the vehicle is to `have`. */
  readonly verb: 'add' | 'remove' | 'replace' | 'have';
  readonly removed: RemovalClause[];
  readonly added: Clause[];
}

/** One vehicle that an option stands for. "Smokescreen or spikedropper" makes two. */
export interface Variation {
  readonly choice?: string;
  readonly changes: readonly WrittenChange[];
  readonly totals: readonly Clause[];
  readonly unread: readonly Unread[];
}

const CONNECTOR = /^(?:with|by|for|to|into)$/;
const LEADS_ON = /^(?:and|then|also|but|except|plus)$/;
const isFigures = ({ steps }: Clause): boolean =>
  steps.length > 0 &&
  steps.every(({ phrase }) => phrase.kind === 'figure' || phrase.kind === 'capacity' || phrase.kind === 'setting');

/** A run, parted again before each "and add" or "then remove". */
function partedAtVerbs(tokens: readonly Token[]): Token[][] {
  const stream = new Stream(tokens);
  const parts: Token[][] = [[]];
  tokens.forEach((token, at) => {
    const beforeVerb = LEADS_ON.test(token.text) && new Cursor(stream, at + 1).sees(CHANGE_VERBS);
    if (beforeVerb || (token.soft && new Cursor(stream, at).sees(CHANGE_VERBS))) parts.push([]);
    if (!beforeVerb && token.text !== 'anywhere') parts.at(-1)?.push(token);
  });
  return parts.filter(({ length }) => length > 0);
}

class OptionReader {
  readonly changes: WrittenChange[] = [];
  readonly totals: { clause: Clause; only?: string }[] = [];
  readonly unread: Unread[] = [];
  private pieces: TextPiece[] = [];
  /** A "replace" has not come to its "with" yet. */
  private removing = false;

  constructor(private readonly source: string) {}

  read(all: readonly Token[]): void {
    const cursor = new Cursor(new Stream(all), 0);
    const verb = cursor.take(CHANGE_VERBS);
    if (verb === 'same') return cursor.peek() && this.read(all.slice(cursor.at));
    const tokens = all.slice(cursor.at);
    if (verb) this.begin(verb === 'substitute' ? 'replace' : verb);
    const isRead =
      verb === 'substitute'
        ? this.substitute(tokens)
        : (!verb && this.figures(tokens)) || (this.removing ? this.remove(tokens) : this.add(tokens));
    if (!isRead && (verb || !isTalk(all) || !isHarmless(all))) this.unread.push(spanOf(all));
  }

  private begin(verb: WrittenChange['verb']): WrittenChange {
    const change = { verb, removed: [], added: [] };
    this.changes.push(change);
    [this.removing, this.pieces] = [verb === 'remove' || verb === 'replace', []];
    return change;
  }

  private parse(tokens: readonly Token[], context: ClauseContext, pieces: TextPiece[]): Clause[] | undefined {
    const from = pieces.length;
    if (tokens.length > 0) addPieces(pieces, this.source, { tokens, gap: 'comma', wrapped: true }, context);
    const clauses = pieces.slice(from).flatMap(({ clause }) => clause ?? []);
    return clauses.length > 0 && clauses.length === pieces.length - from ? clauses : undefined;
  }

  /** "$4,138", or "$4,293 with spikedropper". */
  private figures(tokens: readonly Token[]): boolean {
    // "+$600" is a difference, which we do not compare.
    if (/^\(? ?\+ \$ [\d.]+ ?\)?$/.test(tokens.map(({ text }) => text).join(' '))) return true;
    const cut = tokens[0]?.text === '$' && tokens[2]?.text === 'with' ? 2 : tokens.length;
    const context =
      this.totals.at(-1)?.clause.steps.at(-1)?.phrase.kind === 'capacity'
        ? { field: 'cargo' as const, openings: [] }
        : NO_CONTEXT;
    const clauses = this.parse(tokens.slice(0, cut), context, []);
    if (!clauses?.every(isFigures)) return false;
    const only = cut < tokens.length ? this.textOf(tokens.slice(cut + 1)).replace(/^(?:an?|the) /, '') : undefined;
    this.totals.push(...clauses.map((clause) => ({ clause, only })));
    return true;
  }

  private textOf(tokens: readonly Token[]): string {
    const { start, end } = spanOf(tokens);
    return onOneLine(this.source.slice(start, end)).toLowerCase();
  }

  private removal(tokens: readonly Token[]): RemovalClause | undefined {
    const removals = parseRemovals(tokens);
    return (
      removals && { ...spanOf(tokens), source: this.source, gap: 'comma', steps: [], context: NO_CONTEXT, removals }
    );
  }

  private remove(tokens: readonly Token[]): boolean {
    const change = this.changes.at(-1);
    const whole = this.removal(tokens);
    if (whole) return !!change?.removed.push(whole);
    return (
      change?.verb === 'replace' &&
      tokens.some(({ text }, at) => CONNECTOR.test(text) && this.swap(tokens.slice(0, at), tokens.slice(at + 1)))
    );
  }

  private substitute(tokens: readonly Token[]): boolean {
    return tokens.some(({ text }, at) => text === 'for' && this.swap(tokens.slice(at + 1), tokens.slice(0, at)));
  }

  private swap(old: readonly Token[], next: readonly Token[]): boolean {
    const removed = this.removal(old);
    const slot = removed?.removals.findLast((removal) => removal.to === 'slot');
    const pieces: TextPiece[] = [];
    const added =
      removed || old.length === 0 ? this.parse(next, { field: slot?.field, openings: [] }, pieces) : undefined;
    if (!added) return false;
    if (removed) this.changes.at(-1)?.removed.push(removed);
    this.changes.at(-1)?.added.push(...added);
    [this.removing, this.pieces] = [false, pieces];
    return true;
  }

  private add(tokens: readonly Token[]): boolean {
    const clauses = this.parse(tokens, NO_CONTEXT, this.pieces);
    if (clauses) (this.changes.at(-1) ?? this.begin('have')).added.push(...clauses);
    return !!clauses;
  }
}

export function variationsIn(source: string, tokens: readonly Token[]): Variation[] {
  const reader = new OptionReader(source);
  for (const run of runsOf(tokens)) for (const part of partedAtVerbs(run.tokens)) reader.read(part);
  const { changes, totals } = reader;
  // A "replace" that never says with what.
  const halves = changes.filter(({ verb, added }) => verb === 'replace' && added.length === 0);
  const unread = [...reader.unread, ...halves.flatMap(({ removed }) => removed)];
  const whole = changes.filter((change) => !halves.includes(change));
  const open = whole.flatMap(({ added }) => added).find(({ choices }) => choices);
  const choices = open?.choices ?? [undefined];
  const isOfNoChoice = ({ only }: (typeof totals)[number]): boolean =>
    !!only && !choices.some((choice) => choice?.toLowerCase().includes(only));
  return choices.map((choice) => {
    const chosen =
      open && choice ? (clausesInPlace(choice, open.context) ?? []).map((clause) => ({ ...clause, origin: open })) : [];
    return {
      choice,
      changes: whole.map((change) => ({
        ...change,
        added: change.added.flatMap((clause) => (clause === open ? chosen : clause)),
      })),
      totals: totals.filter(({ only }) => !only || choice?.toLowerCase().includes(only)).map(({ clause }) => clause),
      unread: [...unread, ...totals.filter(isOfNoChoice).map(({ clause }) => clause)],
    };
  });
}
