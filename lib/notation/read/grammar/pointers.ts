/** How a phrase counts, places and points at other parts. */
import type { Accessory, Corner, Facing, Half, MountKind, Weapon } from '@/lib/catalog';
import type { CrewRole } from '@/lib/design/schema';

/** "Back left" is a corner. "Left back" is half of a long body's side, and on any other body the same corner. */
export type WrittenSide = Facing | Corner | `${'left' | 'right' | 'top' | 'underbody'}-${Half}`;

export interface Quantity {
  count?: number;
  /** The count came in pairs, each of which may have its own link and side. */
  pairs?: number;
  determiner?: 'the' | 'all' | 'each' | 'another';
  /** The word was "both", which one part cannot answer to. */
  both?: boolean;
}

export interface MountName {
  readonly kind: MountKind;
  readonly popUp: boolean;
  readonly holds?: number;
  readonly universal: boolean;
  readonly empty: boolean;
  readonly sides: readonly WrittenSide[];
  readonly ordinal?: number;
}

/** Where some weapons are: on a side, or in a mount. */
export interface WrittenSpot {
  readonly side?: WrittenSide;
  readonly mount?: MountName;
  readonly count?: number;
  /** Those here are linked to each other. */
  readonly linked?: boolean;
}

export interface WeaponsReference extends Quantity {
  readonly to: 'weapons';
  readonly plural: boolean;
  readonly weapon?: Weapon;
  /** A category or tag, as in "all dropped weapons" or "the rockets". */
  readonly family?: string;
  readonly sides?: readonly WrittenSide[];
  readonly mountKind?: MountKind;
  readonly ordinal?: number;
}

export interface CrewReference {
  readonly to: 'crew';
  readonly role?: CrewRole;
  readonly ordinal?: number;
  readonly plural: boolean;
  readonly each: boolean;
  readonly both?: boolean;
}

/** Parts that are named again. "Them" is whatever was last spoken of, or so many of it. */
export type Reference =
  | WeaponsReference
  | CrewReference
  | { readonly to: 'plant' | 'tank' }
  | { readonly to: 'mount'; readonly kind: MountKind }
  | { readonly to: 'fitting'; readonly items: readonly Accessory[]; readonly name: string }
  | {
      readonly to: 'them';
      readonly count?: number;
      readonly others?: boolean;
      readonly each?: boolean;
      readonly every?: boolean;
      readonly both?: boolean;
    };
