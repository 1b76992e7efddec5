/** The state of one simulated duel. It is changed in place, since it takes thousands of steps. */
import type { Maneuver } from '@/lib/combat/actions';
import type { Counter } from '@/lib/combat/counters';
import type { CombatEvent } from '@/lib/combat/events';
import type { Gun } from '@/lib/combat/guns';
import { settle, type Procedure, type Combatant } from '@/lib/combat/state';
import type { Order } from '@/lib/combat/volleys';
import type { Arc } from '@/lib/stats/arcs';
import type { Arena } from './arenas';
import type { FighterRecord } from './fighter-record';
import type { Box, Point } from './geometry';

export interface Fighter extends Combatant {
  readonly index: number;
  readonly driver: Driver;
  readonly record: FighterRecord;
  box: Box;
  /** The way that it was going before its last maneuver, and that it slides. */
  course: number;
  /** Crash results that its next move carries out: inches of skid or flight, and steps of fishtail. */
  skid: number;
  flight: number;
  fishtail: number;
  /** 1 for a spin to the right, and -1 to the left. */
  spin: number;
  /** What it is still in contact with. That is no new collision (Classic p. 20). */
  touching: (Fighter | Box)[];
  /** The damage that everyone has seen it take, by side. */
  readonly battered: Record<Arc, number>;
  out: boolean;
}

export interface Marker {
  readonly counter: Counter;
  readonly box: Box;
  /** Who dropped it, and with what. */
  readonly by: Fighter;
  readonly gun: Gun;
  /** The phases, counted from the start, in which it appears and is last there. */
  readonly from: number;
  until: number;
  /** Those on it or beside it, who have made their one check. */
  passing: Fighter[];
}

/** Whose doing the damage now being marked is. */
export interface Blame {
  readonly by: Fighter | null;
  readonly how: 'shot' | 'ram' | 'wall' | 'counter';
  readonly gun?: Gun;
  readonly side: string;
}

export interface Field {
  readonly arena: Arena;
  readonly solids: readonly Box[];
  readonly fighters: Fighter[];
  markers: Marker[];
  /** Phases since the start. */
  clock: number;
  /** The last phase in which anything was damaged. */
  lastHarm: number;
  blame: Blame | null;
  /** From 1 to this many. */
  readonly throwDie: (sides: number) => number;
  readonly watcher?: Watcher;
}

/** For a replay, or for a test of the rules. */
export interface Watcher {
  event(fighter: Fighter, event: CombatEvent): void;
  shot(fighter: Fighter, order: Order, from: Point, at: Fighter, hits: boolean): void;
  phaseEnds(field: Field): void;
}

/** A maneuver and its direction: so many steps of turn to the right, or inches of drift. */
export interface Move {
  readonly maneuver: Maneuver | null;
  readonly steps: number;
  readonly drift: number;
  readonly difficulty: number;
  readonly chanceOfLoss: number;
}

/** A firing action: an aimed shot at someone, or weapons to drop. */
export type Firing =
  { readonly order: Order; readonly at: Fighter; readonly from: Point } | { readonly drop: readonly Gun[] };

/** It chooses among what the rules allow, and is shown of the others only what a player would see. */
export interface Driver {
  /** At the start of each turn, from `least` to `most`. */
  speed(field: Field, self: Fighter, least: number, most: number): number;
  steer(field: Field, self: Fighter, moves: readonly Move[]): Move | undefined;
  /** After all have moved, for as long as it has a firing action and gives one. */
  fire(field: Field, self: Fighter): Firing | undefined;
}

/** Plays out a piece of the rules with the duel's dice. */
export function resolve<Result>({ throwDie }: Field, procedure: Procedure<Result>): Result {
  return settle(procedure, (question) => {
    if ('most' in question) throw new Error(`Dice cannot answer "${question.label}".`);
    let total = 0;
    for (let die = 0; die < question.dice; die += 1) total += throwDie(question.sides);
    return total;
  });
}

export function blaming<Result>(field: Field, blame: Blame, procedure: Procedure<Result>): Result {
  const outer = field.blame;
  field.blame = blame;
  const result = resolve(field, procedure);
  field.blame = outer;
  return result;
}
