import type { Change } from '@/lib/design/edits';
import type { FittedPart, ItemUse } from '@/lib/design/parts';
import type { Design, Path, Unit } from '@/lib/design/schema';
import type { Body, Item } from '@/lib/catalog';
import type { Severity } from '@/lib/ruleset/packs';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Figures, UnitFigures } from '@/lib/stats/figures';

export interface Fix {
  readonly label: string;
  readonly change: Change;
  /** Of the fixes that share a name here, only the cheapest that works is offered. */
  readonly oneOf?: string;
}

/** One unit with what the rules most often ask of it. */
export interface UnitContext {
  readonly unit: Unit;
  readonly index: number;
  readonly body: Body;
  readonly figures: UnitFigures;
  /** The path of one of this unit's fields. */
  at(...keys: Path): Path;
}

export interface Context {
  readonly design: Design;
  readonly ruleset: Ruleset;
  readonly figures: Figures;
  readonly lead: UnitContext;
  readonly units: readonly UnitContext[];
  readonly parts: readonly ItemUse[];
  readonly fitted: readonly FittedPart[];
}

/** How far past a limit a design is, so that changes which only help can be told from those that do nothing. */
export interface Overrun {
  /** The excess as a share of the limit. */
  readonly share: number;
  readonly excess: number;
  /** Blunter candidates, tried only when none of the fixes will do. */
  readonly savings?: () => Fix[];
}

export function overrun(used: number, limit: number, savings?: () => Fix[]): Overrun {
  return { share: (used - limit) / Math.max(limit, 1), excess: used - limit, savings };
}

export interface ObjectionDetails {
  readonly path: Path;
  /** Candidates, made only when asked for. Each is tried before it is offered. */
  readonly fixes?: () => Fix[];
  readonly overrun?: Overrun;
  /** How large a fault with no overrun is, in the rule's own unit. A referee's admission lapses if this grows. */
  readonly excess?: number;
  /** Where this finding rests on another source than its rule. */
  readonly source?: string;
}

export interface Objection extends ObjectionDetails {
  readonly severity: Severity;
  readonly message: string;
}

export interface Rule {
  readonly id: string;
  readonly title: string;
  readonly source: string;
  /** What it rests on for a truck, a bus or a trailer, where its own source does not cover them. */
  readonly heavySource?: string;
  /** The catalog rows that can bring it into play. It is not run on a design that uses none of them. */
  readonly about?: readonly Item[];
  /** Whether these rules set the limit that it tests. It is not run where they do not. */
  inForce?(ruleset: Ruleset): boolean;
  check(context: Context, report: (objection: Objection) => void): void;
}

export function defineRule(rule: Rule): Rule {
  return rule;
}

export function error(message: string, details: ObjectionDetails): Objection {
  return { severity: 'error', message, ...details };
}

export function warning(message: string, details: ObjectionDetails): Objection {
  return { severity: 'warning', message, ...details };
}

export function note(message: string, details: ObjectionDetails): Objection {
  return { severity: 'note', message, ...details };
}

export function fix(label: string, change: Change, oneOf?: string): Fix {
  return { label, change, oneOf };
}
