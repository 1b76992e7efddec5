/** Makes a unit suit its body: out goes what the body has no place for, and in comes what it cannot do without. */
import {
  accessories,
  ARMOR_LOCATIONS,
  armorLocationsOf,
  facingOfLocation,
  FACINGS,
  fitsBody,
  isBed,
  plants,
  type Body,
  type Plant,
} from '@/lib/catalog';
import { addCrew, addFitting, addUnit, dropLooseEnds, setBody, setWheelCount, type Permit } from '../edits';
import { berthOf, bodyOf, isSidecar, isTowed, layersAt, leadUnit, needsFifthWheel, traitsOf } from '../queries';
import type { Design, Fitting, MountedWeapon, Unit } from '../shape';
import { setValueIn } from './moves';

export const USUAL_CARRIER = '15-van-carrier';
const USUAL_PLANT = 'large-power-plant';
/** Power factors to a pound, for an acceleration of 10 (Classic p. 51). */
const BRISK = 0.5;
const FULL_TRAILER_WHEELS = 10;

export interface Refit {
  readonly draft: Design;
  readonly unit: Unit;
  readonly may: Permit;
  /** The body that it had, unless every fault is being looked for. */
  readonly from?: Body;
  /** Whether a design's plant moves it. */
  readonly canMove: (design: Design) => boolean;
}

/** With no fifth wheel to rest on, a semi-trailer gets front wheels. */
export function fitSemiWheels(draft: Design, unit: Unit): void {
  const lead = leadUnit(draft);
  setWheelCount(unit, unit === lead || bodyOf(lead).family === 'tractor' ? 0 : FULL_TRAILER_WHEELS);
}

/** A side that splits in two has its armor on both halves. */
function fitArmor({ unit, may, from }: Refit): void {
  const has = armorLocationsOf(bodyOf(unit));
  const had = from ? armorLocationsOf(from) : [];
  for (const location of ARMOR_LOCATIONS) {
    const isFacing = FACINGS.some((facing) => facing === location);
    const layers = unit.armor.points[location];
    if (!has.includes(location)) {
      const isThere = isFacing ? !!layers && layers.plastic + layers.metal > 0 : !!layers;
      if (isThere && may(location)) setValueIn(unit, location, isFacing ? { plastic: 0, metal: 0 } : undefined);
    } else if (!layers && !had.includes(location) && !isBed(location) && may(`+${location}`)) {
      setValueIn(unit, location, { ...layersAt(unit, facingOfLocation(location)) });
    }
  }
}

/** A car gets the usual plant. Otherwise the smallest that is brisk at full load, or a truck's that moves it. */
function plantsToTry(body: Body, fuel: Plant['fuel']): Plant[] {
  const suited = plants.all.filter((plant) => fitsBody(plant, body) && plant.fuel === fuel);
  const enough = suited.findIndex(
    ({ truck, powerFactors }) => powerFactors >= (body.maxLoad ?? 0) * (truck ? 1 : BRISK),
  );
  const usual = suited.findIndex(({ id }) => id === USUAL_PLANT);
  // Where none is enough, -1 leaves the largest.
  return suited.slice(usual < 0 ? enough : usual);
}

function fitPower({ draft, unit, may, from, canMove }: Refit): void {
  const body = bodyOf(unit);
  const own = unit.plant && plants.get(unit.plant.item);
  if (isTowed(unit)) {
    if ((own || unit.tank) && may('power')) unit.plant = unit.tank = null;
    return;
  }
  const fits = !!own && fitsBody(own, body);
  if (fits && (from?.family === body.family || canMove(draft))) return;
  if (!may(fits ? 'weak plant' : own ? 'power' : '+power')) return;
  const fuel = own?.fuel ?? 'electric';
  const choices = plantsToTry(body, fuel).map(({ id }) => ({
    plant: { item: id, fittings: [] },
    tank: fuel === 'gas' ? unit.tank : null,
  }));
  const moving = choices.find((power) =>
    canMove({ ...draft, units: [{ ...unit, ...power }, ...draft.units.slice(1)] }),
  );
  if (moving || !fits) Object.assign(unit, moving ?? choices[0]);
}

function fitDriver({ draft, unit, may }: Refit): void {
  if (isTowed(unit)) unit.crew = unit.crew.filter(({ role }) => role !== 'driver' || !may('driver'));
  else if (!unit.crew.some(({ role }) => role === 'driver') && may('+driver')) addCrew(draft, unit, 'driver');
}

/** `fittings` are those that the unit had, since a cab's hitch has no place on it and is wanted on its carrier. */
function fitAttachments({ draft, unit, may }: Refit, fittings: readonly Fitting[]): void {
  const { family } = bodyOf(unit);
  const canStay = (other: Unit): boolean => [undefined, family].includes(traitsOf(other).attachesTo);
  const canTow = (other: Unit): boolean => !isTowed(unit) && (family === 'tractor' || !needsFifthWheel(other));
  const trailer = draft.units.find((other) => isTowed(other) && canTow(other));
  draft.units = draft.units.filter((other) => {
    if (other === unit) return true;
    if (isTowed(other)) return other === trailer || !may('trailer');
    return canStay(other) || !may(isSidecar(other) ? 'sidecar' : 'carrier');
  });
  const hasCarrier = draft.units.some((other) => berthOf(draft, other) === 'carrier');
  if (family !== 'ten-wheeler' || hasCarrier || !may('+carrier')) return;
  const carrier = addUnit(draft, USUAL_CARRIER);
  const hitch = fittings.find(({ item }) => accessories.get(item).tows);
  if (trailer && hitch && !unit.fittings.includes(hitch)) addFitting(carrier, hitch.item);
}

function fitEquipment({ unit, may }: Refit): void {
  const body = bodyOf(unit);
  const { facings, weaponFacings, cornerSpaces } = traitsOf(unit);
  unit.mounts = unit.mounts.filter(({ id, side }) => weaponFacings.includes(side) || !may(`mount ${id}`));
  const hasPlace = ({ mount, side }: MountedWeapon): boolean => {
    if (mount) return unit.mounts.some(({ id }) => id === mount);
    return side.includes('-') ? cornerSpaces > 0 : weaponFacings.some((facing) => facing === side);
  };
  unit.weapons = unit.weapons.filter((weapon) => hasPlace(weapon) || !may(`weapon ${weapon.id}`));
  const fits = ({ item, side }: Fitting): boolean => {
    const row = accessories.get(item);
    if (row.group === 'kingpin') return body.family === 'semi-trailer';
    // Jump jets go under a cycle, though it has no underbody.
    const needsSide = !(row.pricing?.by === 'formula' && row.pricing.formula === 'boosters');
    return fitsBody(row, body) && (!side || !needsSide || facings.includes(side));
  };
  unit.fittings = unit.fittings.filter((fitting) => fits(fitting) || !may(`${fitting.item} ${fitting.side ?? ''}`));
}

/** What is only too big or too heavy stays, for the rules to report with their fixes. */
export function refit(job: Refit, bodyId: string): void {
  const { draft, unit, may, from } = job;
  const { fittings } = unit;
  setBody(draft, unit, bodyId, may);
  const { family } = bodyOf(unit);
  if (from && family === 'semi-trailer' && from.family !== family) fitSemiWheels(draft, unit);
  fitArmor(job);
  fitEquipment(job);
  const isLead = unit === leadUnit(draft);
  if (isLead) {
    fitAttachments(job, fittings);
    fitDriver(job);
  }
  dropLooseEnds(draft);
  // Last, since the plant must move all the rest.
  if (isLead) fitPower(job);
  dropLooseEnds(draft);
}
