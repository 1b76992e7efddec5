import { isLoneWheel, sideName, tireMods, tires, tireSizeAt, type TireMod, type TireSize } from '@/lib/catalog';
import { bodyOf, isSidecar, tireHas, wheelArmorItem } from '@/lib/design/queries';
import type { TireChoice, Unit, Wheel } from '@/lib/design/schema';
import { dollars, pounds } from './format';
import { platingName, platingPrice, scaled } from './plating';
import type { Price, Pricer } from './types';

/** A truck tire's figures, as multiples of a car tire's. */
const TRUCK_TIRE = { cost: 3, weight: 2, dp: 2 };

export function modsInOrder(tire: TireChoice): TireMod[] {
  return tire.mods.map((id) => tireMods.get(id)).sort((a, b) => a.step - b.step);
}

export function tireName(tire: TireChoice): string {
  return [tires.get(tire.item), ...modsInOrder(tire)].map(({ name }) => name).join(' ');
}

export function tireDp(tire: TireChoice, size: TireSize): number {
  const { dp: carDp, truckDp = TRUCK_TIRE.dp * carDp } = tires.get(tire.item);
  return modsInOrder(tire).reduce(
    (dp, mod) => Math.floor(dp * (mod.dpFactor ?? 1)) + (mod.dpAdd ?? 0),
    size === 'truck' ? truckDp : carDp,
  );
}

export function tirePrice(tire: TireChoice, size: TireSize): Price {
  const cycleSize = size === 'cycle';
  const row = tires.get(tire.item);
  const base = size === 'truck' ? { cost: row.cost * TRUCK_TIRE.cost, weight: row.weight * TRUCK_TIRE.weight } : row;
  let { cost, weight } = base;
  let coverWeight = 0;
  for (const mod of modsInOrder(tire)) {
    const over = mod.costAddOver;
    cost = cost * (mod.costFactor ?? 1) + (over && tire.mods.includes(over.mod) ? over.cost : (mod.costAdd ?? 0));
    if (mod.coversTread) coverWeight += mod.weightAdd ?? 0;
    else weight = weight * (mod.weightFactor ?? 1) + (mod.weightAdd ?? 0);
  }
  const formula = (): string =>
    [`${dollars(base.cost)} and ${pounds(base.weight)}`, ...modsInOrder(tire).map(describeMod)]
      .concat(cycleSize ? ['half weight as a cycle tire'] : [])
      .join(', ');
  return { cost, weight: (cycleSize ? weight / 2 : weight) + coverWeight, formula };
}

function describeMod({ name, costFactor, costAdd, weightFactor, weightAdd }: TireMod): string {
  const changes = [
    costFactor && `cost × ${costFactor}`,
    costAdd && `up to +${dollars(costAdd)}`,
    weightFactor && `weight × ${weightFactor}`,
    weightAdd && `+${pounds(weightAdd)}`,
  ];
  return `${name.toLowerCase()} (${changes.filter(Boolean).join(', ')})`;
}

/** A lone wheel is open on both sides, unless it is a sidecar's. */
export function hubsOnWheel(unit: Unit, { position }: Wheel): number {
  return isLoneWheel(position) && !isSidecar(unit) ? 2 : 1;
}

function wheelArmorPrice({ ruleset, unit }: Pricer, wheel: Wheel, kind: 'guard' | 'hub', price: Price): Price {
  const surcharge = ruleset.guardOverSlick;
  if (kind === 'guard' && surcharge && tireHas(wheel, 'racing-slick')) {
    const reason = (): string => `cost × ${surcharge.cost} and weight × ${surcharge.weight} over a slick`;
    return scaled(price, surcharge.cost, surcharge.weight, reason);
  }
  const needsTwo = kind === 'hub' && hubsOnWheel(unit, wheel) === 2;
  return needsTwo ? scaled(price, 2, 2, () => 'one on each side of the wheel') : price;
}

export function priceWheels(pricer: Pricer): void {
  const { unit, add } = pricer;
  const body = bodyOf(unit);
  unit.wheels.forEach((wheel, index) => {
    const { tire, position } = wheel;
    const price = tirePrice(tire, tireSizeAt(body, position));
    add(
      'wheels',
      () => `${tireName(tire)} tire, ${sideName(position)}`,
      ['wheels', index],
      tires.get(tire.item),
      price,
    );
    for (const kind of ['guard', 'hub'] as const) {
      const plating = wheel[kind];
      if (!plating) continue;
      const item = wheelArmorItem(wheel, kind);
      const label = (): string => `${platingName(plating.points, plating.material, item.name)}, ${sideName(position)}`;
      const plain = platingPrice(item, plating.points, plating.material, pricer.design.disputedFigures);
      add('wheels', label, ['wheels', index, kind], item, wheelArmorPrice(pricer, wheel, kind, plain));
    }
  });
}
