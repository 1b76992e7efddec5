import type { Facing } from '@/lib/catalog';
import type { DamageRoll } from '@/lib/stats/dice';
import type { CombatEvent } from './events';
import type { Surface } from './tables';
import type { Component, CombatVehicle } from './vehicle';

export const PHASES = 5;

export interface Penalty {
  /** Null forbids aimed fire. */
  readonly toHit: number | null;
  /** The last phase that it covers, counted from the start of the game. */
  readonly until: number;
}

/** Something that the vehicle goes on doing, and that leaves no room for maneuvers or aimed fire. */
export type Motion =
  | { kind: 't-stop' | 'spinout' }
  | { kind: 'bootlegger'; exitSpeed: number }
  /** `quarters` counts the quarter turns so far, and `onto` is the side that lands first. */
  | { kind: 'roll'; quarters?: number; onto?: 'left' | 'right' };

/** A hit's fire modifier, which counts until the end of the turn `until` (p. 31). */
export interface Flame {
  readonly unit: number;
  readonly modifier: number;
  readonly until: number;
}

/** Everything that a pencil would change. */
export interface LiveSheet {
  started: boolean;
  turn: number;
  phase: number;
  /** Negative in reverse. */
  speed: number;
  turnStartSpeed: number;
  status: number;
  reflexes: number;
  surface: Surface;
  changedSpeed: boolean;
  maneuvered: boolean;
  leaningOut: boolean;
  motion: Motion | null;
  penalties: Penalty[];
  /** Points lost, by component. */
  damage: Record<string, number>;
  /** The tires that took their wheels with them. */
  lostWheels: string[];
  shotsFired: Record<string, number>;
  /** The turn in which each weapon last fired. */
  lastFired: Record<string, number>;
  /** The shots of this turn, where a link's count as one. */
  firings: number;
  /** For each unit that is on fire. */
  turnsBurnt: Record<number, number>;
  /** By unit, in sixths: the chance of a fire that this turn's hits have left. */
  fireChance: Record<number, number>;
  flames: Flame[];
  /** The shots gone from each of a weapon's loads. */
  spent: Record<string, number[]>;
  powerUsed: number;
  /** Those of the crew who have used this turn's firing action. */
  acted: string[];
  /** Each weapon's run of shots at one target in consecutive turns. */
  sustained: Record<string, { readonly target: string; readonly turn: number; readonly shots: number }>;
  /** The dropped weapons that are on automatic. */
  automatic: string[];
  /** The last turn with paint on the windows. */
  paintedUntil: number;
  /** The lesser skid that follows a bad one, so many moves from now. */
  skidOn: { inches: number; moves: number } | null;
  /** The side that it came to rest on after a roll, if not its wheels. */
  lying: Facing | null;
  exploded: boolean;
}

export function blankSheet(): LiveSheet {
  return {
    started: false,
    turn: 1,
    phase: 1,
    speed: 0,
    turnStartSpeed: 0,
    status: 0,
    reflexes: 0,
    surface: 'road',
    changedSpeed: false,
    maneuvered: false,
    leaningOut: false,
    motion: null,
    penalties: [],
    damage: {},
    lostWheels: [],
    shotsFired: {},
    lastFired: {},
    firings: 0,
    turnsBurnt: {},
    fireChance: {},
    flames: [],
    spent: {},
    powerUsed: 0,
    acted: [],
    sustained: {},
    automatic: [],
    paintedUntil: 0,
    skidOn: null,
    lying: null,
    exploded: false,
  };
}

export interface Situation {
  readonly vehicle: CombatVehicle;
  readonly sheet: LiveSheet;
}

/** A situation whose sheet a procedure changes as it goes. */
export interface Combatant extends Situation {
  readonly emit: (event: CombatEvent) => void;
  /**
   * For a step of a game stored in format 1, which left rolls, second skids and crash protection to the players.
   * It must ask for the same dice as it did then.
   */
  readonly byHand?: boolean;
}

/** A roll of dice; or, with `most`, a count of dice already on the table. */
export type Question = { readonly label: string; readonly detail: string } & (
  { readonly dice: number; readonly sides: number } | { readonly most: number }
);

/** A piece of the rules, which stops to ask for each roll. */
export type Procedure<Result = void> = Generator<Question, Result, number>;

export function roll(label: string, detail: string, dice = 1): Question {
  return { label, detail, dice, sides: 6 };
}

/** Rolls damage such as 1d-2, which is never less than nothing. */
export function* rollDamage(label: string, detail: string, { dice, plus }: DamageRoll): Procedure<number> {
  return Math.max(0, plus + (dice > 0 ? yield roll(label, detail, dice) : 0));
}

/** Runs a procedure to its end, with each question answered at once. */
export function settle<Result>(procedure: Procedure<Result>, answer: (question: Question) => number): Result {
  let step = procedure.next();
  while (!step.done) step = procedure.next(answer(step.value));
  return step.value;
}

export function answerRange(question: Question): [least: number, most: number] {
  return 'most' in question ? [0, question.most] : [question.dice, question.dice * question.sides];
}

/** Chooses evenly, with an ordinary die whenever there are few enough choices. */
export function* pick<Choice extends { readonly name: string }>(
  label: string,
  choices: readonly Choice[],
): Procedure<Choice | undefined> {
  if (choices.length < 2) return choices[0];
  const sides = Math.max(6, choices.length);
  const each = Math.floor(sides / choices.length);
  const ranges = choices.map(({ name }, nth) => `${nth * each + 1}${each > 1 ? `–${(nth + 1) * each}` : ''}: ${name}.`);
  const detail = ranges.join(' ') + (each * choices.length < sides ? ' Higher: roll again.' : '');
  for (;;) {
    const choice = choices[Math.floor(((yield { label, detail, dice: 1, sides }) - 1) / each)];
    if (choice) return choice;
  }
}

export function pointsLeft(sheet: LiveSheet, { key, dp }: Component): number {
  return dp - (sheet.damage[key] ?? 0);
}

/** Marks what the component can take, and returns the rest. `amongMany` is for damage to many parts at once. */
export function mark({ sheet, emit }: Combatant, part: Component, points: number, amongMany = false): number {
  const taken = Math.min(points, pointsLeft(sheet, part));
  if (taken <= 0) return points;
  sheet.damage[part.key] = (sheet.damage[part.key] ?? 0) + taken;
  emit({ type: 'damage', part, points: taken, left: pointsLeft(sheet, part), amongMany });
  return points - taken;
}

export function clock({ turn, phase }: LiveSheet): number {
  return (turn - 1) * PHASES + phase;
}

export function slowBy(sheet: LiveSheet, mph: number): void {
  sheet.speed = sheet.speed < 0 ? Math.min(0, sheet.speed + mph) : Math.max(0, sheet.speed - mph);
}
