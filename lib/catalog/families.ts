import { BACK_AXLE, endOf, FRONT_AXLE, TRAILER_WHEELS, type WheelPosition } from './wheel-positions';
import { FACINGS, type Body, type Facing, type Family, type FamilyTraits, type Side, type TireSize } from './types';

const FOUR_WHEELS = [...FRONT_AXLE, ...BACK_AXLE];

const car: FamilyTraits = {
  name: 'Car',
  facings: FACINGS,
  weaponFacings: FACINGS,
  wheelLayouts: [FOUR_WHEELS, [...FOUR_WHEELS, 'back-left-inner', 'back-right-inner']],
  runningGear: 'car',
  choosesChassis: true,
  oneThirdRule: true,
  cornerSpaces: 2,
  tireSize: 'car',
  passenger: { spaces: 1, weight: 150 },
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
  cornerSpaces: 0,
  tireSize: 'cycle',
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

const TEN_WHEELS = [...FRONT_AXLE, ...TRAILER_WHEELS[8]];

const truck: FamilyTraits = {
  ...car,
  tags: ['oversized', 'truck'],
  wheelLayouts: [TEN_WHEELS],
  runningGear: 'fixed',
  tireSize: 'truck',
  frontGuardsCostHc: false,
};

const trailer: FamilyTraits = { ...truck, tags: ['oversized', 'trailer'], towed: true };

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
  'car-trailer': { ...trailer, name: 'Car trailer', wheelLayouts: [BACK_AXLE], tireSize: 'car' },
  'ten-wheeler': { ...truck, name: 'Ten-wheeler' },
  carrier: {
    ...truck,
    name: 'Carrier',
    tags: ['oversized'],
    wheelLayouts: [[]],
    attachesTo: 'ten-wheeler',
    choosesChassis: false,
  },
  tractor: { ...truck, name: 'Tractor', passenger: { spaces: 2, weight: 150 } },
  'semi-trailer': {
    ...trailer,
    name: 'Semi-trailer',
    // With front wheels it is a full trailer.
    wheelLayouts: [TRAILER_WHEELS[8], TEN_WHEELS, [...TEN_WHEELS, 'front-left-inner', 'front-right-inner']],
    choosesChassis: false,
    passenger: { spaces: 2, weight: 150 },
  },
  // A bus passenger's weight includes 50 lb of luggage.
  bus: { ...truck, name: 'Bus', passenger: { spaces: 2, weight: 200 } },
};

const traitsByBody = new Map<Body, FamilyTraits>();

/** A body's family's traits, with its own differences. */
export function traitsOfBody(body: Body): FamilyTraits {
  if (!body.traits) return families[body.family];
  const traits = traitsByBody.get(body) ?? { ...families[body.family], ...body.traits };
  traitsByBody.set(body, traits);
  return traits;
}

export function tireSizeAt(body: Body, position: WheelPosition): TireSize {
  return body.cycleTiresFront && endOf(position) === 'front' ? 'cycle' : traitsOfBody(body).tireSize;
}

/** The facings that a side counts against: one, or both of a corner's. */
export function facingsOf(side: Side): Facing[] {
  return side.split('-') as Facing[];
}

export function sideName(side: Side | WheelPosition): string {
  return side.replaceAll('-', ' ');
}
