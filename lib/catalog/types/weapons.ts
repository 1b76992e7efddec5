/** Weapons, their shots and their mounts. */
import type { CounterKind, WeaponEffects } from '../combat-types';
import type { Item } from './item';
import type { Facing } from './sides';

export type WeaponCategory =
  | 'small-bore'
  | 'large-bore'
  | 'rocket'
  | 'laser'
  | 'sonic'
  | 'flamethrower'
  | 'dropped gas'
  | 'dropped liquid'
  | 'dropped solid'
  | 'discharger';

export type WeaponTag =
  | 'machine-gun'
  | 'grenades'
  | 'auto-grenades'
  | 'mines'
  | 'spikes'
  | 'road-hazard'
  | 'single-rocket'
  | 'wire-guided'
  | 'targeting'
  | 'x-ray'
  | 'foam'
  | 'flaming-oil'
  /** Explodes in a burning vehicle, as flamethrowers, flaming oil and rockets all do. */
  | 'volatile'
  | 'bomb';

export interface Weapon extends Item, WeaponEffects {
  readonly category: WeaponCategory;
  readonly toHit?: number;
  /** Mines give tire damage, a slash, then underbody damage. */
  readonly damage?: string;
  /** What its damage can hurt, where that is less than a whole vehicle. */
  readonly harmsOnly?: 'tires-and-people' | 'people';
  /** `damage` is what people take, and a vehicle takes half. */
  readonly halfToVehicles?: true;
  readonly dp: number;
  /** Unloaded, unless the weapon is its own shot. */
  readonly cost: number;
  readonly weight: number;
  readonly spaces: number;
  /** One full load; 0 for a weapon that needs none. */
  readonly shots: number;
  /** The weapon is its own shot, so that its ammunition's price replaces its own. */
  readonly isShot?: true;
  /** Rockets released by one shot. */
  readonly salvo?: number;
  /** Shots that a space of rocket magazine holds. */
  readonly perMagazineSpace?: number;
  readonly effect?: 'area' | 'burst';
  readonly fireModifier?: number;
  readonly burnDuration?: number;
  readonly powerDrain?: number;
  readonly needsLongTrailer?: true;
  readonly tags?: readonly WeaponTag[];
}

/** One kind of shot. Its id is `weapon/kind`. */
export interface Ammo extends Item {
  readonly weapon: string;
  readonly kind: string;
  readonly cost: number;
  readonly weight: number;
  readonly damage?: string;
  readonly fireModifier?: number;
  readonly burnDuration?: number;
  /** Where its counter is not its weapon's usual one. Null if no source says what it does. */
  readonly leaves?: CounterKind | null;
  /** Cannot share a magazine with another kind. */
  readonly unmixable?: true;
}

/** A change to each shot of a load. */
export interface ShotMod extends Item {
  /** Weapon categories or tags that can take it; absent: any. */
  readonly onWeapons?: readonly (WeaponCategory | WeaponTag)[];
  readonly costFactor?: number;
  readonly costAdd?: number;
  readonly weightFactor?: number;
  readonly weightEach?: number;
  /** No source gives a price, so the designer enters one. */
  readonly userPriced?: true;
  readonly damagePerDie?: number;
  readonly aircraftOnly?: true;
  /** Other modifications, or kinds of ammunition, that it cannot go with. */
  readonly refuses?: readonly string[];
}

export type MountKind = 'turret' | 'cupola' | 'sponson' | 'pod' | 'rocket-pod' | 'rocket-platform' | 'pintle';

export interface Mount extends Item {
  readonly kind: MountKind;
  readonly popUp?: true;
  readonly cost: number;
  readonly weight: number;
  /** Taken from the body. */
  readonly spaces: number;
  /** What fits inside. */
  readonly holds: number;
  readonly sides: readonly Facing[];
}

export interface SpinalMount extends Item {
  readonly weapon: string;
  readonly cost: number;
  readonly spaces: number;
}
