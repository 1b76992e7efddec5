import { FACINGS, type Body, type Facing, type Family, type Side } from './types';

export const WHEEL_POSITIONS = [
  'front',
  'back',
  'side',
  'front-left',
  'front-right',
  'back-left',
  'back-right',
  'back-left-inner',
  'back-right-inner',
] as const;
export type WheelPosition = (typeof WHEEL_POSITIONS)[number];

/** What all the bodies of one kind have in common. */
export interface FamilyTraits {
  readonly name: string;
  /** The broader name under which restrictions also admit it. */
  readonly countsAs?: Family;
  readonly facings: readonly Facing[];
  readonly weaponFacings: readonly Facing[];
  /** The sets of wheels that it can have, the usual one first. */
  readonly wheelLayouts: readonly (readonly WheelPosition[])[];
  /** Which suspension rates and tire size it uses. */
  readonly runningGear: 'car' | 'cycle';
  /** The family that it is attached to, if it cannot stand alone. */
  readonly attachesTo?: Family;
  readonly choosesChassis: boolean;
  readonly oneThirdRule: boolean;
  readonly cornerMounts: boolean;
  /** Dischargers on each of the left, right, top and underbody. The front and back take one. */
  readonly dischargersPerSide: number;
  readonly frontGuardsCostHc: boolean;
  readonly offRoadPenalty: number;
  readonly drivingSkill: 'driver' | 'cyclist';
  /** The spaces that one shell of component armor takes. */
  readonly shellSpaces: number;
}

const FOUR_WHEELS = ['front-left', 'front-right', 'back-left', 'back-right'] as const;

const car: FamilyTraits = {
  name: 'Car',
  facings: FACINGS,
  weaponFacings: FACINGS,
  wheelLayouts: [FOUR_WHEELS, [...FOUR_WHEELS, 'back-left-inner', 'back-right-inner']],
  runningGear: 'car',
  choosesChassis: true,
  oneThirdRule: true,
  cornerMounts: true,
  dischargersPerSide: 2,
  frontGuardsCostHc: true,
  offRoadPenalty: -3,
  drivingSkill: 'driver',
  shellSpaces: 1,
};

const trike: FamilyTraits = {
  ...car,
  name: 'Trike',
  wheelLayouts: [['front', 'back-left', 'back-right']],
  runningGear: 'cycle',
  cornerMounts: false,
  frontGuardsCostHc: false,
  offRoadPenalty: -1,
  drivingSkill: 'cyclist',
};

const cycle: FamilyTraits = {
  ...trike,
  name: 'Cycle',
  facings: ['front', 'back'],
  weaponFacings: ['front', 'back'],
  wheelLayouts: [['front', 'back']],
  choosesChassis: false,
  oneThirdRule: false,
  dischargersPerSide: 1,
  offRoadPenalty: -2,
  shellSpaces: 0.5,
};

export const families: Readonly<Record<Family, FamilyTraits>> = {
  car,
  'race-car': { ...car, name: 'Race car', countsAs: 'car' },
  cycle,
  sidecar: {
    ...cycle,
    name: 'Sidecar',
    facings: FACINGS,
    weaponFacings: FACINGS,
    wheelLayouts: [['side']],
    attachesTo: 'cycle',
    shellSpaces: 1,
  },
  trike,
  'reversed-trike': {
    ...trike,
    name: 'Reversed trike',
    countsAs: 'trike',
    wheelLayouts: [['front-left', 'front-right', 'back']],
    frontGuardsCostHc: true,
    drivingSkill: 'driver',
  },
};

export function endOf(position: WheelPosition): 'front' | 'back' | 'side' {
  if (position.startsWith('front')) return 'front';
  return position.startsWith('back') ? 'back' : 'side';
}

/** A wheel that stands alone at its end takes a cycle's guard and hub. */
export function isLoneWheel(position: WheelPosition): boolean {
  return !position.includes('-');
}

export function takesCycleTire(body: Body, position: WheelPosition): boolean {
  return (
    families[body.family].runningGear === 'cycle' || (body.cycleTiresFront === true && endOf(position) === 'front')
  );
}

/** The facings that a side counts against: one, or both of a corner's. */
export function facingsOf(side: Side): Facing[] {
  return side.split('-') as Facing[];
}

export function sideName(side: Side | WheelPosition): string {
  return side.replaceAll('-', ' ');
}
