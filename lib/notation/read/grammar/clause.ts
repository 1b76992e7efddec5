/** Reads a clause whole, or not at all. */
import { Cursor } from '../text/cursor';
import type { Token } from '../text/tokens';
import { attach, openingsAfter, withList } from './hosts';
import { mayAbut, takeJoint, type Junction } from './joints';
import type { LabelSubject, Phrase } from './phrases';
import type { ClauseContext, Step } from './steps';
import { type Wording, wordingOf } from './readings';

/** The kinds of phrase that keep each field open. */
const WITHIN: Readonly<Record<LabelSubject, readonly Phrase['kind'][]>> = {
  list: [],
  chassis: ['chassis'],
  suspension: [],
  plant: ['plant', 'fitting'],
  tank: ['tank'],
  tires: ['tires'],
  guards: ['wheel-armor'],
  hubs: ['wheel-armor'],
  crew: ['person', 'fitting', 'skill'],
  gear: ['fitting', 'person', 'load', 'reference'],
  skills: ['skill', 'person'],
  ammo: ['load', 'weapon'],
  shell: ['shell', 'person', 'weapon', 'reference'],
  armor: ['armor'],
  cargo: ['capacity'],
  options: ['fitting', 'weapon', 'load', 'details', 'shell', 'link', 'wheel-armor', 'mount'],
};

function fieldAfter(field: LabelSubject | undefined, phrase: Phrase, depth: number): LabelSubject | undefined {
  if (phrase.kind === 'label') return phrase.field;
  if (phrase.kind === 'armor') return 'armor';
  if (phrase.kind === 'capacity') return 'cargo';
  // "4 tires (PR in front, solid in back)".
  if (phrase.kind === 'tires' && !phrase.type && phrase.mods.length === 0 && !phrase.spare) return 'tires';
  return field && (depth > 0 || WITHIN[field].includes(phrase.kind)) ? field : undefined;
}

export interface ParsedClause extends ClauseContext {
  readonly steps: readonly Step[];
}

export const NO_CONTEXT: ClauseContext = { field: undefined, openings: [] };

/** No real clause comes near this. It bounds the depth of the search. */
const MOST_TOKENS = 800;

const HEADINGS: ReadonlySet<Phrase['kind']> = new Set(['label', 'unit-label', 'spot-label', 'armor'] as const);

class Search {
  private readonly cursor: Cursor;
  private readonly wording: Wording;
  private readonly steps: Step[] = [];
  private failed: Set<string> | undefined;

  constructor(private readonly tokens: readonly Token[]) {
    this.wording = wordingOf(tokens);
    this.cursor = new Cursor(this.wording.stream, 0);
  }

  from(at: number, junction: Junction, context: ClauseContext): ParsedClause | undefined {
    if (at === this.tokens.length) return this.finish(junction, context);
    const key = (): string => `${at} ${junction.joint} ${context.field} ${this.steps.at(-1)?.phrase.kind}`;
    if (this.failed?.has(key())) return undefined;
    const parsed = this.byPhrase(at, junction, context) ?? this.byJoint(at, junction, context);
    if (!parsed) (this.failed ??= new Set()).add(key());
    return parsed;
  }

  private finish({ joint }: Junction, { field, openings }: ClauseContext): ParsedClause | undefined {
    const last = this.steps.at(-1);
    const lastToken = this.tokens.at(-1);
    // A heading may wait for the next line, and a table's row ends in a bar. "Ramplate: yes" is answered.
    const isAnswered =
      joint === 'colon' && (lastToken?.soft || lastToken?.kind === 'word' || /^[✓✔]$/.test(lastToken?.text ?? ''));
    const isHeading = last && HEADINGS.has(last.phrase.kind) && (joint === 'colon' || joint === 'verb');
    // In "heavy chassis and suspension" the last word is no label.
    if (last?.phrase.kind === 'label' && last.joint !== 'start' && joint === 'next') return undefined;
    const ends =
      (lastToken?.text === '—' && last?.phrase.kind === 'figure') ||
      joint === 'next' ||
      joint === 'start' ||
      isAnswered ||
      isHeading;
    return ends ? { steps: this.steps, field, openings } : undefined;
  }

  private byJoint(at: number, junction: Junction, context: ClauseContext): ParsedClause | undefined {
    this.cursor.at = at;
    const next = takeJoint(this.cursor, junction);
    if (!next) return undefined;
    const openings = next.closed ? context.openings.filter(({ step }) => step.depth <= next.depth) : context.openings;
    return this.from(this.cursor.at, next, { field: context.field, openings });
  }

  private byPhrase(
    at: number,
    { joint, depth, closed, slash }: Junction,
    { field, openings: before }: ClauseContext,
  ): ParsedClause | undefined {
    const previous = this.steps.at(-1);
    const openings = withList(before, joint, previous);
    const fits = (phrase: Phrase): boolean => {
      if (slash && previous?.phrase.kind === phrase.kind && (phrase.kind === 'weapon' || phrase.kind === 'person'))
        return false;
      // "Gunner:" with nothing after it is a form left blank.
      if (
        joint === 'colon' &&
        phrase.kind === 'label' &&
        previous &&
        !HEADINGS.has(previous.phrase.kind) &&
        !this.tokens[at - 1]?.soft
      )
        return false;
      return joint !== 'next' || !!closed || !previous || mayAbut(previous.phrase, phrase);
    };
    for (const { end, readings } of this.wording.readingsAt(at, field)) {
      const attached = attach(readings.filter(fits), openings, joint, depth, field);
      if (!attached) continue;
      const { phrase, hostAt, rival } = attached;
      const [start, stop] = [this.tokens[at]?.start ?? 0, this.tokens[end - 1]?.end ?? 0];
      const step: Step = { start, end: stop, joint, depth, field, phrase, host: openings[hostAt]?.step, rival };
      this.steps.push(step);
      const context = { field: fieldAfter(field, phrase, depth), openings: openingsAfter(openings, step, hostAt) };
      const parsed = this.from(end, { joint: 'next', depth, closed: this.tokens[end - 1]?.text === ')' }, context);
      if (parsed) return parsed;
      this.steps.pop();
    }
    return undefined;
  }
}

export function parseClause(tokens: readonly Token[], context: ClauseContext): ParsedClause | undefined {
  return tokens.length > MOST_TOKENS ? undefined : new Search(tokens).from(0, { joint: 'start', depth: 0 }, context);
}
