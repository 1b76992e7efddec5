/** Reads a clause whole, or not at all. */
import { Cursor, Stream } from '../text/cursor';
import type { Lexicon } from '../text/lexicon';
import type { Token } from '../text/tokens';
import { armorHeading, figureThenSide, sideThenFigure } from './armor';
import { headcount, person, skill } from './crew';
import { capacity, figure, otherValue } from './figures';
import { customPart, fitting, plating } from './fittings';
import { attach, openingsAfter, withList } from './hosts';
import { mayAbut, takeJoint, type Junction } from './joints';
import { absence, answeredNo, label, reference, setting, spotLabel } from './labels';
import { load } from './loads';
import type { Field, Phrase, Production } from './phrases';
import type { Context, Step } from './steps';
import { mount } from './places';
import { body, chassis, leadBody, plant, suspension, tank, unitLabel } from './running-gear';
import { link, shell } from './shells';
import { another, details, weapon } from './weapons';
import { tireGroup, wheelArmor } from './wheels';

/** The longest phrase at a position is tried first. Among equals, `attach` chooses, and else the first here wins. */
const PRODUCTIONS: readonly Production[] = [
  leadBody,
  answeredNo,
  absence,
  setting,
  chassis,
  suspension,
  plant,
  body,
  tank,
  capacity,
  wheelArmor,
  person,
  skill,
  headcount,
  sideThenFigure,
  figureThenSide,
  armorHeading,
  plating,
  shell,
  link,
  mount,
  tireGroup,
  weapon,
  fitting,
  load,
  customPart,
  spotLabel,
  another,
  details,
  unitLabel,
  label,
  reference,
  figure,
  otherValue,
];

const MASKS = new Map<Lexicon<unknown>, number[]>();
PRODUCTIONS.forEach(({ needs = [] }, index) =>
  needs.forEach((lexicon) => MASKS.set(lexicon, [...(MASKS.get(lexicon) ?? []), index])),
);

/** The productions whose words a clause has. */
function wantedBy(stream: Stream): boolean[] {
  const wanted = PRODUCTIONS.map(({ needs }) => !needs);
  for (let at = 0; at < stream.tokens.length; at += 1)
    for (const { senses } of stream.matchesAt(at))
      for (const lexicon of senses.keys()) for (const index of MASKS.get(lexicon) ?? []) wanted[index] = true;
  return wanted;
}

/** The kinds of phrase that keep each field open. */
const WITHIN: Readonly<Record<Field, readonly Phrase['kind'][]>> = {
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

function fieldAfter(field: Field | undefined, phrase: Phrase, depth: number): Field | undefined {
  if (phrase.kind === 'label') return phrase.field;
  if (phrase.kind === 'armor') return 'armor';
  if (phrase.kind === 'capacity') return 'cargo';
  // "4 tires (PR in front, solid in back)".
  if (phrase.kind === 'tires' && !phrase.type && phrase.mods.length === 0 && !phrase.spare) return 'tires';
  return field && (depth > 0 || WITHIN[field].includes(phrase.kind)) ? field : undefined;
}

export interface Parsed extends Context {
  readonly steps: readonly Step[];
}

export const NO_CONTEXT: Context = { field: undefined, openings: [] };

/** No real clause comes near this. It bounds the depth of the search. */
const MOST_TOKENS = 800;

const HEADINGS: ReadonlySet<Phrase['kind']> = new Set(['label', 'unit-label', 'spot-label', 'armor'] as const);

class Search {
  private readonly cursor: Cursor;
  private readonly wanted: boolean[];
  private readonly steps: Step[] = [];
  private failed: Set<string> | undefined;

  constructor(private readonly tokens: readonly Token[]) {
    const stream = new Stream(tokens);
    this.cursor = new Cursor(stream, 0);
    this.wanted = wantedBy(stream);
  }

  from(at: number, junction: Junction, context: Context): Parsed | undefined {
    if (at === this.tokens.length) return this.finish(junction, context);
    const key = (): string => `${at} ${junction.joint} ${context.field} ${this.steps.at(-1)?.phrase.kind}`;
    if (this.failed?.has(key())) return undefined;
    const parsed = this.byPhrase(at, junction, context) ?? this.byJoint(at, junction, context);
    if (!parsed) (this.failed ??= new Set()).add(key());
    return parsed;
  }

  private finish({ joint }: Junction, { field, openings }: Context): Parsed | undefined {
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

  private byJoint(at: number, junction: Junction, context: Context): Parsed | undefined {
    this.cursor.at = at;
    const next = takeJoint(this.cursor, junction);
    if (!next) return undefined;
    const openings = next.closed ? context.openings.filter(({ step }) => step.depth <= next.depth) : context.openings;
    return this.from(this.cursor.at, next, { field: context.field, openings });
  }

  /** Every reading of the words at a position, grouped by where it ends, the longest first. */
  private readingsAt(at: number, field: Field | undefined): { end: number; readings: Phrase[] }[] {
    const found: { end: number; readings: Phrase[] }[] = [];
    const { cursor } = this;
    PRODUCTIONS.forEach((production, index) => {
      if (!this.wanted[index] && !(field && production.fields?.includes(field))) return;
      cursor.at = at;
      const phrase = production.read(cursor, field);
      if (!phrase || cursor.at === at) return;
      const same = found.find(({ end }) => end === cursor.at);
      if (same) same.readings.push(phrase);
      else found.push({ end: cursor.at, readings: [phrase] });
    });
    return found.sort((a, b) => b.end - a.end);
  }

  private byPhrase(
    at: number,
    { joint, depth, closed, slash }: Junction,
    { field, openings: before }: Context,
  ): Parsed | undefined {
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
    for (const { end, readings } of this.readingsAt(at, field)) {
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

export function parseClause(tokens: readonly Token[], context: Context): Parsed | undefined {
  return tokens.length > MOST_TOKENS ? undefined : new Search(tokens).from(0, { joint: 'start', depth: 0 }, context);
}
