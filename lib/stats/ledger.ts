import { accessories, mounts, plants, tanks } from '@/lib/catalog';
import { cleanName } from '@/lib/design/clean-text';
import { newFitting } from '@/lib/design/create';
import {
  bodyOf,
  has,
  isSidecar,
  leadUnit,
  mountOf,
  placeOf,
  roleName,
  SHARED_BODYWORK,
  traitsOf,
  type HasFittings,
} from '@/lib/design/queries';
import type { Design, Fitting, MountedWeapon, Path, Unit } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { priceArmor, priceBody, priceLinks } from './body';
import { exact } from './exact';
import { fittingName, fittingPrice } from './fittings';
import { dollars, pounds } from './format';
import { personSpaces, priceShell, tankSpaces } from './shells';
import type { LedgerLine, LedgerSection, Pricer } from './types';
import { isExternal, priceMount, priceWeapon } from './weapons';
import { priceWheels } from './wheels';

const PERSON_WEIGHT = 150;
const FUEL = { cost: 40, weight: 6 };

interface Placement {
  readonly weapon?: MountedWeapon;
  /** It takes a pod's spaces and none of the body's. */
  readonly outside?: boolean;
}

function priceFitting(pricer: Pricer, section: LedgerSection, fitting: Fitting, at: Path, placement?: Placement): void {
  const item = accessories.get(fitting.item);
  const price = fittingPrice(pricer, fitting, placement?.weapon);
  const label = (): string => fittingName(pricer.unit, fitting);
  pricer.add(section, label, at, item, placement?.outside ? { ...price, spaces: 0 } : price, item.cargo);
}

function priceFittings(
  pricer: Pricer,
  section: LedgerSection,
  carrier: HasFittings,
  at: Path,
  placement?: Placement,
): void {
  carrier.fittings.forEach((fitting, index) =>
    priceFitting(pricer, section, fitting, [...at, 'fittings', index], placement),
  );
}

function pricePower(pricer: Pricer): void {
  const { plant, tank } = pricer.unit;
  if (plant) {
    const item = plants.get(plant.item);
    pricer.add('power', () => item.name, ['plant'], item, item);
    priceFittings(pricer, 'power', plant, ['plant']);
  }
  if (tank) {
    const item = tanks.get(tank.item);
    const [cost, weight] = [item.costPerGallon + FUEL.cost, item.weightPerGallon + FUEL.weight];
    pricer.add('power', () => `${tank.gallons}-gallon ${item.name}, full`, ['tank'], item, {
      cost: cost * tank.gallons,
      weight: weight * tank.gallons,
      spaces: tankSpaces(tank.gallons),
      formula: () => `${tank.gallons} × ${dollars(cost)} and ${pounds(weight)}, with fuel`,
    });
  }
}

function priceCrew(pricer: Pricer): void {
  const { unit } = pricer;
  const pillion = bodyOf(unit).family === 'cycle' ? unit.crew.find(({ role }) => role === 'passenger') : undefined;
  unit.crew.forEach((person, index) => {
    const spaces = person === pillion || person.mount !== null ? 0 : personSpaces(unit, person);
    const price = {
      cost: 0,
      weight: person.role === 'passenger' ? traitsOf(unit).passenger.weight : PERSON_WEIGHT,
      spaces,
    };
    pricer.add('crew', () => roleName(unit, person), ['crew', index], null, price, person.role === 'passenger');
    priceFittings(pricer, 'crew', person, ['crew', index]);
  });
}

function priceArmament(pricer: Pricer): void {
  const { unit } = pricer;
  unit.mounts.forEach((mount, index) => {
    priceMount(pricer, index, mounts.get(mount.item), placeOf(unit, mount));
    priceFittings(pricer, 'weapons', mount, ['mounts', index], { outside: true });
  });
  unit.weapons.forEach((weapon, index) => {
    const mount = mountOf(unit, weapon);
    priceWeapon(pricer, weapon, index);
    priceFittings(pricer, 'weapons', weapon, ['weapons', index], {
      weapon,
      outside: mount && isExternal(mounts.get(mount.item)),
    });
  });
}

/** A sidecar pays for its own share of the cycle's bodywork, and of whatever the cycle has on every wheel. */
function priceShared(pricer: Pricer): void {
  const cycle = leadUnit(pricer.design);
  const perWheel = [...cycle.fittings, ...(cycle.plant?.fittings ?? [])].filter(
    ({ item }) => accessories.get(item).pricing?.by === 'wheel',
  );
  const bodywork = SHARED_BODYWORK.filter((id) => has(cycle, id)).map(newFitting);
  for (const fitting of [...bodywork, ...perWheel]) {
    if (!pricer.unit.fittings.some(({ item }) => item === fitting.item))
      priceFitting(pricer, 'accessories', fitting, ['body']);
  }
}

function pricerInto(lines: LedgerLine[], design: Design, unit: Unit, unitIndex: number, ruleset: Ruleset): Pricer {
  return {
    design,
    ruleset,
    unit,
    add(section, label, at, item, { cost, weight, spaces = 0, formula }, cargo = false) {
      const path = at[0] === 'links' ? at : ['units', unitIndex, ...at];
      lines.push({
        section,
        label,
        formula,
        path,
        item,
        cost: exact(cost),
        weight: exact(weight),
        spaces: exact(spaces),
        cargo,
      });
    },
  };
}

/** The powered unit's lines that can differ with its plant, for a search that compares hundreds. */
export function plantLinesOf(design: Design, ruleset: Ruleset): LedgerLine[] {
  const lines: LedgerLine[] = [];
  const unit = leadUnit(design);
  const pricer = pricerInto(lines, design, unit, 0, ruleset);
  pricePower(pricer);
  priceFittings(pricer, 'accessories', unit, []);
  unit.shells.forEach((shell, index) => priceShell(pricer, shell, index));
  return lines;
}

/** Every part of one unit with its price. Links are charged to the powered unit. */
export function ledgerOf(design: Design, unit: Unit, unitIndex: number, ruleset: Ruleset): LedgerLine[] {
  const lines: LedgerLine[] = [];
  const pricer = pricerInto(lines, design, unit, unitIndex, ruleset);
  priceBody(pricer);
  pricePower(pricer);
  priceWheels(pricer);
  priceCrew(pricer);
  priceArmament(pricer);
  if (unitIndex === 0) priceLinks(pricer);
  priceFittings(pricer, 'accessories', unit, []);
  if (unitIndex > 0 && isSidecar(unit)) priceShared(pricer);
  unit.customParts.forEach((part, index) => {
    pricer.add(
      'accessories',
      () => `${cleanName(part.name) || 'Unnamed'} (custom part)`,
      ['customParts', index],
      null,
      part,
    );
  });
  unit.shells.forEach((shell, index) => priceShell(pricer, shell, index));
  priceArmor(pricer);
  return lines;
}
