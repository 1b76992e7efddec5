/** What a fight has cost a vehicle, and what it is now worth (Classic p. 52). Amounts are whole dollars. */
import { accessories, armorTypes, type Accessory } from '@/lib/catalog';
import { valueAt } from '@/lib/design/edits';
import { loadsOf, unitAt } from '@/lib/design/queries';
import type { Path } from '@/lib/design/schema';
import { inexact } from '@/lib/stats/exact';
import { dollars } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import type { LedgerLine } from '@/lib/stats/types';
import { loadPrice } from '@/lib/stats/weapons';
import { isBreached, isGone } from './condition';
import { gunsOf, type Gun } from './guns';
import type { Situation } from './state';
import { componentsOf, onUnit, type Component, type CombatVehicle } from './vehicle';

const ARMOR_HIT = 50;
const REARMORING = 1.1;

/** These two cost more to repair than to buy (p. 48). */
const REPAIR_FACTORS: Readonly<Record<string, number>> = { 'laser-reflective': 2, 'laser-reflective-fireproof': 4 };

export interface Charge {
  readonly unit: number;
  readonly name: string;
  /** How the cost comes about, such as "2 hits: 30% of $1,000". */
  readonly detail: string;
  readonly cost: number;
}

export interface Bill {
  readonly repairs: readonly Charge[];
  readonly repairCost: number;
  /** A third less, for one who does the work. */
  readonly ownWorkCost: number;
  readonly ammunition: readonly (Charge & { readonly shots: number })[];
  readonly ammunitionCost: number;
  readonly originalCost: number;
  /** The powered unit has exploded, or is still on fire. */
  readonly burned: boolean;
  /** What it can be bought for. */
  readonly salvageValue: number;
  /** What it can be sold for: half of that. */
  readonly sellsFor: number;
}

const total = (amounts: readonly { readonly cost: number }[]): number =>
  amounts.reduce((sum, { cost }) => sum + cost, 0);

const isSamePath = (one: Path, other: Path): boolean => one.join('/') === other.join('/');

function linesAt({ figures }: CombatVehicle, unit: number, path: Path): LedgerLine[] {
  return figures.units[unit]?.ledger.filter((line) => isSamePath(line.path, path)) ?? [];
}

function roundsOf({ sheet }: Situation, gun: Gun): { name: string; each: number; fired: number; left: number }[] {
  return loadsOf(gun.weapon).map((load, nth) => {
    const fired = sheet.spent[gun.key]?.[nth] ?? 0;
    const each = loadPrice(gun.weapon, { ...load, shots: 1 }).cost;
    return { name: gun.rounds[nth]?.name ?? '', each, fired, left: load.shots - fired };
  });
}

/** A weapon's points include its extra magazines'. A rocket is priced by its shot, if that is still there. */
function weaponPrice(now: Situation, gun: Gun, { unit, path }: Component): number {
  if (gun.item.isShot) return total(roundsOf(now, gun).map(({ each, left }) => ({ cost: each * left })));
  const magazines = gun.weapon.fittings.flatMap(({ item }, nth) =>
    item === 'extra-magazine' ? linesAt(now.vehicle, unit, [...path, 'fittings', nth]) : [],
  );
  return inexact(total([...linesAt(now.vehicle, unit, path).slice(0, 1), ...magazines]));
}

function priceOf(now: Situation, part: Component): number {
  const { vehicle } = now;
  const gun = gunsOf(vehicle).find(({ key }) => key === part.key);
  if (gun) return weaponPrice(now, gun, part);
  const alike = componentsOf(vehicle).filter(({ path }) => isSamePath(path, part.path));
  return inexact(total(linesAt(vehicle, part.unit, part.wheel ? part.path.slice(0, -1) : part.path))) / alike.length;
}

function patching(material: string, hits: number): Pick<Charge, 'detail' | 'cost'> {
  const each = ARMOR_HIT * (REPAIR_FACTORS[material] ?? armorTypes.get(material).costFactor);
  return { detail: `${plural(hits, 'hit')} at ${dollars(each)}`, cost: Math.round(hits * each) };
}

function rearmoring(price: number): Pick<Charge, 'detail' | 'cost'> {
  return { detail: `Replaced, for ${dollars(price)} plus 10%`, cost: Math.round(price * REARMORING) };
}

/** Hit by hit, or all of it anew if that is cheaper. */
function armorCharges({ vehicle, sheet }: Situation, unit: number): Charge[] {
  const { armor } = unitAt(vehicle.design, unit);
  const patches = componentsOf(vehicle, unit).flatMap(({ key, name, section, metal }) => {
    const hits = section === 'armor' ? (sheet.damage[key] ?? 0) : 0;
    return hits > 0 ? { unit, name, ...patching(metal ? armor.metal : armor.plastic, hits) } : [];
  });
  const anew = rearmoring(inexact(total(linesAt(vehicle, unit, ['units', unit, 'armor']))));
  return anew.cost < total(patches) ? [{ unit, name: onUnit(vehicle.design, unit, 'All armor'), ...anew }] : patches;
}

function partCharge(now: Situation, part: Component, hits: number): Pick<Charge, 'detail' | 'cost'> {
  if (part.section === 'body') return { detail: 'The rules give it no price of its own', cost: 0 };
  const price = priceOf(now, part);
  const { material } = valueAt<{ material?: string }>(now.vehicle.design, part.path);
  if (material && part.metal !== undefined) {
    const [patched, anew] = [patching(material, hits), rearmoring(price)];
    return anew.cost < patched.cost ? anew : patched;
  }
  const replaced = (why: string): Pick<Charge, 'detail' | 'cost'> => ({
    detail: `${why}: replaced`,
    cost: Math.round(price),
  });
  if (isGone(now, part.key)) return replaced('Destroyed');
  // Pages 41 and 52.
  if (part.wheel || part.row?.group === 'body-armor') return replaced('Cannot be repaired');
  const percent = 20 * hits - 10;
  if (percent >= 100) return replaced('Dearer to repair');
  return {
    detail: `${plural(hits, 'hit')}: ${percent}% of ${dollars(price)}`,
    cost: Math.round((price * percent) / 100),
  };
}

/** Medical care is free. */
function partCharges(now: Situation, unit: number): Charge[] {
  return componentsOf(now.vehicle, unit).flatMap((part) => {
    const hits = part.person || part.section === 'armor' ? 0 : (now.sheet.damage[part.key] ?? 0);
    return hits > 0 ? { unit, name: part.name, ...partCharge(now, part, hits) } : [];
  });
}

/** Page 58: these have no points of their own, and go with another part. */
function lostWith(now: Situation, unit: number, { group, outlastsPlant }: Accessory): string | false {
  if (group === 'ramplate') return isBreached(now, unit, 'front') && 'front armor';
  const isOnPlant = (group === 'computer' && !outlastsPlant) || group === 'extinguisher';
  return isOnPlant && isGone(now, `${unit}/plant`) && 'power plant';
}

function accessoryCharges(now: Situation, unit: number): Charge[] {
  return (now.vehicle.figures.units[unit]?.ledger ?? []).flatMap(({ path, item, label, cost }) => {
    const part = item && path.at(-2) === 'fittings' && lostWith(now, unit, accessories.get(item.id));
    if (!part) return [];
    return { unit, name: label(), detail: `Destroyed with the ${part}: replaced`, cost: Math.round(inexact(cost)) };
  });
}

function ammunitionUsed(now: Situation): Bill['ammunition'] {
  return gunsOf(now.vehicle).flatMap((gun) =>
    roundsOf(now, gun)
      .filter(({ fired }) => fired > 0)
      .map(({ name, each, fired }) => ({
        unit: gun.unit,
        name: `${gun.name}, ${gun.place}${name && ` (${name})`}`,
        detail: `${plural(fired, 'shot')} at ${dollars(each)}`,
        shots: fired,
        cost: Math.round(each * fired),
      })),
  );
}

export function billOf(now: Situation): Bill {
  const { vehicle, sheet } = now;
  const repairs = vehicle.design.units.flatMap((_, unit) => [
    ...armorCharges(now, unit),
    ...partCharges(now, unit),
    ...accessoryCharges(now, unit),
  ]);
  const ammunition = ammunitionUsed(now);
  const isBurned = (unit: number): boolean => unit in sheet.turnsBurnt || (unit === 0 && sheet.exploded);
  const worth = vehicle.figures.units.map(({ cost }, unit) => {
    const lost = total([...repairs, ...ammunition].filter((charge) => charge.unit === unit));
    return { cost: isBurned(unit) ? 0 : Math.max(0, cost - lost) };
  });
  return {
    repairs,
    repairCost: total(repairs),
    ownWorkCost: Math.round((total(repairs) * 2) / 3),
    ammunition,
    ammunitionCost: total(ammunition),
    originalCost: vehicle.figures.cost,
    burned: isBurned(0),
    salvageValue: total(worth),
    sellsFor: Math.round(total(worth) / 2),
  };
}
