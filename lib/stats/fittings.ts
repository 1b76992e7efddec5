import {
  accessories,
  armorLocationsOf,
  armorTypes,
  chassisTypes,
  isBed,
  plants,
  suspensions,
  weapons,
  type Accessory,
  type PriceFormula,
} from '@/lib/catalog';
import { newWeapon } from '@/lib/design/create';
import { bodyOf, materialOf, traitsOf } from '@/lib/design/queries';
import type { Fitting, MountedWeapon, Unit } from '@/lib/design/schema';
import { armorPrice, ramplatePrice, shareOfBody, slopingPrice } from './body';
import { roundSpeed } from './exact';
import { dollars, number, percent, pounds } from './format';
import { platingName, platingPrice, scaled } from './plating';
import type { Price, Pricer } from './types';
import { loadedPrice, weaponSpaces } from './weapons';
import { tireName, tirePrice } from './wheels';

interface Fitted {
  readonly pricer: Pricer;
  readonly item: Accessory;
  readonly fitting: Fitting;
  readonly weapon?: MountedWeapon;
}

const FREE: Price = { cost: 0, weight: 0 };

function loadCost({ handWeapon }: Accessory): number {
  return (handWeapon?.shots ?? 0) * (handWeapon?.costPerShot ?? 0);
}

/** The price of one, for accessories that have arithmetic of their own. */
const FORMULAS: Readonly<Record<Exclude<PriceFormula, 'boosters'>, (fitted: Fitted) => Price>> = {
  ramplate: ({ pricer }) => ramplatePrice(pricer),
  sloping: ({ pricer }) => slopingPrice(pricer),
  streamlining: ({ pricer }) => shareOfBody(pricer, 0.5),
  'roll-cage'({ pricer: { unit }, item }) {
    const facings = armorLocationsOf(bodyOf(unit)).filter((location) => !isBed(location)).length;
    const { weight } = armorPrice(unit, 'metal', facings);
    return {
      cost: 150 * facings,
      weight,
      spaces: item.spaces,
      formula: () => `${facings} facings × $150 and a point of metal`,
    };
  },
  transmission({ pricer, item }) {
    const { cost } = shareOfBody(pricer, 1 + chassisTypes.get(pricer.unit.chassis).costShare);
    return { cost, weight: item.weight, spaces: item.spaces, formula: () => 'the cost of the body and chassis' };
  },
  hardtop({ pricer: { unit }, item }) {
    const body = bodyOf(unit);
    const spaces = body.shape === 'pickup' ? 2 : Math.ceil(body.spaces / 6);
    return {
      cost: item.cost,
      weight: item.weight,
      spaces,
      formula: () => 'a sixth of the body’s spaces; 2 on a pickup',
    };
  },
  concealment({ item, weapon }) {
    const hidden = Math.max(1, Math.ceil(weapon ? weaponSpaces(weapon) : 1));
    const formula = (): string => `${hidden} spaces hidden × ${dollars(item.cost)} and ${pounds(item.weight)}`;
    return { cost: item.cost * hidden, weight: item.weight * hidden, spaces: hidden > 2 ? 1 : 0, formula };
  },
  'power-cells'({ pricer: { unit } }) {
    if (!unit.plant) return FREE;
    const { cost, weight, spaces } = plants.get(unit.plant.item);
    const formula = (): string => '25% of the plant’s cost and weight, and 10% of its spaces';
    return { cost: cost / 4, weight: weight / 4, spaces: Math.ceil(spaces / 10), formula };
  },
  'motion-compensator'({ weapon }) {
    if (!weapon) return FREE;
    const formula = (): string => '$5 a pound of the loaded weapon; 10% of its empty weight';
    return { cost: 5 * loadedPrice(weapon).weight, weight: weapons.get(weapon.item).weight / 10, formula };
  },
  'spare-tire'({ pricer: { unit }, item, fitting }) {
    const tire = fitting.tire ?? { item: 'standard', mods: [] };
    return { ...tirePrice(tire, traitsOf(unit).tireSize), spaces: item.spaces };
  },
  'hand-weapon-ammo'({ item, fitting }) {
    const shots = fitting.boughtFor ? loadCost(accessories.get(fitting.boughtFor)) * (item.loadsPaidFor ?? 0) : 0;
    return {
      cost: item.cost + shots,
      weight: item.weight,
      formula: () => `${dollars(item.cost)} + ${dollars(shots)} of ammunition`,
    };
  },
  tripod({ fitting }) {
    if (!fitting.boughtFor) return FREE;
    const weapon = newWeapon('', fitting.boughtFor, 'front');
    const { cost } = weapons.get(weapon.item);
    const loaded = loadedPrice(weapon);
    const formula = (): string => `the loaded weapon, and 10% of its ${dollars(cost)}`;
    return { cost: loaded.cost + cost / 10, weight: loaded.weight, formula };
  },
};

function sharePrice({ pricer: { unit }, item, weapon }: Fitted): Price {
  if (item.pricing?.by !== 'share') return FREE;
  const { cost = 0, weight = 0, perPowerFactor = 0 } = item.pricing;
  const plant = item.fuel && unit.plant ? plants.get(unit.plant.item) : undefined;
  const base = plant ?? (weapon ? weapons.get(weapon.item) : bodyOf(unit));
  const terms = (): unknown[] => [
    item.cost && dollars(item.cost),
    cost && `${percent(cost)} of ${dollars(base.cost)}`,
    perPowerFactor && `${dollars(perPowerFactor)} × ${number(plant?.powerFactors ?? 0)} power factors`,
    weight && `${percent(weight)} of ${pounds(base.weight)}`,
  ];
  return {
    cost: item.cost + cost * base.cost + perPowerFactor * (plant?.powerFactors ?? 0),
    weight: item.weight + weight * base.weight,
    spaces: item.spaces,
    formula: () => terms().filter(Boolean).join(', '),
  };
}

function priceOfOne(fitted: Fitted): Price {
  const { pricer, item, fitting } = fitted;
  const { unit, ruleset } = pricer;
  const { pricing } = item;
  switch (pricing?.by) {
    case undefined: {
      const shots = loadCost(item);
      const formula = shots ? (): string => `${dollars(item.cost)} + ${dollars(shots)} of ammunition` : undefined;
      return {
        cost: item.cost + shots,
        weight: ruleset.itemWeights[item.id] ?? item.weight,
        spaces: item.spaces,
        formula,
      };
    }
    case 'wheel':
      return scaled(
        item,
        unit.wheels.length,
        unit.wheels.length,
        () => `${unit.wheels.length} wheels × ${dollars(item.cost)}`,
      );
    case 'armor': {
      const price = armorPrice(unit, materialOf(unit, fitting), pricing.costPoints, pricing.weightPoints);
      const free = item.airfoil && suspensions.get(unit.suspension).freeAirfoils;
      return free ? scaled(price, 0, 1, () => 'free with Heavy Airfoil suspension') : price;
    }
    case 'points': {
      const plating = platingPrice(item, fitting.points ?? 0, materialOf(unit, fitting));
      return { ...plating, cost: item.cost + plating.cost, weight: item.weight + plating.weight, spaces: item.spaces };
    }
    case 'share':
      return sharePrice(fitted);
    case 'formula':
      return pricing.formula === 'boosters' ? item : FORMULAS[pricing.formula](fitted);
  }
}

export function isBooster({ pricing }: Accessory): boolean {
  return pricing?.by === 'formula' && pricing.formula === 'boosters';
}

/** Boosters are bought by the 10 lb, and take a space and have a damage point for each 100 lb or part. */
export function boosterSpaces(fitting: Fitting): number {
  return Math.ceil(fitting.count / 10);
}

export function boosterMph(fitting: Fitting, vehicleWeight: number): number {
  return roundSpeed((1000 * fitting.count * accessories.get(fitting.item).weight) / vehicleWeight);
}

export function fittingPrice(pricer: Pricer, fitting: Fitting, weapon?: MountedWeapon): Price {
  const item = accessories.get(fitting.item);
  const one = priceOfOne({ pricer, item, fitting, weapon });
  const { count } = fitting;
  const weightless = item.ge !== undefined && !pricer.design.weighGear && !pricer.ruleset.weighGear;
  const each = (): string => one.formula?.() ?? `${dollars(one.cost)} and ${pounds(weightless ? 0 : one.weight)}`;
  return {
    cost: one.cost * count,
    weight: weightless ? 0 : one.weight * count,
    spaces: isBooster(item) ? boosterSpaces(fitting) : (one.spaces ?? 0) * count,
    formula: count === 1 ? one.formula : () => `${count} × (${each()})`,
  };
}

/** Grenade equivalents. A clip for a submachine gun or a grenade launcher is twice the bulk. */
export function fittingGe(fitting: Fitting): number {
  const { boughtFor = '' } = fitting;
  const bulky = accessories.has(boughtFor) && accessories.get(boughtFor).largeClip;
  return (accessories.get(fitting.item).ge ?? 0) * fitting.count * (bulky ? 2 : 1);
}

export function fittingName(unit: Unit, fitting: Fitting): string {
  const item = accessories.get(fitting.item);
  const material = materialOf(unit, fitting);
  let { name } = item;
  if (fitting.points) name = platingName(fitting.points, material, name);
  else if (material !== 'plastic' && material !== 'metal') name = `${armorTypes.get(material).name} ${name}`;
  else if (material === 'metal' && item.material !== 'metal') name = `Metal ${name}`;
  if (fitting.tire) name += ` (${tireName(fitting.tire)})`;
  if (fitting.boughtFor)
    name += ` (${(item.boughtFor === 'weapon' ? weapons : accessories).get(fitting.boughtFor).name})`;
  if (isBooster(item)) name = `${pounds(fitting.count * item.weight)} of ${name}`;
  else if (fitting.count > 1) name = `${fitting.count} × ${name}`;
  return fitting.side ? `${name}, ${fitting.side}` : name;
}
