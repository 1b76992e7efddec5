import type { AccessoryEffects } from '../combat-types';
import type { BodyRestriction, Item } from './item';
import type { Facing } from './sides';
import type { Fuel } from './vehicle';
import type { MountKind, WeaponCategory, WeaponTag } from './weapons';

/** Where an accessory is fitted. Links, wheels and shells have places of their own in a design. */
export type Host = 'unit' | 'plant' | 'crew' | 'weapon' | 'mount' | 'link' | 'wheel' | 'shell';

/** Where in a unit an accessory sits. */
export type AccessoryPlace = Facing | 'flanks' | 'cockpit' | 'engine-bay' | 'cargo' | 'frame';

/** How an accessory's price follows from the vehicle. Without one it is a flat price for each. */
export type Pricing =
  | { readonly by: 'wheel' }
  /** As so many points of this body's armor. */
  | { readonly by: 'armor'; readonly costPoints: number; readonly weightPoints: number }
  /** Points of plating that the designer chooses, on top of any flat price. */
  | { readonly by: 'points'; readonly cost: number; readonly weight: number; readonly maxWeight?: number }
  /** A share of the body, plant or weapon that it modifies, on top of any flat price. */
  | { readonly by: 'share'; readonly cost?: number; readonly weight?: number; readonly perPowerFactor?: number }
  | { readonly by: 'formula'; readonly formula: PriceFormula };

export type PriceFormula =
  | 'ramplate'
  | 'roll-cage'
  | 'streamlining'
  | 'sloping'
  | 'transmission'
  | 'hardtop'
  | 'boosters'
  | 'concealment'
  | 'power-cells'
  | 'motion-compensator'
  | 'spare-tire'
  | 'hand-weapon-ammo'
  | 'tripod';

/** A gun that a person carries. Its catalog cost is unloaded. */
export interface HandWeapon {
  readonly toHit?: number;
  readonly damage?: string;
  readonly shots?: number;
  readonly costPerShot?: number;
}

/** A way of driving that can be switched on, as changes to the usual acceleration and top speed. */
export interface DriveMode {
  readonly name: string;
  readonly accelerationFactor?: number;
  readonly accelerationAdd?: number;
  readonly speedFactor?: number;
  readonly speedAdd?: number;
}

/** Anything fitted to something else: accessories, plant and weapon modifications, and personal gear. */
export interface Accessory extends Item, BodyRestriction, AccessoryEffects {
  readonly category: string;
  readonly hosts: readonly Host[];
  readonly cost: number;
  readonly weight: number;
  readonly spaces: number;
  readonly dp?: number;
  readonly pricing?: Pricing;
  /** The most that one host takes, on one side if it has sides. Absent: any number. */
  readonly max?: number;
  /** What its count counts, where that is not whole items. */
  readonly per?: string;
  /** It goes on one of these sides. */
  readonly sides?: readonly Facing[];
  /** Where it sits, if it has no `sides`. Absent: on top if it is visible, and otherwise inside. */
  readonly place?: AccessoryPlace;
  /** It is not a part of its own: a finish, or a magazine whose point is among its weapon's. */
  readonly placeless?: true;
  /** It spans the whole nose or tail, in this form. */
  readonly bumper?: 'plate' | 'spikes';
  /** Its armor type: the vehicle's own, any, or any metal. */
  readonly material?: 'own' | 'any' | 'metal';
  /** It serves some of the vehicle's weapons. */
  readonly servesWeapons?: true;
  /** It lets the firer pick among a weapon's kinds of shot. */
  readonly choosesShot?: true;
  /** It holds shots, so its weapon must be one that is loaded. */
  readonly feedsShots?: true;
  /** The accessory that does for every weapon what this does for one kind in one place. */
  readonly narrowFormOf?: string;
  /** It is bought for another catalog item: a hand weapon, or a vehicular one. */
  readonly boughtFor?: 'hand-weapon' | 'weapon';
  /** A host takes one accessory of a group. */
  readonly group?: string;
  readonly refuses?: readonly string[];
  /** Each inner list is a need that any one of its accessories meets. */
  readonly needs?: readonly (readonly string[])[];
  /** A cycle can have it only with a sidecar. */
  readonly needsSidecar?: true;
  /** Bodies whose front cannot take it. */
  readonly notOnFrontOf?: readonly string[];
  readonly fuel?: Fuel;
  /** The smallest engine that takes it. */
  readonly minCid?: number;
  /** It runs on more electricity than a gas engine gives. */
  readonly drawsPower?: true;
  readonly onWeapons?: readonly (WeaponCategory | WeaponTag)[];
  readonly onMounts?: readonly MountKind[];
  /** It may ride in cargo space. */
  readonly cargo?: true;
  readonly addsCargoSpaces?: number;
  /** It sits on the roof, where a turret would. */
  readonly takesRoof?: true;
  readonly opensRoof?: 'hatch' | 'whole';
  /** Armor around its person covers it too. */
  readonly sharesShell?: true;
  /** Armor around the plant covers it too. */
  readonly besidePlant?: true;
  /** Opponents can see it. */
  readonly visible?: true;
  readonly airfoil?: 'spoiler' | 'airdam';
  /** An extinguisher's chance in sixths, by the vehicle's fuel. */
  readonly douses?: Readonly<Record<'electric' | 'gas', number>>;
  readonly damagePerDie?: number;
  /** The heaviest trailer that a hitch takes. */
  readonly tows?: number;
  /** The accessory that adds armor to this one. */
  readonly armoredBy?: string;
  /** How it is written before what it needs, as in "explosive heavy hitch". */
  readonly adjective?: string;
  readonly powerPercent?: number;
  readonly speedPercent?: number;
  readonly accelerationBonus?: number;
  readonly mpgChange?: number;
  readonly mpgPercent?: number;
  readonly plantDpPercent?: number;
  readonly mode?: DriveMode;
  /** The one acceleration that it leaves the vehicle, and the weight that can then be moved. */
  readonly lowGear?: { readonly acceleration: number; readonly poundsPerPowerFactor: number };
  /** Added to HC on the road. */
  readonly hcBonus?: number;
  /** It lifts the pair of wheelguards at its end, which then cost no HC. */
  readonly raisesGuards?: true;
  /** It multiplies the body's cost, for whatever is priced as a share of that. */
  readonly bodyCostFactor?: number;
  /** It takes a share of the body's spaces. */
  readonly narrowsBody?: true;
  readonly toHitBonus?: number;
  readonly aadaBanned?: 'yes' | 'conditional';
  /** Grenade equivalents. Only personal gear has them, and it weighs only under the optional rule. */
  readonly ge?: number;
  /** The change to how many grenade equivalents its wearer can carry. */
  readonly carryChange?: number;
  /** The pocket of a battle vest that holds it. */
  readonly pocket?: 'pistol' | 'clip' | 'knife';
  readonly handWeapon?: HandWeapon;
  /** A hand weapon whose spare ammunition is bulkier. */
  readonly largeClip?: true;
  /** Full loads of its hand weapon that are paid for, beyond its own price. */
  readonly loadsPaidFor?: number;
}
