import type { AccessoryEffects, CounterKind, VehicleTarget, WeaponEffects } from './combat-types';

import type { FamilyTraits } from './families';

/** The books, oldest first. Each admits the equipment of those before it. */
export const TIERS = ['classic', 'compendium', 'catalog', 'pyramid'] as const;
export type Tier = (typeof TIERS)[number];

/** How far a row's cost, weight and size can be trusted. */
export type Certainty = 'official' | 'corroborated' | 'single-source';

/** A page of Car Wars Classic, or another source by its key in `citations.ts`. */
export type Citation = number | 'garage' | 'lindmark' | 'heusser' | 'odq' | 'iada' | 'designs' | 'stretton' | 'avro';

/** What every catalog row has. Costs are in dollars and weights in pounds throughout. */
export interface Item {
  readonly id: string;
  readonly name: string;
  /** The customary abbreviation, if there is one. */
  readonly abbr?: string;
  readonly aliases?: readonly string[];
  readonly tier: Tier;
  /** A house-rule pack that must be on as well. */
  readonly pack?: 'advanced-maneuvering';
  readonly military?: true;
  /** Combat Garage's figures, where the sources disagree and nothing settles it. A design may opt for them. */
  readonly disputed?: { readonly cost?: number; readonly weight?: number };
  readonly certainty: Certainty;
  readonly sources: readonly Citation[];
}

/** A restriction to some bodies, by body id, family or tag. */
export interface BodyRestriction {
  readonly fits?: readonly string[];
  readonly notOn?: readonly string[];
}

export const FACINGS = ['front', 'right', 'left', 'back', 'top', 'underbody'] as const;
export type Facing = (typeof FACINGS)[number];

export const CORNERS = ['front-left', 'front-right', 'back-left', 'back-right'] as const;
export type Corner = (typeof CORNERS)[number];

export const SIDES = [...FACINGS, ...CORNERS] as const;
export type Side = Facing | Corner;

export function isCorner(side: Side): side is Corner {
  return CORNERS.some((corner) => corner === side);
}

/** On a long body, the left, right, top and underbody each have a front and a back half. */
export const HALVES = ['front', 'back'] as const;
export type Half = (typeof HALVES)[number];

export type Family =
  | 'car'
  | 'race-car'
  | 'cycle'
  | 'sidecar'
  | 'trike'
  | 'reversed-trike'
  | 'car-trailer'
  | 'ten-wheeler'
  | 'carrier'
  | 'tractor'
  | 'semi-trailer'
  | 'bus';

export type Shape =
  | 'small-car'
  | 'saloon'
  | 'wagon'
  | 'pickup'
  | 'van'
  | 'racer'
  | 'dragster'
  | 'cycle'
  | 'sidecar'
  | 'trike'
  | 'reversed-trike'
  | 'cabover'
  | 'longnose'
  | 'bus'
  | 'box'
  | 'flatbed'
  | 'tanker'
  | 'dumper';

export interface Body extends Item {
  readonly family: Family;
  readonly shape: Shape;
  /** How hard it is to hit, where that is not as a car. */
  readonly asTarget?: VehicleTarget;
  /** Further names under which restrictions refer to this body. */
  readonly tags?: readonly string[];
  readonly cost: number;
  readonly weight: number;
  /** Null for a carrier, which counts against its cab, and for a semi-trailer. */
  readonly maxLoad: number | null;
  readonly spaces: number;
  readonly cargoSpaces: number;
  readonly armorCost: number;
  readonly armorWeight: number;
  /** Where it differs from the rest of its family. */
  readonly traits?: Partial<FamilyTraits>;
  /** It is long, with ten facings. */
  readonly halves?: true;
  /** Its six facings are those of a small box, with rates of its own. The body's rates are for the bed. */
  readonly flatbed?: { readonly beds: number; readonly boxCost: number; readonly boxWeight: number };
  /** A fixed limit on each side's weapon spaces, in place of a third. */
  readonly sideLimit?: number;
  /** A limit on all its weapons together. */
  readonly maxWeaponSpaces?: number;
  readonly tongueDp?: number;
  /** The largest mount of each kind, in spaces held. Absent: none fits. */
  readonly maxTurretClassic?: number;
  readonly maxTurret?: number;
  readonly maxPod?: number;
  readonly maxPlatform?: number;
  /** The size of a turret that the body's price and weight include. */
  readonly includedTurret?: number;
  /** The HC of a racing body's own suspension. */
  readonly racingHc?: number;
  /** Added to the suspension's HC: always, or only above a weight. */
  readonly hcChange?: { readonly by: number; readonly above?: number };
  readonly sixWheels?: 'never' | 'with-extra-heavy';
  readonly maxCrew?: number;
  readonly noWheelguards?: true;
  readonly rearSlicksOnly?: true;
  readonly cycleTiresFront?: true;
  readonly maxFrontSpaces?: number;
  /** Reaches acceleration 20 with power factors of twice its weight. */
  readonly dragRacer?: true;
}

export interface Chassis extends Item {
  readonly loadFactor: number;
  /** It multiplies the points of a trailer's tongue. */
  readonly tongueFactor: number;
  /** Added cost, as a share of the body's. */
  readonly costShare: number;
}

export interface SuspensionRate {
  readonly costShare: number;
  readonly hc: number;
}

export interface Suspension extends Item {
  readonly car: SuspensionRate;
  readonly cycle: SuspensionRate;
  readonly offRoad?: true;
  readonly freeAirfoils?: true;
}

export type Fuel = 'electric' | 'gas';

export interface Plant extends Item, BodyRestriction {
  readonly fuel: Fuel;
  readonly cost: number;
  readonly weight: number;
  readonly spaces: number;
  readonly dp: number;
  /** A truck plant is rated by the pounds that it moves, which stand in `powerFactors`. */
  readonly truck?: true;
  readonly powerFactors: number;
  readonly powerUnits?: number;
  readonly mpg?: number;
  readonly cid?: number;
}

export interface Tank extends Item {
  readonly costPerGallon: number;
  readonly weightPerGallon: number;
  readonly dp: number;
}

export interface Tire extends Item {
  readonly cost: number;
  readonly weight: number;
  readonly dp: number;
  /** In truck size, where that is not twice a car's. */
  readonly truckDp?: number;
  /** It takes half damage from spikes. */
  readonly resistsSpikes?: true;
  readonly resistsRoughGround?: true;
  /** Modifications that this tire cannot take. */
  readonly refuses?: readonly string[];
}

/** Applied in `step` order, each as value × factor + addition. Two of one step exclude each other. */
export interface TireMod extends Item {
  readonly step: number;
  readonly costFactor?: number;
  readonly costAdd?: number;
  readonly weightFactor?: number;
  readonly weightAdd?: number;
  readonly dpFactor?: number;
  readonly dpAdd?: number;
  readonly refuses?: readonly string[];
}

export type ArmorLayer = 'plastic' | 'metal';

export interface ArmorType extends Item {
  readonly layer: ArmorLayer;
  readonly costFactor: number;
  readonly weightFactor: number;
  readonly fireproof?: true;
  readonly reflective?: true;
}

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
  readonly tags?: readonly WeaponTag[];
}

/** One kind of shot. Its id is `weapon/kind`. */
export interface Ammo extends Item {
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

/** Where an accessory is fitted. Links, wheels and shells have places of their own in a design. */
export type Host = 'unit' | 'plant' | 'crew' | 'weapon' | 'mount' | 'link' | 'wheel' | 'shell';

/** Where in a unit an accessory sits. */
export type Place = Facing | 'flanks' | 'cockpit' | 'engine-bay' | 'cargo' | 'frame';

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
  readonly place?: Place;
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
  /** It is bought for another catalog item: a hand weapon, or a vehicular one. */
  readonly boughtFor?: 'hand-weapon' | 'weapon';
  /** A host takes one accessory of a group. */
  readonly group?: string;
  readonly refuses?: readonly string[];
  /** Each inner list is a need that any one of its accessories meets. */
  readonly needs?: readonly (readonly string[])[];
  readonly fuel?: Fuel;
  readonly onWeapons?: readonly (WeaponCategory | WeaponTag)[];
  readonly onMounts?: readonly MountKind[];
  /** It may ride in cargo space. */
  readonly cargo?: true;
  readonly addsCargoSpaces?: number;
  /** It sits on the roof, where a turret would. */
  readonly takesRoof?: true;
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
  readonly toHitBonus?: number;
  readonly aadaBanned?: 'yes' | 'conditional';
  /** Grenade equivalents. Only personal gear has them, and it weighs only under the optional rule. */
  readonly ge?: number;
  /** The change to how many grenade equivalents its wearer can carry. */
  readonly carryChange?: number;
  readonly handWeapon?: HandWeapon;
}
