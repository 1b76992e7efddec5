/** One pass from clauses to a design, under one set of answers to its open points. */
import {
  CORNERS,
  HALVES,
  type Accessory,
  type Body,
  type Facing,
  type Half,
  type Side,
  type Weapon,
} from '@/lib/catalog';
import { newDesign, newUnit } from '@/lib/design/create';
import { LIMITS } from '@/lib/design/limits';
import type { CrewMember, Design, FittedMount, Fitting, Load, MountedWeapon, Unit } from '@/lib/design/schema';
import type { Mismatch } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Phrase, PhraseOf } from '../grammar/phrases';
import type { MountName, Reference, WrittenSpot, WrittenSide } from '../grammar/pointers';
import type { Clause, Step } from '../grammar/steps';
import { TextError } from '../reading';
import { onOneLine, type Span } from '../text/span';

/** A step with its clause, and the unit that was being described. */
export interface Mention<Said extends Phrase = Phrase> {
  readonly step: Step;
  readonly phrase: Said;
  readonly clause: Clause;
  readonly unit: UnitWork;
  readonly before?: Mention;
  /** The steps that describe it. */
  readonly children: Mention[];
  host?: Mention;
  after?: Mention;
  /** It names again what is introduced elsewhere. */
  refers?: Reference;
  /** The component armor or link whose list it carries on. */
  continues?: Mention;
  subject?: Referent;
}

export type MentionOf<Kind extends Phrase['kind']> = Mention<PhraseOf<Kind>>;

export function isKind<Kind extends Phrase['kind']>(
  mention: Mention | undefined,
  kind: Kind,
): mention is MentionOf<Kind> {
  return mention?.phrase.kind === kind;
}

/** Weapons that are introduced together. */
export interface Group {
  readonly weapon: Weapon;
  readonly mention: Mention;
  count?: number;
  readonly plural: boolean;
  spots: WrittenSpot[];
  perSpot?: boolean;
  readonly guns: WeaponWork[];
}

export interface WrittenLoad extends Omit<Load, 'shots'> {
  /** Absent: it shares what room the other loads leave. */
  shots?: number;
  readonly inRocketMagazine?: boolean;
  /** How many weapons it was said of, where its count may be theirs together. */
  readonly sharedBy?: number;
  /** Its kind is the usual one for want of any other. */
  readonly untyped?: boolean;
}

export interface WeaponWork {
  readonly weapon: MountedWeapon;
  readonly unit: UnitWork;
  readonly group: Group;
  loads?: WrittenLoad[];
}

/** What a mention stands for, once every part has been introduced. */
export type Referent =
  | { readonly of: 'weapons'; readonly guns: readonly WeaponWork[]; each?: boolean }
  | { readonly of: 'crew'; readonly people: readonly CrewMember[]; each?: boolean }
  | { readonly of: 'mounts'; readonly mounts: readonly FittedMount[] }
  | {
      readonly of: 'fitting';
      readonly item: Accessory;
      readonly fitted: readonly { fitting: Fitting; list: Fitting[] }[];
    }
  | { readonly of: 'plant' | 'tank' };

export type Stated = Partial<Record<Mismatch['field'], number>>;

export interface UnitWork {
  readonly unit: Unit;
  readonly body: Body;
  /** What the text has given it, of the things that a unit has one of. */
  readonly given: Set<string>;
  /** Accessories that another phrase brings, as "heavy active suspension" does. Listing one again adds none. */
  readonly implied: Map<string, Clause | undefined>;
  readonly groups: Group[];
  readonly mountNames: Map<FittedMount, { -readonly [Key in keyof MountName]: MountName[Key] }>;
  stated: Stated;
}

/** One way to read an open point, with the words that tell the user so. */
export interface Alternative<Value> {
  readonly value: Value;
  readonly said: string;
}

/** Which reading to take for each open point. Those not named take the usual one. */
export type ChosenReadings = ReadonlyMap<string, number>;

/** Thrown for a clause that makes no sense where it stands or, with options, more than one. */
export class ClauseRefusal {
  constructor(readonly options?: readonly string[]) {}
}

export function object(): never {
  throw new ClauseRefusal();
}

export const wordsOf = ({ source }: Clause, { start, end }: Span): string => onOneLine(source.slice(start, end));

/** Objects that a mention has several readings, each given as the words that would take its place. */
export function guess({ clause, step }: Mention, readings: readonly string[], span: Span = step): never {
  const [before, after] = [clause.source.slice(clause.start, span.start), clause.source.slice(span.end, clause.end)];
  throw new ClauseRefusal(readings.map((words) => onOneLine(before + words + after)));
}

/** More than a design within its limits could have any use for. */
const MOST_DETAILS = 10 * LIMITS.parts;

export class Work {
  readonly design: Design = newDesign([]);
  readonly units: UnitWork[] = [];
  readonly guns: WeaponWork[] = [];
  /** Each with the clause that it concerns, if there is one. */
  readonly assumptions = new Map<string, Clause | undefined>();
  readonly objections = new Map<Clause, ClauseRefusal>();
  /** The clauses that gave each part of the design, or each of a unit's fields. */
  readonly origins: { part: object; field?: string; clause: Clause }[] = [];
  /** Each open point, with how many readings it has. */
  readonly points = new Map<string, number>();
  /** Work that waits until every accessory is in place. */
  readonly later: [Clause, () => void][] = [];
  /** An option is being applied, so that what is said again takes the place of what was. */
  changing = false;
  /** The weapons that an option has just taken off, whose places those that it adds may take. */
  vacated: readonly WeaponWork[] = [];
  private clause: Clause | undefined;
  private readonly counters = new Map<string, number>();
  /** How much has been made, as a measure of what one pass costs. */
  details = 0;

  constructor(
    readonly ruleset: Ruleset,
    private readonly answers: ChosenReadings,
  ) {}

  addUnit(body: Body): UnitWork {
    const unit: UnitWork = {
      unit: newUnit(body.id),
      body,
      given: new Set(),
      implied: new Map(),
      groups: [],
      mountNames: new Map(),
      stated: {},
    };
    this.units.push(unit);
    this.design.units.push(unit.unit);
    return unit;
  }

  /** Does some work on a clause's behalf, and notes any objection to it. */
  about(clause: Clause, work: () => void): void {
    if (this.objections.has(clause)) return;
    const outer = this.clause;
    this.clause = clause;
    try {
      work();
    } catch (thrown) {
      if (!(thrown instanceof ClauseRefusal)) throw thrown;
      this.objections.set(clause, thrown);
    } finally {
      this.clause = outer;
    }
  }

  assume(said: string): void {
    if (!this.assumptions.has(said)) this.assumptions.set(said, this.clause);
  }

  /** The first option is the usual reading. Points that share a name get one answer. */
  choose<Value>(point: string, options: readonly [Alternative<Value>, ...Alternative<Value>[]]): Value {
    this.points.set(point, options.length);
    const { value, said } = options[this.answers.get(point) ?? 0] ?? options[0];
    this.assume(said);
    return value;
  }

  /** Notes where a part came from, and counts it: each of a group has its own, so a short text can multiply them. */
  made<Part extends object>(part: Part, field?: string): Part {
    if ((this.details += 1) > MOST_DETAILS)
      throw new TextError(
        'malformed',
        `A design holds at most ${LIMITS.parts} parts, ${LIMITS.loads} ammunition loads and ${LIMITS.skills} skills.`,
      );
    if (this.clause) this.origins.push({ part, field, clause: this.clause });
    return part;
  }

  /** Claims one of the things that a unit has one of. */
  give({ unit, given }: UnitWork, field: string): void {
    if (given.has(field) && !this.changing) object();
    given.add(field);
    this.made(unit, field);
  }

  nextId(prefix: string): string {
    this.counters.set(prefix, (this.counters.get(prefix) ?? 0) + 1);
    return `${prefix}${this.counters.get(prefix)}`;
  }
}

/** A name for a point that belongs to one step. */
export const pointAt = ({ clause, step }: Mention, name: string): string =>
  `${name} ${clause.origin?.start} ${step.start}`;

export function sideOn(body: Body, written: WrittenSide): { side: Side; half?: Half } {
  const [first = 'front', second] = written.split('-') as Facing[];
  if (!second) return { side: first };
  const half = HALVES.find((name) => name === second);
  if (half && body.halves) return { side: first, half };
  return { side: CORNERS.find((corner) => corner === written || corner === `${second}-${first}`) ?? first };
}
