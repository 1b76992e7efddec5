/** The figures that each kind of part is compared by: one cell for each column of its picker. */
import { plants, weapons, type ArmorType, type TireSize } from '@/lib/catalog';
import { newWeapon } from '@/lib/design/create';
import { loadsOf, unitAt } from '@/lib/design/queries';
import type { Load, MountedWeapon, TireChoice } from '@/lib/design/schema';
import type { Effect } from '@/lib/report/effect';
import { armorPrice } from '@/lib/stats/body';
import { expectation, rollOdds } from '@/lib/stats/dice';
import { dollars, number, pounds } from '@/lib/stats/format';
import { shotOf } from '@/lib/stats/shots';
import { loadedPrice, loadPrice } from '@/lib/stats/weapons';
import { tireDp, tirePrice } from '@/lib/stats/wheels';

export interface Cell {
  readonly heading: string;
  /** Null where the figure does not apply. Such rows sort last. */
  readonly value: number | null;
  readonly text: string;
  /** The end that a sort starts from. */
  readonly best: 'high' | 'low';
  /** Spans the headings of figures that belong together. A phone lists such a figure only while sorting by it. */
  readonly caption?: string;
}

export type Cells = (effect: Effect) => Cell[];

type Format = (value: number) => string;

const tenths: Format = (value) => (Math.round(value * 10) / 10).toFixed(1);
const times: Format = (value) => `× ${number(value)}`;
const yesOrNo: Format = (value) => (value ? 'Yes' : 'No');

export function high(heading: string, value: number | null = null, format: Format = number): Cell {
  return { heading, value, text: value === null ? '' : format(value), best: 'high' };
}

export function low(heading: string, value: number | null = null, format: Format = number): Cell {
  return { ...high(heading, value, format), best: 'low' };
}

function per(amount: number | null, share: number): number | null {
  return amount === null || share === 0 ? null : amount / share;
}

/** The roll, and its mean against a vehicle, with every rocket of a salvo hitting. No roll does less than nothing. */
function damageCells(weapon: MountedWeapon, load?: Load): [roll: Cell, mean: Cell] {
  const { salvo = 1, harmsOnly, halfToVehicles } = weapons.get(weapon.item);
  const { roll, damage = '' } = shotOf(weapon, load);
  const mean = roll && salvo * expectation(rollOdds(roll.dice), (total) => Math.max(0, total + roll.plus));
  return [
    { ...high('Damage', mean), text: damage && salvo > 1 ? `${salvo} × ${damage}` : damage },
    high('Mean damage', harmsOnly ? null : per(mean, halfToVehicles ? 2 : 1), tenths),
  ];
}

/** With one full load of its usual ammunition, and no fittings. */
export function weaponCells(id: string): Cells {
  return ({ before }) => {
    const item = weapons.get(id);
    const weapon = newWeapon('', id, 'front');
    const [roll, mean] = damageCells(weapon, loadsOf(weapon)[0]);
    const { cost, weight } = loadedPrice(weapon);
    const disputed = before.design.disputedFigures && !item.isShot ? (item.disputed?.cost ?? item.cost) - item.cost : 0;
    const loaded = (heading: string, share: number): Cell => ({
      ...high(heading, per(mean.value, share), tenths),
      caption: 'Mean damage, loaded',
    });
    return [
      low('To hit', item.toHit),
      roll,
      mean,
      loaded('Per $1,000', (cost + disputed) / 1000),
      loaded('Per 100 lb', weight / 100),
      loaded('Per space', item.spaces),
      high('Shots', item.shots || null),
      high('DP', item.dp),
    ];
  };
}

export function ammoCells(weapon: MountedWeapon, load: Load): Cells {
  return () => {
    const { cost, weight } = loadPrice(weapon, { ...load, shots: 1 });
    const { fireModifier, burnDuration } = shotOf(weapon, load);
    return [
      ...damageCells(weapon, load),
      low('Cost a shot', cost, dollars),
      low('Weight a shot', weight, pounds),
      high('Fire modifier', fireModifier),
      high('Burn duration', burnDuration),
    ];
  };
}

/** Performance is this vehicle's, with the plant fitted. */
export function plantCells(id: string): Cells {
  return ({ after }) => {
    const { truck, powerFactors, dp } = plants.get(id);
    const { maxWeight, acceleration, topSpeed, range, mpg } = after.figures.power;
    const moving = (figure: number | null): number | null => (acceleration > 0 ? figure : null);
    return [
      high('Power factors', truck ? null : powerFactors),
      high('Moves', maxWeight, pounds),
      high('Accel', acceleration),
      high('Top speed', moving(topSpeed)),
      high('Range, miles', moving(Math.floor(range))),
      high('MPG', moving(mpg)),
      high('DP', dp),
    ];
  };
}

export function tireCells(tire: TireChoice, size: TireSize): Cells {
  return () => {
    const { cost, weight } = tirePrice(tire, size);
    const dp = tireDp(tire, size);
    return [
      high('DP', dp),
      low('Cost each', cost, dollars),
      low('Weight each', weight, pounds),
      high('DP per $100', per(dp, cost / 100), tenths),
      high('DP per 10 lb', per(dp, weight / 10), tenths),
    ];
  };
}

/** A unit's own armor is priced by the point. Other plating has rates of its own, and is compared with plain plastic. */
export function armorCells(type: ArmorType, unit?: number): Cells {
  return ({ before }) => {
    const point = unit === undefined ? null : armorPrice(unitAt(before.design, unit), type.id, 1);
    return [
      point ? low('Cost a point', point.cost, dollars) : low('Cost factor', type.costFactor, times),
      point ? low('Weight a point', point.weight, pounds) : low('Weight factor', type.weightFactor, times),
      high('Fireproof', Number(!!type.fireproof), yesOrNo),
      high('Reflects lasers', Number(!!type.reflective), yesOrNo),
    ];
  };
}
