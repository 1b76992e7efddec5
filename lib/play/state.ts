import type { Surface } from './tables';
import { isPerson, type Component, type Vehicle } from './vehicle';

export const PHASES = 5;

export interface Penalty {
  /** Null forbids aimed fire. */
  readonly toHit: number | null;
  /** The last phase that it covers, counted from the start of the game. */
  readonly until: number;
}

/** Something that the vehicle goes on doing, and that leaves no room for maneuvers or aimed fire. */
export type Motion = { kind: 't-stop' | 'spinout' | 'roll' } | { kind: 'bootlegger'; exitSpeed: number };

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
}

export const BLANK_SHEET: Readonly<LiveSheet> = {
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
};

export interface Situation {
  readonly vehicle: Vehicle;
  readonly sheet: LiveSheet;
}

/** A situation whose sheet is a private copy, which a procedure changes as it goes. */
export interface Table extends Situation {
  /** What has happened, in words. */
  readonly notes: string[];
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

/** P. 30, by the points left. */
const INJURIES = ['killed', 'unconscious', 'wounded'];

function stateInWords(component: Component, left: number): string {
  const injury = isPerson(component) ? INJURIES[left] : undefined;
  return injury ?? (left > 0 ? `${left} left` : component.section === 'armor' ? 'breached' : 'destroyed');
}

/** Marks what the component can take, and returns the rest. */
export function mark({ sheet, notes }: Table, component: Component, points: number): number {
  const taken = Math.min(points, pointsLeft(sheet, component));
  if (taken <= 0) return points;
  sheet.damage[component.key] = (sheet.damage[component.key] ?? 0) + taken;
  const left = pointsLeft(sheet, component);
  notes.push(`${component.name} takes ${taken}: ${stateInWords(component, left)}.`);
  return points - taken;
}

/** For damage to many parts at once, where a note on each would bury those that are destroyed or hurt. */
export function markQuietly(table: Table, component: Component, points: number): void {
  const worthSaying = pointsLeft(table.sheet, component) <= points || component.section === 'crew';
  mark(worthSaying ? table : { ...table, notes: [] }, component, points);
}

export function clock({ turn, phase }: LiveSheet): number {
  return (turn - 1) * PHASES + phase;
}

export function slowBy(sheet: LiveSheet, mph: number): void {
  sheet.speed = sheet.speed < 0 ? Math.min(0, sheet.speed + mph) : Math.max(0, sheet.speed - mph);
}
