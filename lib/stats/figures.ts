import { accessories } from '@/lib/catalog';
import { bodyOf, isTowed, layerPoints, leadUnit, traitsOf } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { maxLoad, spacesLeft } from './body';
import { exact, inexact, roundTotal } from './exact';
import { handlingOf } from './handling';
import { ledgerOf } from './ledger';
import { loadingOf, withCarrierOnCab } from './loading';
import { driveOf, performanceAt, powerAt } from './power';
import type { Figures, UnitFigures } from './types';

export type * from './types';

/** A third of the spaces, rounded down, with or without the cargo area. */
export function oneThird(design: Design, unit: Unit, withCargo: boolean): number {
  const { spaces, cargoSpaces } = bodyOf(unit);
  return Math.floor((spacesLeft(design, unit, spaces) + (withCargo ? spacesLeft(design, unit, cargoSpaces) : 0)) / 3);
}

function unitFigures(design: Design, unit: Unit, index: number, ruleset: Ruleset): UnitFigures {
  const ledger = ledgerOf(design, unit, index, ruleset);
  let [exactCost, exactWeight, fixed, loose] = [0, 0, 0, 0];
  for (const line of ledger) {
    exactCost += line.cost;
    exactWeight += line.weight;
    if (line.cargo) loose += line.spaces;
    else fixed += line.spaces;
  }
  const [cost, weight] = [roundTotal(exactCost), roundTotal(exactWeight)];
  const rounding = { cost: exact(cost) - exactCost, weight: exact(weight) - exactWeight };
  if (rounding.cost !== 0 || rounding.weight !== 0) {
    const words = { label: () => 'Rounding', formula: () => 'to the nearest dollar and pound' };
    ledger.push({
      section: 'rounding',
      ...words,
      ...rounding,
      path: ['units', index],
      item: null,
      spaces: 0,
      cargo: false,
    });
  }

  const body = bodyOf(unit);
  const cargoSpaces = unit.fittings.reduce(
    (sum, { item, count }) => sum + (accessories.get(item).addsCargoSpaces ?? 0) * count,
    spacesLeft(design, unit, body.cargoSpaces),
  );
  const inCargo = Math.min(loose, exact(cargoSpaces));
  return {
    ledger,
    cost,
    weight,
    load: weight,
    maxWeight: maxLoad(unit),
    spaces: spacesLeft(design, unit, body.spaces),
    spacesUsed: inexact(fixed + loose - inCargo),
    cargoSpaces,
    cargoSpacesUsed: inexact(inCargo),
    sideLimit:
      body.sideLimit ?? (traitsOf(unit).oneThirdRule ? oneThird(design, unit, ruleset.cargoCountsForSides) : null),
    armorPoints: layerPoints(unit, 'plastic') + layerPoints(unit, 'metal'),
  };
}

export function figuresOf(design: Design, ruleset: Ruleset): Figures {
  const units = withCarrierOnCab(
    design,
    design.units.map((unit, index) => unitFigures(design, unit, index, ruleset)),
  );
  const total = (of: (unit: UnitFigures) => number): number => units.reduce((sum, unit) => sum + of(unit), 0);
  const weight = total((unit) => unit.weight);
  const drive = driveOf(design);
  const power = powerAt(drive, weight);
  const { towing, cargoWeight } = loadingOf(design, units, drive);
  const unlimited = design.units.some((unit) => bodyOf(unit).family === 'semi-trailer');
  return {
    units,
    cost: total((unit) => unit.cost),
    weight,
    maxWeight: unlimited ? null : total((unit) => unit.maxWeight ?? 0),
    powered: !isTowed(leadUnit(design)),
    towing,
    spaces: total((unit) => unit.spaces),
    spacesUsed: total((unit) => unit.spacesUsed),
    armorPoints: total((unit) => unit.armorPoints),
    power,
    handling: handlingOf(design, weight, ruleset),
    cargo: {
      weight: cargoWeight,
      spaces: total((unit) => Math.max(0, unit.spaces - unit.spacesUsed) + unit.cargoSpaces - unit.cargoSpacesUsed),
      loaded: performanceAt(drive, weight + cargoWeight),
    },
  };
}
