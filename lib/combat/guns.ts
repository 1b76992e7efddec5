/** A vehicle's weapons: what each can do, and what it has left. */
import { ammunition, shotMods, weaponIs, weapons, type Weapon } from '@/lib/catalog';
import { loadsOf } from '@/lib/design/queries';
import type { Load, MountedWeapon, Unit } from '@/lib/design/schema';
import { ARCS, bears, type Arc } from '@/lib/stats/arcs';
import { expectation, rollOdds, type DamageRoll } from '@/lib/stats/dice';
import { shotOf } from '@/lib/stats/shots';
import { loadName, placeName } from '@/lib/stats/weapons';
import type { Hit } from './actions';
import { isGone } from './condition';
import { counterOf, type Counter } from './counters';
import type { GunLabel } from './events';
import { pointsLeft, type Situation } from './state';
import { componentsOf, onUnit, perVehicle, rowsOn, type CombatVehicle } from './vehicle';

/** The shots of one load, or of a weapon that needs none. */
export interface Round {
  /** Empty for the usual ammunition. */
  readonly name: string;
  readonly shots: number;
  /** As it is printed. */
  readonly damage?: string;
  /** What it does if it is aimed at a vehicle and hits. Absent where the engine cannot say. */
  readonly blow?: Pick<Hit, 'kind' | 'fire'> & { readonly roll: DamageRoll; readonly mean: number };
  readonly counter?: Counter;
}

export interface Gun extends GunLabel {
  /** From 1, as on the record sheet. */
  readonly number: number;
  readonly unit: number;
  readonly weapon: MountedWeapon;
  readonly item: Weapon;
  readonly arcs: readonly Arc[];
  /** In firing order. A weapon that needs no ammunition has one that never ends. */
  readonly rounds: readonly Round[];
  readonly choosesShot: boolean;
  readonly piercesSmoke: boolean;
}

/** Grenades, thrown mines and bombs land later, or elsewhere than they were aimed. */
const LOBBED = ['grenades', 'mines', 'bomb', 'road-hazard'];

export function kindOf(item: Weapon): Hit['kind'] {
  if (item.harmsOnly) return 'soft';
  if (item.category === 'laser') return 'laser';
  return item.category === 'flamethrower' ? 'flame' : item.effect === 'burst' ? 'burst' : 'plain';
}

function roundOf(weapon: MountedWeapon, item: Weapon, load?: Load): Round {
  const { damage, roll, fireModifier, burnDuration = 0 } = shotOf(weapon, load);
  const isDirect =
    item.toHit !== undefined &&
    !LOBBED.some((kind) => weaponIs(item, kind)) &&
    !load?.mods.some((id) => shotMods.get(id).aircraftOnly);
  const fire = fireModifier ? { modifier: fireModifier, duration: burnDuration } : undefined;
  const meanOf = ({ dice, plus }: DamageRoll): number =>
    expectation(rollOdds(dice), (total) => Math.max(0, total + plus));
  return {
    name: load && load.ammo + load.mods.join() !== 'normal' ? loadName(weapon, load) : '',
    shots: item.shots === 0 ? Infinity : (load?.shots ?? item.shots),
    damage,
    blow: isDirect && roll ? { kind: kindOf(item), roll, mean: meanOf(roll), fire } : undefined,
    counter: counterOf(item, load && ammunition.get(`${item.id}/${load.ammo}`)),
  };
}

function gunOf({ design }: CombatVehicle, unit: Unit, index: number, weapon: MountedWeapon): Omit<Gun, 'number'> {
  const item = weapons.get(weapon.item);
  const loads = loadsOf(weapon);
  const isUnloaded = loads.length === 0 && weapon.loads !== null && item.shots > 0;
  const rows = rowsOn(weapon);
  return {
    ...{ key: `${index}/${weapon.id}`, name: item.name, unit: index, weapon, item },
    place: onUnit(design, index, placeName(unit, weapon)).toLowerCase(),
    arcs: ARCS.filter((arc) => bears(unit, weapon, arc)),
    rounds: isUnloaded
      ? []
      : loads.length > 0
        ? loads.map((load) => roundOf(weapon, item, load))
        : [roundOf(weapon, item)],
    choosesShot: rows.some(({ choosesShot }) => choosesShot),
    piercesSmoke: rows.some(({ piercesSmoke }) => piercesSmoke),
  };
}

export const gunsOf = perVehicle((vehicle): readonly Gun[] =>
  vehicle.design.units
    .flatMap((unit, index) => unit.weapons.map((weapon) => gunOf(vehicle, unit, index, weapon)))
    .map((gun, nth) => ({ ...gun, number: nth + 1 })),
);

export function roundsLeft({ sheet }: Situation, gun: Gun, round: number): number {
  return (gun.rounds[round]?.shots ?? 0) - (sheet.spent[gun.key]?.[round] ?? 0);
}

/** Infinity for a weapon that needs no ammunition. */
export function shotsLeft({ sheet }: Situation, { key, rounds }: Gun): number {
  return rounds.reduce((sum, { shots }) => sum + shots, 0) - (sheet.shotsFired[key] ?? 0);
}

/** Which of its rounds fires next, or -1. A magazine switch lets the firer choose (p. 57). */
export function nextRound(now: Situation, gun: Gun, choice?: number): number {
  if (gun.choosesShot && choice !== undefined && roundsLeft(now, gun, choice) > 0) return choice;
  return gun.rounds.findIndex((_, round) => roundsLeft(now, gun, round) > 0);
}

const batteriesOf = perVehicle((vehicle) => componentsOf(vehicle).filter(({ row }) => row?.powerUnits));

/** The power units left for lasers, in an electric plant and in batteries (p. 50). */
export function powerLeft(now: Situation): number {
  const { vehicle, sheet } = now;
  const plant = isGone(now, '0/plant') ? 0 : (vehicle.figures.power.powerUnits ?? 0);
  const stored = batteriesOf(vehicle).reduce(
    (sum, part) => sum + pointsLeft(sheet, part) * (part.row?.powerUnits ?? 0),
    0,
  );
  // The plant is drawn on first, so what it gave is lost with it.
  const used = plant > 0 ? sheet.powerUsed : Math.max(0, sheet.powerUsed - (vehicle.figures.power.powerUnits ?? 0));
  return Math.max(0, plant + stored - used);
}

export function gunRefusal(now: Situation & { byHand?: boolean }, gun: Gun): string | null {
  if (isGone(now, gun.key)) return 'Destroyed.';
  if (shotsLeft(now, gun) <= 0) return 'Out of ammunition.';
  if (gun.item.category !== 'laser') return null;
  if (now.byHand) return isGone(now, '0/plant') && batteriesOf(now.vehicle).length === 0 ? 'No power.' : null;
  const drain = gun.item.powerDrain ?? 0;
  return (drain > 0 ? powerLeft(now) < drain : isGone(now, '0/plant') && powerLeft(now) === 0) ? 'No power.' : null;
}

/** Each point of damage to a pod destroys its share of the rockets (p. 55). */
export function salvoOf({ vehicle, sheet }: Situation, { key, item }: Gun): number {
  const part = item.salvo ? vehicle.components.get(key) : undefined;
  return part ? Math.ceil(((item.salvo ?? 1) * pointsLeft(sheet, part)) / part.dp) : 1;
}
