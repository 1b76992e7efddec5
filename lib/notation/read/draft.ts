import {
  CORNERS,
  HALVES,
  type ArmorLayer,
  type ArmorLocation,
  type Body,
  type Facing,
  type Half,
  type MountKind,
  type Plant,
  type Side,
  type Weapon,
} from '@/lib/catalog';
import type { CrewMember, CustomPart, Design, Fitting, Load, Role, Shell, TireChoice, Unit } from '@/lib/design/schema';
import type { Mismatch } from '@/lib/report/report';

/** What a stat block says, before the open points are settled and references resolved. */

/** "Back left" is a corner. "Left back" is half of a long body's side, and on any other body the same corner. */
export type WrittenSide = Side | `${'left' | 'right' | 'top' | 'underbody'}-${Half}`;

export function sideOn(body: Body, written: WrittenSide): { side: Side; half?: Half } {
  const [first = 'front', second] = written.split('-') as Facing[];
  const half = HALVES.find((name) => name === second);
  if (half && body.halves) return { side: first, half };
  return { side: CORNERS.find((corner) => corner === written || corner === `${second}-${first}`) ?? first };
}

/** A stretch of the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Weapons named again, as in "both MGs" or "all front weapons". */
export interface Selector {
  count?: number;
  all: boolean;
  weapon?: Weapon;
  droppedOnly?: boolean;
  side?: WrittenSide;
  mountKind?: MountKind;
  ordinal?: number;
}

export interface FittingDraft extends Omit<Fitting, 'weapons'> {
  span: Span;
  serves?: Selector[];
  /** Listed by itself, and not with the person who has it. */
  unowned?: boolean;
  /** Boosters given by their effect instead of their weight. */
  mph?: number;
  /** "Classic metal spoiler", as against the Catalog From Hell's. */
  classic?: boolean;
}

export interface Carrier {
  fittings: FittingDraft[];
}

export interface MountDraft extends Carrier {
  type: 'mount';
  kind: MountKind;
  popUp: boolean;
  holds?: number;
  side: Facing;
  half?: Half;
  ordinal?: number;
}

export interface PersonDraft extends Carrier {
  type: 'crew';
  role: Role;
  count: number;
  skills: CrewMember['skills'];
  mount?: MountDraft;
}

export interface LoadDraft extends Omit<Load, 'shots'> {
  /** Absent: it shares what room the other loads leave. */
  shots?: number;
  inRocketMagazine?: boolean;
}

export interface Place {
  side: WrittenSide;
  count?: number;
}

/** Weapons that are described together. */
export interface WeaponDraft extends Carrier {
  type: 'weapon';
  span: Span;
  weapon: Weapon;
  count?: number;
  plural: boolean;
  /** The count is for each side. */
  perSide: boolean;
  places: Place[];
  mounts: MountDraft[];
  /** The side whose heading it comes under. */
  listedUnder?: WrittenSide;
  /** The weapons just before it, in "MG and RL in turret". */
  follows?: WeaponDraft;
  link?: string;
  /** "Linked" stands before its name. */
  linkLeads?: boolean;
  spinal: boolean;
  triggered: boolean;
  loads?: LoadDraft[];
}

/** How many weapons a group is, under the usual reading. */
export function sizeOf({ count, plural, perSide, places, mounts }: WeaponDraft): number {
  const spots = mounts.length || places.length || 1;
  if (places.some((place) => place.count)) return places.reduce((sum, place) => sum + (place.count ?? 1), 0);
  if (count === undefined) return spots > 1 ? spots : plural ? 2 : 1;
  return perSide || count % spots !== 0 ? count * spots : count;
}

export function weaponCount(groups: readonly WeaponDraft[]): number {
  return groups.reduce((sum, group) => sum + sizeOf(group), 0);
}

export function headcount(groups: readonly PersonDraft[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}

/** With neither a side nor a mount. */
export function isAdrift({ places, mounts }: WeaponDraft): boolean {
  return places.length + mounts.length === 0;
}

export interface PlantDraft extends Carrier {
  type: 'plant';
  item: Plant;
}

export interface WheelPlace {
  end?: 'front' | 'back';
  hand?: 'left' | 'right';
  inner?: boolean;
  second?: boolean;
}

export interface WheelGroup {
  span: Span;
  count?: number;
  place: WheelPlace;
}

export interface WheelArmorDraft extends WheelGroup {
  kind: 'guard' | 'hub';
  forLoneWheel: boolean;
  /** The count is of pairs, one pair to a wheel. */
  pairs: boolean;
  points: number;
  material?: string;
}

export type ShellTarget =
  | { type: 'plant' | 'tank' | 'whole-crew' }
  | { type: 'role'; role: Role; ordinal?: number }
  | { type: 'selector'; selector: Selector }
  | PersonDraft
  | WeaponDraft;

export interface ShellDraft extends Omit<Shell, 'covers'> {
  span: Span;
  targets: ShellTarget[];
  together: boolean;
}

export interface LinkDraft {
  span: Span;
  item: string;
  selectors: Selector[];
  /** The weapons in "MD linked to the VMGs". */
  from?: WeaponDraft;
}

export interface ArmorDraft {
  types: Partial<Record<ArmorLayer, string>>;
  /** The layers that the figures now being read stand for, in their written order. */
  layers: ArmorLayer[];
  points: Partial<Record<ArmorLocation, Partial<Record<ArmorLayer, number>>>>;
  total?: number;
}

export type Stated = Partial<Record<Mismatch['field'], number>>;

export interface UnitDraft extends Carrier {
  body: Body;
  chassis?: string;
  suspension?: string;
  sixWheels?: boolean;
  plant?: PlantDraft;
  tank?: NonNullable<Unit['tank']>;
  tires: (WheelGroup & { tire: TireChoice })[];
  wheelArmor: WheelArmorDraft[];
  crew: PersonDraft[];
  /** Personal gear that is listed before anyone is. It goes to the first of the crew. */
  unclaimed: Carrier;
  noDriver?: boolean;
  noKingpin?: boolean;
  mounts: MountDraft[];
  weapons: WeaponDraft[];
  /** Accessories that another phrase brings, as "heavy active suspension" does. Listing one again adds none. */
  implied: string[];
  shells: ShellDraft[];
  customParts: Omit<CustomPart, 'id'>[];
  armor: ArmorDraft;
  layout?: Unit['layout'];
  driverSide?: Unit['driverSide'];
  stated: Stated;
}

export interface Draft {
  units: UnitDraft[];
  links: LinkDraft[];
  weighGear: boolean;
  division?: number;
  disputedFigures?: boolean;
  reservedCargo?: Design['reservedCargo'];
  unread: Span[];
  assumptions: string[];
}

export function newUnitDraft(body: Body): UnitDraft {
  return {
    body,
    fittings: [],
    tires: [],
    wheelArmor: [],
    crew: [],
    unclaimed: { fittings: [] },
    mounts: [],
    weapons: [],
    implied: [],
    shells: [],
    customParts: [],
    armor: { types: {}, layers: [], points: {} },
    stated: {},
  };
}
