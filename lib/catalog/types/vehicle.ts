/** Bodies, running gear, plants and armor. */
import type { VehicleTarget } from '../combat-types';
import type { WheelPosition } from '../wheel-positions';
import type { BodyRestriction, Item } from './item';
import type { Facing } from './sides';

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

export type BodyShape =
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
  readonly shape: BodyShape;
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
  readonly noSidecar?: true;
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
  readonly noLowGear?: true;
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
  readonly refusesOnTrucks?: readonly string[];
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
  /** In place of `costAdd`, on a tire that has this other modification. */
  readonly costAddOver?: { readonly mod: string; readonly cost: number };
  readonly hc?: { readonly label: string; readonly value: number };
  /** Which wheels must have it for `hc` to count, and on what ground. */
  readonly hcWhen?: 'all-on-road' | 'end-on-road' | 'all-off-road' | 'any';
  /** It goes round the finished tire: the tread gives no HC on the road, and a cycle's weighs as much as a car's. */
  readonly coversTread?: true;
  /** Taken off the top speed, in mph. */
  readonly speedLoss?: number;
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

export type TireSize = 'car' | 'cycle' | 'truck';

/** What all the bodies of one kind have in common. */
export interface FamilyTraits {
  readonly name: string;
  /** The broader name under which restrictions also admit it. */
  readonly countsAs?: Family;
  readonly facings: readonly Facing[];
  readonly weaponFacings: readonly Facing[];
  /** The sets of wheels that it can have, the usual one first. */
  readonly wheelLayouts: readonly (readonly WheelPosition[])[];
  /** Further names under which restrictions refer to it. */
  readonly tags?: readonly string[];
  /** Which suspension rates it pays. Trailers, trucks and buses have no choice of suspension. */
  readonly runningGear: 'car' | 'cycle' | 'fixed';
  readonly tireSize: TireSize;
  /** It has no plant or driver, and can be designed alone or hitched. */
  readonly towed?: true;
  readonly passenger: { readonly spaces: number; readonly weight: number };
  /** The family that it is attached to, if it cannot stand alone. */
  readonly attachesTo?: Family;
  readonly choosesChassis: boolean;
  readonly oneThirdRule: boolean;
  /** What each corner mount holds; 0 if it has none. */
  readonly cornerSpaces: number;
  /** Dischargers on each of the left, right, top and underbody. The front and back take one. */
  readonly dischargersPerSide: number;
  readonly frontGuardsCostHc: boolean;
  readonly offRoadPenalty: number;
  readonly drivingSkill: 'driver' | 'cyclist';
  /** The spaces that one shell of component armor takes. */
  readonly shellSpaces: number;
}
