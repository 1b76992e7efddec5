/** What a clause says, before anything is known of the clauses around it. */
import type { Accessory, ArmorLocation, ArmorType, Body, Facing, Plant, ShotMod, Skill, Weapon } from '@/lib/catalog';
import type { CustomPart, Design, CrewRole, Unit } from '@/lib/design/schema';
import type { Mismatch } from '@/lib/report/report';
import type { Cursor } from '../text/cursor';
import type { Lexicon } from '../text/lexicon';
import { type Quantity, type MountName, type WrittenSpot, type Reference } from './pointers';

/** What may be said of weapons, before or after their name. */
export interface WrittenDetails {
  spots?: readonly WrittenSpot[];
  /** The count is for each spot. */
  perSpot?: boolean;
  times?: number;
  link?: 'link' | 'smart-link' | 'none';
  inPairs?: boolean;
  linkedTo?: { readonly item: string; readonly references: readonly Reference[] };
  spinal?: boolean;
  trigger?: { readonly side?: Facing };
  adjectives?: readonly Accessory[];
  /** What follows is for each of them. */
  each?: boolean;
}

/** The words of one kind of shot. Which row each means depends on the weapon. */
export interface WrittenShot {
  readonly words: readonly { kinds: readonly string[]; mods: readonly ShotMod[]; surcharge?: number }[];
}

export interface WheelPlace {
  end?: 'front' | 'back';
  hand?: 'left' | 'right';
  inner?: boolean;
  second?: boolean;
}

export interface WeaponPhrase extends Quantity {
  readonly kind: 'weapon';
  readonly weapon: Weapon;
  readonly plural: boolean;
  readonly fake: boolean;
  readonly shot?: WrittenShot;
  readonly details: WrittenDetails;
  /** "Linked" stands before its name. */
  readonly linkLeads: boolean;
}

export interface PersonPhrase extends Quantity {
  readonly kind: 'person';
  readonly role: CrewRole;
  readonly plural: boolean;
  readonly ordinal?: number;
  readonly each: boolean;
  /** "Driver +1" gives the skill of that name. */
  readonly level?: number;
  readonly seat?: MountName;
}

export interface FittingPhrase extends Quantity {
  readonly kind: 'fitting';
  /** All that go by this name. */
  readonly items: readonly Accessory[];
  readonly plural: boolean;
  pounds?: number;
  mph?: number;
  size?: number;
  times?: number;
  points?: number;
  material?: string;
  /** "Classic metal spoiler", as against the Catalog From Hell's. */
  classic?: boolean;
  spots?: readonly WrittenSpot[];
  each?: boolean;
  /** Accessories that are written as its adjectives, as in "explosive heavy hitch". */
  adjectives?: readonly Accessory[];
  /** Whose it is, or what it serves. None at all is "(unassigned)". */
  targets?: readonly Reference[];
  boughtFor?: string;
}

export interface LoadPhrase {
  readonly kind: 'load';
  shot?: WrittenShot;
  shots?: number;
  /** Counted in magazines. Extra ones are fitted too. */
  magazines?: { readonly count: number; readonly extra: boolean };
  empty?: boolean;
  /** It has a word such as "ammo" or "loaded", and so can stand in a clause of its own. */
  named?: boolean;
  each?: boolean;
  /** The shots are for all its weapons together. */
  total?: boolean;
  /** It fills an extra magazine, and the weapon itself has its usual load. */
  besideUsual?: boolean;
  inRocketMagazine?: boolean;
  targets?: readonly Reference[];
}

export interface TiresPhrase {
  readonly kind: 'tires';
  count?: number;
  type?: string;
  mods: string[];
  place: WheelPlace;
  spare?: boolean;
}

export interface WheelArmorPhrase {
  readonly kind: 'wheel-armor';
  readonly part: 'guard' | 'hub';
  readonly forLoneWheel: boolean;
  count?: number;
  /** The count is of pairs, one pair to a wheel. */
  pairs?: boolean;
  points?: number;
  material?: string;
  retractable?: boolean;
  fake?: boolean;
  place: WheelPlace;
}

export interface ShellPhrase {
  readonly kind: 'shell';
  readonly item: Accessory;
  count?: number;
  points?: number;
  material?: string;
  together?: boolean;
  each?: boolean;
  targets?: readonly Reference[];
}

export interface ArmorPhrase {
  readonly kind: 'armor';
  types?: readonly ArmorType[];
  sloped?: boolean;
  composite?: boolean;
  total?: number;
  sides?: readonly ArmorLocation[] | 'all' | 'rest';
  /** The sides that the figures after it are for, as in "Armor (F/R/L/B/T/U):". */
  order?: readonly ArmorLocation[];
  /** On a body without halves: "FR" is then the front, and "FL" nothing. */
  shortSides?: readonly ArmorLocation[];
  /** One for each layer, or with no sides, one for each side. */
  figures?: readonly number[];
  /** A scanner's letter stood for a digit. */
  misscanned?: boolean;
}

export interface FigurePhrase {
  readonly kind: 'figure';
  /** `other` is what we do not compare, such as a range. `bare` has neither label nor unit. An `aside` qualifies the figure before. */
  readonly field: Mismatch['field'] | 'other' | 'bare' | 'aside';
  readonly value: number;
  readonly labelled: boolean;
  /** It holds only with cargo, or in some other state than the usual one. */
  readonly conditional?: boolean;
  /** Parts that its qualifiers speak of, as in "+20 w/Overdrive". */
  readonly supposes?: readonly Reference[];
  /** Another price follows in brackets, for a vehicle that is not this one. */
  readonly hasAlternative?: boolean;
}

/** A label's subject, which the phrases after it need not name. */
export type LabelSubject =
  | 'list'
  | 'chassis'
  | 'suspension'
  | 'plant'
  | 'tank'
  | 'tires'
  | 'guards'
  | 'hubs'
  | 'crew'
  | 'gear'
  | 'skills'
  | 'ammo'
  | 'shell'
  | 'armor'
  | 'cargo'
  | 'options';

export interface BodyPhrase {
  readonly kind: 'body';
  /** All that go by this name: a "15' van" is a trailer or a carrier. */
  readonly bodies: readonly Body[];
  readonly bodywork: readonly string[];
}

export type Setting = Partial<
  Pick<Design, 'weighGear' | 'disputedFigures' | 'reservedCargo'> &
    Pick<Unit, 'layout' | 'driverSide'> & { division: number; fifthWheel: true; sixWheels: true }
>;

/** What can be said to be absent. */
export type Absent =
  Reference | { readonly to: 'armor' | 'kingpin' | 'link' | 'shell' | 'guard' | 'hub' | 'unit' | 'extras' };

export type Phrase =
  | WeaponPhrase
  | PersonPhrase
  | FittingPhrase
  | LoadPhrase
  | TiresPhrase
  | WheelArmorPhrase
  | ShellPhrase
  | ArmorPhrase
  | FigurePhrase
  | BodyPhrase
  | { readonly kind: 'lead-body' }
  | { readonly kind: 'unit-label'; readonly noun: 'sidecar' | 'trailer' | 'carrier' | 'lead' }
  | { readonly kind: 'chassis'; readonly grade?: string; readonly sixWheels: boolean }
  | { readonly kind: 'suspension'; readonly grade: string; readonly active: boolean }
  | {
      readonly kind: 'plant';
      readonly plant: Plant;
      readonly burns: boolean;
      readonly forCars: boolean;
      readonly mods: readonly Accessory[];
    }
  | { readonly kind: 'tank'; readonly type?: string; readonly gallons?: number }
  | { readonly kind: 'mount'; readonly mount: MountName; readonly count?: number }
  | { readonly kind: 'spot-label'; readonly spots: readonly WrittenSpot[] }
  | { readonly kind: 'details'; readonly details: WrittenDetails }
  | {
      readonly kind: 'link';
      readonly item: string;
      readonly count?: number;
      readonly another: boolean;
      readonly targets?: readonly Reference[];
    }
  | { readonly kind: 'skill'; readonly skill: Skill; readonly level: number; readonly certain: boolean }
  | { readonly kind: 'headcount'; readonly count: number }
  | { readonly kind: 'plating'; readonly points: number; readonly material?: string }
  | { readonly kind: 'custom'; readonly part: Omit<CustomPart, 'id'> }
  | { readonly kind: 'reference'; readonly reference: Reference }
  | { readonly kind: 'another'; readonly spots?: readonly WrittenSpot[] }
  | { readonly kind: 'absence'; readonly absent: readonly Absent[] }
  | { readonly kind: 'label'; readonly field: LabelSubject }
  | {
      readonly kind: 'capacity';
      readonly units: readonly ('weight' | 'spaces')[];
      readonly continues?: boolean;
      readonly value?: number;
    }
  | { readonly kind: 'setting'; readonly setting: Setting }
  | { readonly kind: 'unsettled'; readonly text: string };

export type PhraseOf<Kind extends Phrase['kind']> = Extract<Phrase, { kind: Kind }>;

/** Reads one kind of phrase at the cursor, and changes nothing but the cursor. */
export interface Production {
  /** It is tried only on a clause that has one of these, or under one of its fields. With neither, always. */
  readonly needs?: readonly Lexicon<unknown>[];
  readonly fields?: readonly LabelSubject[];
  read(cursor: Cursor, field: LabelSubject | undefined): Phrase | undefined | false;
}
