/** A set of duels between the same vehicles. Each run has its own dice, so any may be fought anywhere, in any order. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { bodyIs } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { vehicleOf, type CombatVehicle } from '@/lib/combat/vehicle';
import { bodyOf, displayName, driverOf, withoutShelf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { arenaNamed, type Arena, type ArenaId } from './arenas';
import { duellist } from './driver/duellist';
import { fight, type DuelEnding } from './duel';
import type { Driver, Fighter, Watcher } from './field';

export const VEHICLES = { fewest: 2, most: 6 } as const;
export const MOST_SEED = 2 ** 32 - 1;

/** All that a result depends on. It is plain data, for a worker or a link. */
export interface Contest {
  readonly designs: readonly Design[];
  readonly rules: string;
  readonly arena: ArenaId;
  readonly seed: number;
}

export interface Match {
  readonly contest: Contest;
  readonly arena: Arena;
  /** In the order given. */
  readonly vehicles: readonly CombatVehicle[];
  /** Their places in that order, sorted by design, so that the order given makes no difference. */
  readonly seats: readonly number[];
  readonly drivers: readonly (() => Driver)[];
}

/** Why a vehicle cannot be simulated. */
export function vehicleRefusal(design: Design, rules: string): string | null {
  const name = displayName(design);
  const heavy = design.units.map(bodyOf).find((body) => bodyIs(body, 'oversized'));
  if (heavy)
    return `${name} cannot be simulated: the arena takes cars, cycles and trikes, and it has ${an(heavy.name)}.`;
  if (!driverOf(design)) return `${name} cannot be simulated: it has no driver.`;
  const { acceleration } = vehicleOf(design, resolveRuleset({ rules })).figures.power;
  return acceleration > 0 ? null : `${name} cannot be simulated: its plant cannot move it.`;
}

export function contestRefusal({ designs, rules }: Pick<Contest, 'designs' | 'rules'>): string | null {
  const { fewest, most } = VEHICLES;
  if (designs.length < fewest || designs.length > most)
    return `A duel takes ${fewest} to ${most} vehicles, and this has ${designs.length}.`;
  return designs.map((design) => vehicleRefusal(design, rules)).find(Boolean) ?? null;
}

/** Ask `contestRefusal` first. `drivers` are for measuring one driver against another. */
export function matchOf(contest: Contest, drivers: Match['drivers'] = contest.designs.map(() => duellist)): Match {
  const ruleset = resolveRuleset({ rules: contest.rules });
  const keys = contest.designs.map((design) => {
    const { units, links, name } = withoutShelf(design);
    return JSON.stringify([units, links, name]);
  });
  const seats = [...keys.keys()].sort(
    (a, b) => Number((keys[a] ?? '') > (keys[b] ?? '')) - Number((keys[a] ?? '') < (keys[b] ?? '')),
  );
  return {
    contest,
    arena: arenaNamed(contest.arena),
    vehicles: contest.designs.map((design) => vehicleOf(design, ruleset)),
    seats,
    drivers,
  };
}

export interface FoughtRun extends Pick<DuelEnding, 'turns'> {
  /** Both by the order given. */
  readonly fighters: readonly Fighter[];
  readonly winner: number | null;
}

/** Each run moves every vehicle on to the next starting place. */
export function fightRun(
  { contest, arena, vehicles, seats, drivers }: Match,
  run: number,
  watcher?: Watcher,
): FoughtRun {
  const dice = xoroshiro128plus((Math.imul(contest.seed, 0x9e3779b1) + run) | 0);
  // Neighboring seeds start alike, until they are stirred.
  dice.jump();
  const entrants = seats.flatMap((seat, nth) => {
    const [vehicle, driver, start] = [vehicles[seat], drivers[seat], arena.starts[(nth + run) % seats.length]];
    return vehicle && driver && start ? { vehicle, driver: driver(), start } : [];
  });
  const { field, winner, turns } = fight(arena, entrants, (sides) => uniformInt(dice, 1, sides), watcher);
  return {
    turns,
    fighters: vehicles.flatMap((_, seat) => field.fighters[seats.indexOf(seat)] ?? []),
    winner: winner ? (seats[winner.index] ?? null) : null,
  };
}
