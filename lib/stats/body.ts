import {
  accessories,
  armorTypes,
  chassisTypes,
  FURTHER_LOCATIONS,
  isBed,
  suspensions,
  type Accessory,
  type ArmorLayer,
  type ArmorType,
  type SuspensionRate,
} from '@/lib/catalog';
import { bodyOf, hasBodywork, layerPoints, layersAt, SHARED_BODYWORK, traitsOf } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { dollars, percent, pounds } from './format';
import type { Price, Pricer } from './types';

const TRUCK_SUSPENSION: SuspensionRate = { costShare: 0, hc: 1 };
const SIX_WHEEL_COST = 100;
const SLOPING_COST_SHARE = 0.1;

function bodyworkOf(design: Design, unit: Unit): Accessory[] {
  return SHARED_BODYWORK.filter((id) => hasBodywork(design, unit, id)).map(accessories.get);
}

/** The figure that chassis, suspension and streamlining are percentages of. */
export function bodyCost(design: Design, unit: Unit): number {
  return bodyworkOf(design, unit).reduce((cost, { bodyCostFactor = 1 }) => cost * bodyCostFactor, bodyOf(unit).cost);
}

export function shareOfBody({ design, unit }: Pricer, share: number): Price {
  const base = bodyCost(design, unit);
  return { cost: base * share, weight: 0, formula: () => `${percent(share)} of the body's ${dollars(base)}` };
}

export function suspensionRate(unit: Unit): SuspensionRate {
  const { runningGear } = traitsOf(unit);
  return runningGear === 'fixed' ? TRUCK_SUSPENSION : suspensions.get(unit.suspension)[runningGear];
}

export function maxLoad(unit: Unit): number | null {
  const { maxLoad: load } = bodyOf(unit);
  return load && Math.round(load * chassisTypes.get(unit.chassis).loadFactor);
}

/** Spaces left after sloping or streamlining takes 10%, or both take 15%. */
export function spacesLeft(design: Design, unit: Unit, spaces: number): number {
  const losses = bodyworkOf(design, unit).filter(({ narrowsBody }) => narrowsBody).length;
  return losses === 0 ? spaces : Math.floor((spaces * (losses === 1 ? 90 : 85)) / 100);
}

export function priceBody(pricer: Pricer): void {
  const { unit, add } = pricer;
  const body = bodyOf(unit);
  const chassis = chassisTypes.get(unit.chassis);
  const suspension = suspensions.get(unit.suspension);
  add('body', () => body.name, ['body'], body, { cost: body.cost, weight: body.weight });
  if (traitsOf(unit).choosesChassis || chassis.costShare !== 0) {
    add('body', () => `${chassis.name} chassis`, ['chassis'], chassis, shareOfBody(pricer, chassis.costShare));
  }
  if (unit.wheels.length === 6)
    add('body', () => 'Six-wheel chassis', ['wheels'], null, { cost: SIX_WHEEL_COST, weight: 0 });
  if (traitsOf(unit).runningGear === 'fixed') return;
  const price = shareOfBody(pricer, suspensionRate(unit).costShare);
  add('body', () => `${suspension.name} suspension`, ['suspension'], suspension, price);
}

function pointsPrice(
  rate: { cost: number; weight: number },
  material: string,
  costPoints: number,
  weightPoints = costPoints,
): Price {
  const { costFactor, weightFactor } = armorTypes.get(material);
  const [cost, weight] = [rate.cost * costFactor, rate.weight * weightFactor];
  return {
    cost: costPoints * cost,
    weight: weightPoints * weight,
    formula: () => `${costPoints} × ${dollars(cost)}; ${weightPoints} × ${pounds(weight)}`,
  };
}

/** Points of this body's armor in some material, unsloped. */
export function armorPrice(unit: Unit, material: string, costPoints: number, weightPoints = costPoints): Price {
  const { armorCost, armorWeight } = bodyOf(unit);
  return pointsPrice({ cost: armorCost, weight: armorWeight }, material, costPoints, weightPoints);
}

interface Lot {
  readonly type: ArmorType;
  readonly what: string;
  readonly points: number;
  readonly price: Price;
}

/** The body's armor by layer. On a flatbed, the box's is priced apart from the bed's. */
function armorLots(unit: Unit): Lot[] {
  const { flatbed } = bodyOf(unit);
  const lotsOf = (layer: ArmorLayer): Lot[] => {
    const type = armorTypes.get(unit.armor[layer]);
    const all = layerPoints(unit, layer);
    if (all === 0) return [];
    if (!flatbed) return [{ type, what: 'armor', points: all, price: armorPrice(unit, type.id, all) }];
    const bed = FURTHER_LOCATIONS.filter(isBed).reduce((sum, location) => sum + layersAt(unit, location)[layer], 0);
    return [
      {
        type,
        what: 'box armor',
        points: all - bed,
        price: pointsPrice({ cost: flatbed.boxCost, weight: flatbed.boxWeight }, type.id, all - bed),
      },
      { type, what: 'bed armor', points: bed, price: armorPrice(unit, type.id, bed) },
    ].filter(({ points }) => points > 0);
  };
  return [...lotsOf('metal'), ...lotsOf('plastic')];
}

export function slopingPrice({ unit }: Pricer): Price {
  const cost = armorLots(unit).reduce((sum, { price }) => sum + price.cost, 0);
  const formula = (): string => `${percent(SLOPING_COST_SHARE)} of the armor's ${dollars(cost)}`;
  return { cost: cost * SLOPING_COST_SHARE, weight: 0, formula };
}

export function ramplatePrice({ design, unit }: Pricer): Price {
  const { front } = unit.armor.points;
  const [plastic, metal] = [
    armorPrice(unit, unit.armor.plastic, front.plastic),
    armorPrice(unit, unit.armor.metal, front.metal),
  ];
  const cost = (plastic.cost + metal.cost) * (hasBodywork(design, unit, 'sloped-armor') ? 1 + SLOPING_COST_SHARE : 1);
  const weight = plastic.weight + metal.weight;
  return {
    cost: cost * 1.5,
    weight: weight / 2,
    formula: () => `1.5 × the front armor's ${dollars(cost)}; half its ${pounds(weight)}`,
  };
}

export function priceArmor({ unit, add }: Pricer): void {
  for (const { type, what, points, price } of armorLots(unit))
    add('armor', () => `${type.name} ${what}, ${points} points`, ['armor'], type, price);
}

export function priceLinks({ design, add }: Pricer): void {
  design.links.forEach((link, index) => {
    const item = accessories.get(link.item);
    add('weapons', () => item.name, ['links', index], item, item);
  });
}
