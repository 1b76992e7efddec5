import { accessories, isPod, mounts, plants, type Accessory, type Plant } from '@/lib/catalog';
import { bodyOf, leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { accessoriesOn, effectOn, modsOnAny } from './effects';
import { roundSpeed } from './exact';
import type { Mode, Performance, Power } from './types';

/** Top speed is this × power ÷ (power + weight). */
export function speedConstant({ truck, fuel }: Plant): number {
  if (truck) return 200;
  return fuel === 'electric' ? 360 : 240;
}

const ELECTRIC_RANGE = 200;
const POD_SPEED_PERCENT = -10;
const LEAST_ACCELERATION = 2.5;
const hasMode = ({ mode }: Accessory): boolean => mode !== undefined;
const WITH_MODES = accessories.all.filter(hasMode);

/** What moves the vehicle, apart from its weight. */
export interface Drive {
  readonly unit: Unit;
  readonly plant: Plant;
  readonly mods: readonly Accessory[];
  readonly powerFactors: number;
  /** The heaviest weight for each acceleration, quickest first. */
  readonly steps: readonly { readonly acceleration: number; readonly upTo: number }[];
  readonly speedPercent: number;
}

function sum(
  items: readonly Accessory[],
  key: 'powerPercent' | 'speedPercent' | 'accelerationBonus' | 'mpgChange',
): number {
  return items.reduce((total, item) => total + (item[key] ?? 0), 0);
}

function accelerationSteps(unit: Unit, plant: Plant, powerFactors: number, bonus: number): Drive['steps'] {
  if (plant.truck) return [{ acceleration: 2.5, upTo: powerFactors }];
  const gear = effectOn(unit, 'lowGear');
  if (gear) return [{ acceleration: gear.acceleration, upTo: gear.poundsPerPowerFactor * powerFactors }];
  const steps = [
    { acceleration: 15 + bonus, upTo: powerFactors },
    { acceleration: 10 + bonus, upTo: 2 * powerFactors },
    { acceleration: 5 + bonus, upTo: 3 * powerFactors },
  ];
  return bodyOf(unit).dragRacer ? [{ acceleration: 20 + bonus, upTo: powerFactors / 2 }, ...steps] : steps;
}

export function driveOf(design: Design): Drive | null {
  const unit = leadUnit(design);
  if (!unit.plant) return null;
  const plant = plants.get(unit.plant.item);
  const mods = accessoriesOn(unit.plant).filter(({ fuel }) => fuel === plant.fuel);
  const powerFactors = Math.max(0, (plant.powerFactors * (100 + sum(mods, 'powerPercent'))) / 100);
  const hasPods = design.units.some((each) => each.mounts.some(({ item }) => isPod(mounts.get(item))));
  const bodywork = accessoriesOn(unit);
  return {
    unit,
    plant,
    mods,
    powerFactors,
    steps: accelerationSteps(unit, plant, powerFactors, sum(mods, 'accelerationBonus')),
    speedPercent: 100 + sum(bodywork, 'speedPercent') + (hasPods ? POD_SPEED_PERCENT : 0),
  };
}

function topSpeed({ unit, plant, powerFactors, speedPercent }: Drive, weight: number, factor = 1): number {
  const mph = (speedConstant(plant) * powerFactors * speedPercent * factor) / (100 * (powerFactors + weight));
  const loss = modsOnAny(unit.wheels).reduce((total, { speedLoss = 0 }) => total + speedLoss, 0);
  return Math.max(0, roundSpeed(mph) - loss);
}

export function performanceAt(drive: Drive | null, weight: number): Performance {
  const step = drive?.steps.find(({ upTo }) => weight <= upTo);
  return drive && step
    ? { acceleration: step.acceleration, topSpeed: topSpeed(drive, weight) }
    : { acceleration: 0, topSpeed: 0 };
}

/** The plant's modes and then the vehicle's, each once and in the catalog's order. */
function modesOf(drive: Drive, weight: number, usual: Performance): Mode[] {
  const [ofPlant, ofVehicle] = [drive.mods, accessoriesOn(drive.unit)];
  if (!ofPlant.some(hasMode) && !ofVehicle.some(hasMode)) return [];
  const fitted = [ofPlant, ofVehicle].flatMap((own) => WITH_MODES.filter((item) => own.includes(item)));
  const modes = new Map(fitted.flatMap(({ mode }) => (mode ? [[mode.name, mode] as const] : [])));
  return [...modes.values()].map(
    ({ name, accelerationFactor = 1, accelerationAdd = 0, speedFactor, speedAdd = 0 }) => ({
      name,
      acceleration: Math.max(LEAST_ACCELERATION, usual.acceleration * accelerationFactor + accelerationAdd),
      topSpeed: topSpeed(drive, weight, speedFactor) + speedAdd,
    }),
  );
}

export function mpgOf({ unit, plant, mods }: Drive): number | null {
  if (plant.mpg === undefined) return null;
  const mpg = Math.max(0, plant.mpg + sum(mods, 'mpgChange'));
  const percent = effectOn(unit, 'mpgPercent');
  return percent ? Math.floor((mpg * (100 + percent)) / 100) : mpg;
}

export function rangeOf(drive: Drive | null): number {
  if (!drive) return 0;
  const mpg = mpgOf(drive);
  return mpg === null ? ELECTRIC_RANGE : mpg * (drive.unit.tank?.gallons ?? 0);
}

/** The most that the plant moves at all. */
export function mostMoved(drive: Drive | null): number {
  return Math.floor(drive?.steps.at(-1)?.upTo ?? 0);
}

export function powerAt(drive: Drive | null, weight: number): Power {
  const performance = performanceAt(drive, weight);
  const moves = drive !== null && performance.acceleration > 0;
  return {
    acceleration: performance.acceleration,
    topSpeed: performance.topSpeed,
    powerFactors: drive?.powerFactors ?? 0,
    maxWeight: mostMoved(drive),
    weightBeforeSlower: Math.floor((drive?.steps.find(({ upTo }) => weight <= upTo)?.upTo ?? weight) - weight),
    modes: moves ? modesOf(drive, weight, performance) : [],
    range: rangeOf(drive),
    mpg: drive && mpgOf(drive),
    powerUnits: drive?.plant.powerUnits ?? null,
  };
}

export function plantDp(unit: Unit): number {
  if (!unit.plant) return 0;
  const { dp } = plants.get(unit.plant.item);
  return dp + Math.ceil((dp * (effectOn(unit.plant, 'plantDpPercent') ?? 0)) / 100);
}
