/** The tables of Car Wars Classic that are used while driving. */

/** Wounded, unconscious, dead. */
export const PERSON_DP = 3;

/** The fastest speed that the tables cover, and their step. */
export const CHART_TOP_SPEED = 300;
export const SPEED_STEP = 5;

export const BEST_STATUS = 7;
export const WORST_STATUS = -6;

/** What the best reflex roll adds to HC (p. 9). */
export const BEST_REFLEXES = 2;

/** No roll is needed, control is lost for certain, or this is the lowest roll of one die that keeps it. */
export type ControlRoll = 'safe' | 'lost' | number;

/** P. 10. A row for each 10 mph: the rolls from the best status to the worst, and the crash modifier. */
const CONTROL_TABLE: readonly (readonly [rolls: string, crashModifier: number])[] = [
  ['.............2', -3],
  ['............23', -2],
  ['............24', -1],
  ['...........234', 0],
  ['..........2345', 1],
  ['.........23445', 1],
  ['.........23456', 2],
  ['.........34556', 2],
  ['........23556X', 2],
  ['........24566X', 3],
  ['........3466XX', 3],
  ['.......2356XXX', 3],
  ['.......2456XXX', 4],
  ['.......346XXXX', 4],
  ['......2356XXXX', 4],
  ['......2456XXXX', 5],
  ['......346XXXXX', 5],
  ['.....2356XXXXX', 5],
  ['.....2456XXXXX', 6],
  ['.....346XXXXXX', 6],
  ['....2356XXXXXX', 6],
  ['....2456XXXXXX', 7],
  ['....346XXXXXXX', 7],
  ['...2356XXXXXXX', 7],
  ['...2456XXXXXXX', 8],
  ['..2346XXXXXXXX', 8],
  ['..2356XXXXXXXX', 8],
  ['.23456XXXXXXXX', 9],
  ['.2346XXXXXXXXX', 9],
  ['.3456XXXXXXXXX', 9],
];

/** Our reading: a speed between two rows uses the slower, as it does on the movement chart. */
function controlRow(speed: number): (typeof CONTROL_TABLE)[number] | undefined {
  return CONTROL_TABLE[Math.max(0, Math.floor((Math.min(speed, CHART_TOP_SPEED) - SPEED_STEP) / 10))];
}

export function controlRoll(speed: number, status: number): ControlRoll {
  const mark = controlRow(speed)?.[0][BEST_STATUS - Math.max(status, WORST_STATUS)] ?? '.';
  if (speed <= 0 || mark === '.') return 'safe';
  return mark === 'X' ? 'lost' : Number(mark);
}

/** What a speed adds to a roll on the crash tables. */
export function crashModifier(speed: number): number {
  return controlRow(speed)?.[1] ?? 0;
}

/** The turn in which each of the five phases gains an inch, as speed rises. */
const PHASE_RANKS = [0, 3, 1, 4, 2];

/** The inches moved in each phase (p. 7). An uneven speed, such as 12.5, moves a quarter inch more (p. 8). */
export function inchesByPhase(speed: number): number[] {
  const inches = Math.floor(speed / 2.5) / 4;
  const everyPhase = Math.floor(inches / PHASE_RANKS.length);
  const spare = inches % PHASE_RANKS.length;
  return PHASE_RANKS.map((rank) => everyPhase + Math.min(1, Math.max(0, spare - rank)));
}

export interface Dice {
  readonly dice: number;
  readonly plus: number;
}

const SLOW_RAM_PENALTIES = [0, -4, -2, -1];

/** The damage of a collision at this speed, before the collision modifier (p. 7). */
export function ramDice(speed: number): Dice {
  const steps = Math.floor(speed / SPEED_STEP);
  return { dice: steps === 0 ? 0 : Math.max(1, steps - 5), plus: SLOW_RAM_PENALTIES[steps] ?? 0 };
}

/** The damage modifier of a vehicle of this weight (p. 19). */
export function collisionModifier(weight: number): number {
  if (weight <= 2000) return 1 / 3;
  return weight <= 4000 ? 2 / 3 : Math.ceil(weight / 4000) - 1;
}

/** The handling status regained at the end of each turn (p. 9). */
export function statusRegained(hc: number, skill: number): number {
  return Math.max(1, hc + Math.max(0, skill));
}
