import { accessories, armorTypes, chassisTypes, suspensions, type SuspensionRate } from '@/lib/catalog';
import { bodyOf, hasBodywork, layerPoints, traitsOf } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { dollars, percent, pounds } from './format';
import type { Price, Pricer } from './types';

const SIX_WHEEL_COST = 100;
const FRAME_COST_FACTOR = 4;
const SLOPING_COST_SHARE = 0.1;

/** The figure that chassis, suspension and streamlining are percentages of. */
export function bodyCost(design: Design, unit: Unit): number {
  return bodyOf(unit).cost * (hasBodywork(design, unit, 'carbon-aluminum-frame') ? FRAME_COST_FACTOR : 1);
}

export function shareOfBody({ design, unit }: Pricer, share: number): Price {
  const base = bodyCost(design, unit);
  return { cost: base * share, weight: 0, formula: () => `${percent(share)} of the body's ${dollars(base)}` };
}

export function suspensionRate(unit: Unit): SuspensionRate {
  return suspensions.get(unit.suspension)[traitsOf(unit).runningGear];
}

export function maxLoad(unit: Unit): number {
  return Math.round(bodyOf(unit).maxLoad * chassisTypes.get(unit.chassis).loadFactor);
}

/** Spaces left after sloping or streamlining takes 10%, or both take 15%. */
export function spacesLeft(design: Design, unit: Unit, spaces: number): number {
  const losses = Number(hasBodywork(design, unit, 'streamlining')) + Number(hasBodywork(design, unit, 'sloped-armor'));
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
  const price = shareOfBody(pricer, suspensionRate(unit).costShare);
  add('body', () => `${suspension.name} suspension`, ['suspension'], suspension, price);
}

/** Points of this body's armor in some material, unsloped. */
export function armorPrice(unit: Unit, material: string, costPoints: number, weightPoints = costPoints): Price {
  const { armorCost, armorWeight } = bodyOf(unit);
  const { costFactor, weightFactor } = armorTypes.get(material);
  const [cost, weight] = [armorCost * costFactor, armorWeight * weightFactor];
  return {
    cost: costPoints * cost,
    weight: weightPoints * weight,
    formula: () => `${costPoints} × ${dollars(cost)}; ${weightPoints} × ${pounds(weight)}`,
  };
}

function bothLayers(unit: Unit, plasticPoints: number, metalPoints: number): Price {
  const plastic = armorPrice(unit, unit.armor.plastic, plasticPoints);
  const metal = armorPrice(unit, unit.armor.metal, metalPoints);
  return { cost: plastic.cost + metal.cost, weight: plastic.weight + metal.weight };
}

export function slopingPrice({ unit }: Pricer): Price {
  const { cost } = bothLayers(unit, layerPoints(unit, 'plastic'), layerPoints(unit, 'metal'));
  const formula = (): string => `${percent(SLOPING_COST_SHARE)} of the armor's ${dollars(cost)}`;
  return { cost: cost * SLOPING_COST_SHARE, weight: 0, formula };
}

export function ramplatePrice({ design, unit }: Pricer): Price {
  const { plastic, metal } = unit.armor.points.front;
  const front = bothLayers(unit, plastic, metal);
  const cost = front.cost * (hasBodywork(design, unit, 'sloped-armor') ? 1 + SLOPING_COST_SHARE : 1);
  return {
    cost: cost * 1.5,
    weight: front.weight / 2,
    formula: () => `1.5 × the front armor's ${dollars(cost)}; half its ${pounds(front.weight)}`,
  };
}

export function priceArmor({ unit, add }: Pricer): void {
  for (const layer of ['metal', 'plastic'] as const) {
    const points = layerPoints(unit, layer);
    if (points === 0) continue;
    const type = armorTypes.get(unit.armor[layer]);
    add('armor', () => `${type.name} armor, ${points} points`, ['armor'], type, armorPrice(unit, type.id, points));
  }
}

export function priceLinks({ design, add }: Pricer): void {
  design.links.forEach((link, index) => {
    const item = accessories.get(link.item);
    add('weapons', () => item.name, ['links', index], item, item);
  });
}
