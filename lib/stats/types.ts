import type { Item } from '@/lib/catalog';
import type { Design, Path, Unit } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Exact } from './exact';

export type LedgerSection = 'body' | 'power' | 'wheels' | 'crew' | 'weapons' | 'accessories' | 'armor' | 'rounding';

/** What a part adds, in dollars, pounds and body spaces. Words are made only when someone reads them. */
export interface Price {
  readonly cost: number;
  readonly weight: number;
  readonly spaces?: number;
  readonly formula?: () => string;
}

export interface LedgerLine {
  readonly section: LedgerSection;
  readonly label: () => string;
  readonly formula?: () => string;
  readonly path: Path;
  readonly item: Item | null;
  readonly cost: Exact;
  readonly weight: Exact;
  readonly spaces: Exact;
  /** It may ride in cargo space. */
  readonly cargo: boolean;
}

/** One unit being priced. */
export interface Pricer {
  readonly design: Design;
  readonly ruleset: Ruleset;
  readonly unit: Unit;
  add(section: LedgerSection, label: () => string, at: Path, item: Item | null, price: Price, cargo?: boolean): void;
}

export interface UnitFigures {
  readonly ledger: readonly LedgerLine[];
  readonly cost: number;
  readonly weight: number;
  /** What counts against its limit: its own weight, and on a ten-wheeler's cab the carrier's too. */
  readonly load: number;
  /** Null for a carrier or a semi-trailer, which have no limit of their own. */
  readonly maxWeight: number | null;
  /** Ordinary spaces, after sloping and streamlining. */
  readonly spaces: number;
  readonly spacesUsed: number;
  readonly cargoSpaces: number;
  readonly cargoSpacesUsed: number;
  /** The weapon spaces that one side may hold, or null if the body is exempt. */
  readonly sideLimit: number | null;
  readonly armorPoints: number;
}

export interface Performance {
  /** 0 if the plant cannot move the vehicle. */
  readonly acceleration: number;
  readonly topSpeed: number;
}

/** Performance while a switchable part is engaged. */
export interface Mode extends Performance {
  readonly name: string;
}

export interface Power extends Performance {
  readonly powerFactors: number;
  /** The heaviest that the plant can move. */
  readonly maxWeight: number;
  /** Pounds that can be added before acceleration drops, or before the vehicle stops moving. */
  readonly weightBeforeSlower: number;
  readonly modes: readonly Mode[];
  /** Miles at cruising speed, which is 60% of top speed. */
  readonly range: number;
  readonly mpg: number | null;
  readonly powerUnits: number | null;
}

export interface HcModifier {
  readonly label: string;
  readonly value: number;
}

/** HC in one situation: the base, plus its modifiers, within any cap. */
export interface HcFigure {
  readonly hc: number;
  readonly uncapped: number;
  readonly modifiers: readonly HcModifier[];
}

export interface Handling {
  readonly base: number;
  /** What the base is the sum of. */
  readonly baseParts: readonly HcModifier[];
  readonly cap: number | null;
  readonly road: HcFigure;
  /** On the road, above 60 mph. */
  readonly atSpeed: HcFigure;
  readonly offRoad: HcFigure;
  /** A spoiler with an airdam or a windshell: maneuvers are D1 easier from 60 mph. */
  readonly airfoilPair: boolean;
}

export interface Cargo {
  readonly weight: number;
  readonly spaces: number;
  /** Performance with that weight on board. */
  readonly loaded: Performance;
}

export interface Towing {
  /** The heaviest trailer that both the coupling and the plant's spare power allow. */
  readonly capacity: number;
  /** The hitch's rating; null for a fifth wheel, which has none. */
  readonly rating: number | null;
  readonly trailerWeight: number;
  /** Without the trailer. `power` and `cargo` give the figures with it. */
  readonly unhitched: { readonly empty: Performance; readonly loaded: Performance };
}

/** Everything that follows from a design by arithmetic. Totals cover all its units. */
export interface Figures {
  readonly units: readonly UnitFigures[];
  readonly cost: number;
  readonly weight: number;
  /** What the chassis can carry, or null with a semi-trailer. The plant's limit is in `power`. */
  readonly maxWeight: number | null;
  /** False for a trailer alone, whose power and handling mean nothing. */
  readonly powered: boolean;
  /** Null for a vehicle with no hitch, fifth wheel or trailer. */
  readonly towing: Towing | null;
  readonly spaces: number;
  readonly spacesUsed: number;
  readonly armorPoints: number;
  readonly power: Power;
  readonly handling: Handling;
  readonly cargo: Cargo;
}
