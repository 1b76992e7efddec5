import { bodyIs, chassisTypes, plants, suspensions, tanks } from '@/lib/catalog';
import { bodyOf, countOf, hasKingpin, isTowed, traitsOf } from '@/lib/design/queries';
import { COMPARTMENTS, type Fitting, type Unit } from '@/lib/design/schema';
import { fittingTexts } from './fittings';
import { grade, spoken, withList } from './words';

const SIZE_CLASS = /\b(cycle|trike|truck)\b/i;

/** The frame and streamlining are written with the body, and sloping with the armor. */
export function splitFittings(unit: Unit): { body: Fitting[]; others: Fitting[] } {
  const isBody = ({ item }: Fitting): boolean => item === 'carbon-aluminum-frame' || item === 'streamlining';
  const sloping = countOf(unit, 'sloped-armor') === 1 ? 'sloped-armor' : '';
  return {
    body: unit.fittings.filter(isBody),
    others: unit.fittings.filter((fitting) => !isBody(fitting) && fitting.item !== sloping),
  };
}

function plantText(unit: Unit, { item, fittings }: NonNullable<Unit['plant']>): string {
  const plant = plants.get(item);
  // On a cycle or a truck, a plain "large power plant" would be read as one of its own.
  const mistakable =
    plant.fuel === 'electric' &&
    (traitsOf(unit).runningGear === 'cycle' || bodyIs(bodyOf(unit), 'truck')) &&
    !SIZE_CLASS.test(plant.name);
  const name = spoken(plant.name).replace('power plant', mistakable ? 'car power plant' : '$&');
  return withList(name, fittingTexts(unit, fittings));
}

export function bodyClauses(unit: Unit, bodywork: readonly Fitting[], lead: boolean): string[] {
  const { plant, tank } = unit;
  return [
    withList((!lead && isTowed(unit) ? 'towing ' : '') + spoken(bodyOf(unit).name), fittingTexts(unit, bodywork)),
    (traitsOf(unit).choosesChassis || unit.chassis !== 'standard') &&
      `${grade(chassisTypes.get(unit.chassis))} chassis`,
    (traitsOf(unit).runningGear !== 'fixed' || unit.suspension !== 'light') &&
      `${grade(suspensions.get(unit.suspension))} suspension`,
    bodyOf(unit).family === 'semi-trailer' && !hasKingpin(unit) && 'no kingpin',
    plant ? plantText(unit, plant) : lead && !isTowed(unit) && 'no power plant',
    tank && `${tank.gallons}-gal. ${spoken(tanks.get(tank.item).name)}`,
  ].filter((clause) => typeof clause === 'string');
}

export function layoutClauses({ layout, driverSide }: Unit): string[] {
  return [
    ...(layout.join() === COMPARTMENTS.join() ? [] : [`layout (${layout.join(', ')})`]),
    ...(driverSide === 'right' ? ['right-hand drive'] : []),
  ];
}
