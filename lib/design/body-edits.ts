/** Changes of body and of units as a designer means them: with whatever the new kind of vehicle cannot do without. */
import {
  accessories,
  armorLocationsOf,
  bodyIs,
  facingOfLocation,
  FACINGS,
  fitsBody,
  FURTHER_LOCATIONS,
  isBed,
  plants,
  type Body,
} from '@/lib/catalog';
import { addCrew, addUnit, dropLooseEnds, setBody, setPlant, setWheelCount } from './edits';
import { bodyOf, isTowed, layerPoints, leadUnit } from './queries';
import type { Design, Unit } from './shape';

const USUAL_CARRIER = '15-van-carrier';
const USUAL_PLANT = 'large-power-plant';
/** Power factors to a pound, for an acceleration of 10 (Classic p. 51). */
const BRISK = 0.5;
const FULL_TRAILER_WHEELS = 10;

export function isHeavy(body: Body): boolean {
  return bodyIs(body, 'oversized');
}

/** A side that splits in two has its armor on both halves. Locations that the new body lacks go. */
function carryArmorOver(unit: Unit, old: Body): void {
  const { points } = unit.armor;
  const [had, has] = [armorLocationsOf(old), armorLocationsOf(bodyOf(unit))];
  for (const facing of FACINGS) if (!has.includes(facing)) points[facing] = { plastic: 0, metal: 0 };
  for (const location of FURTHER_LOCATIONS) {
    if (!has.includes(location)) delete points[location];
    else if (!had.includes(location) && !isBed(location))
      points[location] ??= { ...points[facingOfLocation(location)] };
  }
}

/** Keeps a plant that fits. A truck gets the smallest of the same fuel that moves its whole load, and a cycle one that moves it briskly. */
function fitPlant(draft: Design, unit: Unit): void {
  const body = bodyOf(unit);
  const old = unit.plant && plants.get(unit.plant.item);
  if (old && fitsBody(old, body)) return;
  const fitting = plants.all.filter((plant) => fitsBody(plant, body));
  const enough =
    fitting.find(({ id }) => id === USUAL_PLANT) ??
    fitting.find(
      ({ truck, fuel, powerFactors }) =>
        fuel === (old?.fuel ?? 'electric') && powerFactors >= (body.maxLoad ?? 0) * (truck ? 1 : BRISK),
    );
  const plant = enough ?? fitting[0];
  if (plant) setPlant(draft, unit, plant.id);
}

function isBareCarrier(unit: Unit): boolean {
  const { crew, mounts, weapons, fittings, customParts } = unit;
  const parts = [crew, mounts, weapons, fittings, customParts].flat().length;
  return bodyOf(unit).family === 'carrier' && parts + layerPoints(unit, 'plastic') + layerPoints(unit, 'metal') === 0;
}

function refit(draft: Design, unit: Unit): void {
  const { family } = bodyOf(unit);
  setWheelCount(unit, 0);
  if (family !== 'semi-trailer')
    unit.fittings = unit.fittings.filter(({ item }) => accessories.get(item).group !== 'kingpin');
  if (unit !== leadUnit(draft)) return;
  if (isTowed(unit)) {
    unit.plant = unit.tank = null;
    unit.crew = unit.crew.filter(({ role }) => role !== 'driver');
  } else {
    fitPlant(draft, unit);
    if (!unit.crew.some(({ role }) => role === 'driver')) addCrew(draft, unit, 'driver');
    if (unit.chassis === 'light' && bodyIs(bodyOf(unit), 'truck')) unit.chassis = 'standard';
  }
  if (family !== 'ten-wheeler') draft.units = draft.units.filter((other) => other === unit || !isBareCarrier(other));
  else if (!draft.units.some((other) => bodyOf(other).family === 'carrier')) addUnit(draft, USUAL_CARRIER);
  dropLooseEnds(draft);
}

/** Weapons, gunners and accessories stay, for the rules to report if they no longer fit. */
export function changeBody(draft: Design, unit: Unit, bodyId: string): void {
  const old = bodyOf(unit);
  setBody(draft, unit, bodyId);
  const body = bodyOf(unit);
  carryArmorOver(unit, old);
  if (old.family === body.family) return;
  if ([old, body].some(isHeavy)) refit(draft, unit);
  else if (unit.plant && !isTowed(unit)) fitPlant(draft, unit);
}

/** With no fifth wheel to rest on, a semi-trailer gets front wheels. */
export function attachUnit(draft: Design, bodyId: string): void {
  const unit = addUnit(draft, bodyId);
  if (bodyOf(unit).family === 'semi-trailer' && bodyOf(leadUnit(draft)).family !== 'tractor')
    setWheelCount(unit, FULL_TRAILER_WHEELS);
}
