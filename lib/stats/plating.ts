import { armorTypes, type Accessory } from '@/lib/catalog';
import { dollars, pounds } from './format';
import type { Price } from './types';

/** Points of plating on a guard, hub, pod or shell, at the item's own rates. */
export function platingPrice(
  { pricing, disputed }: Accessory,
  points: number,
  material: string,
  disputedFigures = false,
): Price {
  if (pricing?.by !== 'points') return { cost: 0, weight: 0 };
  const { costFactor, weightFactor } = armorTypes.get(material);
  const [cost, weight] = [
    pricing.cost * costFactor,
    ((disputedFigures && disputed?.weight) || pricing.weight) * weightFactor,
  ];
  return {
    cost: points * cost,
    weight: points * weight,
    formula: () => `${points} points × ${dollars(cost)} and ${pounds(weight)}`,
  };
}

/** The most points that stay within an item's weight limit, or null if it has none. */
export function maxPlating({ pricing }: Accessory, material: string): number | null {
  if (pricing?.by !== 'points' || pricing.maxWeight === undefined) return null;
  return Math.floor(pricing.maxWeight / (pricing.weight * armorTypes.get(material).weightFactor) + 1e-9);
}

export function platingName(points: number, material: string, name: string): string {
  return `${points}-pt ${material === 'plastic' ? '' : `${armorTypes.get(material).name} `}${name}`;
}

export function scaled(price: Price, costFactor: number, weightFactor: number, reason: () => string): Price {
  return {
    cost: price.cost * costFactor,
    weight: price.weight * weightFactor,
    spaces: price.spaces,
    formula: () => [price.formula?.(), reason()].filter(Boolean).join(', '),
  };
}
