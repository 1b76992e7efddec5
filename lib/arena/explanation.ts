/** A vehicle's tally as means per duel, set against its parts and their prices. */
import { gunsOf } from '@/lib/combat/guns';
import { componentsOf, type CombatVehicle } from '@/lib/combat/vehicle';
import { inexact } from '@/lib/stats/exact';
import type { Counts } from './record';
import type { VehicleTally } from './tally';

export interface WeaponAccount {
  readonly key: string;
  readonly name: string;
  readonly place: string;
  /** With its ammunition and fittings, and without its mount. */
  readonly price: number;
  readonly dealt: number;
  readonly fired: number;
  /** Null for a weapon that needs no ammunition. */
  readonly ammunition: { readonly left: number; readonly loaded: number } | null;
}

export function weaponAccounts(
  vehicle: CombatVehicle,
  { dealt, fired, left }: VehicleTally,
  runs: number,
): WeaponAccount[] {
  return gunsOf(vehicle).map(({ key, name, place, unit, weapon, item, rounds }) => {
    const index = vehicle.design.units[unit]?.weapons.indexOf(weapon);
    const lines = vehicle.figures.units[unit]?.ledger.filter(({ path }) => path[2] === 'weapons' && path[3] === index);
    const loaded = rounds.reduce((sum, { shots }) => sum + shots, 0);
    return {
      ...{ key, name, place },
      price: inexact((lines ?? []).reduce((sum, { cost }) => sum + cost, 0)),
      dealt: (dealt[key] ?? 0) / runs,
      fired: (fired[key] ?? 0) / runs,
      ammunition: item.shots > 0 ? { left: (left[key] ?? 0) / runs, loaded } : null,
    };
  });
}

export interface Wear {
  readonly lost: number;
  readonly points: number;
}

/** By the diagram's keys, in which a side's metal and plastic are one part. */
export function wearOf(vehicle: CombatVehicle, damage: Counts, runs = 1): Map<string, Wear> {
  const wear = new Map<string, Wear>();
  for (const { key, dp, section } of componentsOf(vehicle)) {
    const part = section === 'armor' ? key.replace(/\/(metal|plastic)$/, '') : key;
    const { lost = 0, points = 0 } = wear.get(part) ?? {};
    wear.set(part, { lost: lost + (damage[key] ?? 0) / runs, points: points + dp });
  }
  return wear;
}

export function totalOf(counts: Counts): number {
  return Object.values(counts).reduce((sum, amount) => sum + amount, 0);
}

/** The turn by which half of those counted had come. */
export function medianTurn(turns: Counts): number {
  let toGo = totalOf(turns) / 2;
  // Keys that are whole numbers come in ascending order.
  return Number(Object.entries(turns).find(([, amount]) => (toGo -= amount) <= 0)?.[0] ?? 0);
}
