/** The reducer of a live sheet. An action that needs dice waits, and is run again from its start with each roll. */
import type { Action, Hit } from './actions';
import { riskingFire, setBurning } from './burning';
import { CHART_SPEEDS, helplessness, reachableSpeeds, speedError, startingSpeeds } from './condition';
import { meetHazard, withAftermath } from './control';
import { endMotion, makeManeuver, nextPhase, recoverFromSpin, runOver, start } from './drive';
import { fire, gunsOf, readyOnLink } from './guns';
import { takeHit } from './hits';
import { targetsOf } from './layout';
import { accept, refuse, type Reducer } from './log';
import { maneuverRefusal } from './maneuvers';
import { hazardRisk } from './risk';
import { BLANK_SHEET, mark, pointsLeft } from './state';
import type { LiveSheet, Procedure, Question, Situation, Table } from './state';
import { enemyFireDifficulty, SURFACES } from './tables';
import { onUnit, type Component, type Vehicle } from './vehicle';

type Deed = Exclude<Action, { type: 'roll' }>;

interface Attempt {
  readonly from: LiveSheet;
  readonly deed: Deed;
  readonly answers: readonly number[];
}

export interface Game {
  readonly sheet: LiveSheet;
  /** What the last action has done so far. */
  readonly notes: readonly string[];
  readonly waiting: (Attempt & { readonly question: Question }) | null;
}

export const NEW_GAME: Game = { sheet: BLANK_SHEET, notes: [], waiting: null };

function targetName(vehicle: Vehicle, { unit, target }: Hit): string | undefined {
  const targets = vehicle.design.units[unit] ? targetsOf(vehicle, unit) : [];
  return targets.find((one) => JSON.stringify(one.target) === JSON.stringify(target))?.name;
}

export function speedRefusal(now: Situation): string | null {
  return helplessness(now) ?? (now.sheet.changedSpeed ? 'Speed has already changed this turn.' : null);
}

function drivingRefusal(now: Situation, deed: Deed): string | null {
  const { vehicle, sheet } = now;
  if (!vehicle.figures.powered) return 'A trailer alone cannot be driven.';
  if (deed.type === 'start')
    return sheet.started ? 'The game has started.' : speedError(deed.speed, startingSpeeds(vehicle));
  if (!sheet.started && deed.type !== 'surface') return 'Set the starting speed first.';
  if (deed.type === 'maneuver') return maneuverRefusal(now, deed.maneuver);
  if (deed.type === 'speed') return speedRefusal(now) ?? speedError(deed.speed, reachableSpeeds(now));
  if (deed.type === 'force-speed') return speedError(deed.speed, CHART_SPEEDS);
  if (deed.type !== 'recover') return null;
  if (sheet.motion?.kind !== 'spinout') return 'The vehicle is not spinning.';
  return sheet.maneuvered ? 'One try a phase.' : null;
}

function refusalOf(now: Situation, deed: Deed): string | null {
  if (deed.type === 'hit') return targetName(now.vehicle, deed.hit) ? null : 'The vehicle has no such side.';
  if (deed.type === 'burn') return now.vehicle.design.units[deed.unit] ? null : 'The vehicle has no such unit.';
  if (deed.type === 'fire') {
    const gun = gunsOf(now).find(({ key }) => key === deed.weapon);
    return gun ? gun.refusal : 'The vehicle has no such weapon.';
  }
  if (deed.type === 'fire-link')
    return readyOnLink(gunsOf(now), deed.link).length > 0 ? null : 'No weapon on that link can fire.';
  if (deed.type !== 'mark') return drivingRefusal(now, deed);
  const part = now.vehicle.components.get(deed.part);
  if (!part) return 'The vehicle has no such part.';
  const left = pointsLeft(now.sheet, part) - deed.points;
  return left >= 0 && left <= part.dp ? null : `${part.name} has from 0 to ${part.dp} points.`;
}

/** Negative points rub damage out. */
function* markByHand(table: Table, part: Component, points: number): Procedure {
  const { sheet, notes } = table;
  if (points > 0) return void mark(table, part, points);
  sheet.damage[part.key] = (sheet.damage[part.key] ?? 0) + points;
  sheet.lostWheels = sheet.lostWheels.filter((key) => key !== part.key);
  notes.push(`${part.name} is back to ${pointsLeft(sheet, part)}.`);
}

function* suffer(table: Table, hit: Hit): Procedure {
  const place = onUnit(table.vehicle.design, hit.unit, targetName(table.vehicle, hit) ?? '');
  table.notes.push(`${hit.damage} to the ${place.toLowerCase()}.`);
  yield* withAftermath(table, riskingFire(table, hit, takeHit(table, hit)));
  if (hit.kind !== 'collision')
    yield* meetHazard(table, hazardRisk(table, 'Enemy fire', enemyFireDifficulty(hit.damage)));
}

function* perform(table: Table, deed: Deed): Procedure {
  const { vehicle, sheet, notes } = table;
  if (sheet.started && (deed.type === 'fire' || deed.type === 'fire-link')) sheet.firings += 1;
  switch (deed.type) {
    case 'start':
      return yield* start(table, deed.speed);
    case 'next-phase':
      return yield* nextPhase(table);
    case 'end-turn':
      do yield* nextPhase(table);
      while (sheet.phase > 1);
      return;
    case 'speed':
    case 'force-speed':
      sheet.speed = deed.speed;
      sheet.changedSpeed ||= deed.type === 'speed';
      return void notes.push(`Speed ${Math.abs(deed.speed)} mph${deed.speed < 0 ? ' in reverse' : ''}.`);
    case 'surface':
      sheet.surface = deed.surface;
      return void notes.push(`Surface: ${SURFACES[deed.surface].name.toLowerCase()}.`);
    case 'lean-out':
      sheet.leaningOut = true;
      return void notes.push('The driver leans out: +D2 to maneuvers and hazards this turn.');
    case 'recover':
      return yield* recoverFromSpin(table);
    case 'maneuver':
      return yield* makeManeuver(table, deed.maneuver);
    case 'hazard':
      return yield* runOver(table, deed.hazard);
    case 'hit':
      return yield* suffer(table, deed.hit);
    case 'burn':
      return setBurning(table, deed.unit, deed.burning);
    case 'mark': {
      const part = vehicle.components.get(deed.part);
      return part && (yield* withAftermath(table, markByHand(table, part, deed.points)));
    }
    case 'fire': {
      const gun = gunsOf(table).find(({ key }) => key === deed.weapon);
      return gun && (yield* fire(table, gun, deed.ahead));
    }
    case 'fire-link':
      for (const gun of readyOnLink(gunsOf(table), deed.link)) yield* fire(table, gun, deed.ahead);
  }
}

function run(vehicle: Vehicle, attempt: Attempt): Game {
  const table: Table = { vehicle, sheet: structuredClone(attempt.from), notes: [] };
  const procedure = perform(table, attempt.deed);
  const step = attempt.answers.reduce((_, answer) => procedure.next(answer), procedure.next());
  if (step.done && table.sheet.speed === 0) endMotion(table);
  return { sheet: table.sheet, notes: table.notes, waiting: step.done ? null : { ...attempt, question: step.value } };
}

export function answerRange(question: Question): [least: number, most: number] {
  return 'most' in question ? [0, question.most] : [question.dice, question.dice * question.sides];
}

/** A roll for each question from here on, until the action is over or asks something that dice cannot answer. */
export function remainingRolls(
  vehicle: Vehicle,
  from: Game,
  throwDice: (dice: number, sides: number) => number,
): Action[] {
  const rolls: Action[] = [];
  for (let { waiting } = from; waiting && 'dice' in waiting.question;) {
    const value = throwDice(waiting.question.dice, waiting.question.sides);
    rolls.push({ type: 'roll', value });
    ({ waiting } = run(vehicle, { ...waiting, answers: [...waiting.answers, value] }));
  }
  return rolls;
}

export function reducerFor(vehicle: Vehicle): Reducer<Game, Action> {
  return ({ sheet, waiting }, action) => {
    if (action.type !== 'roll') {
      const refusal = waiting ? `First: ${waiting.question.label}.` : refusalOf({ vehicle, sheet }, action);
      return refusal ? refuse(refusal) : accept(run(vehicle, { from: sheet, deed: action, answers: [] }));
    }
    if (!waiting) return refuse('No roll is due.');
    const [least, most] = answerRange(waiting.question);
    if (!(action.value >= least && action.value <= most))
      return refuse(`Enter a whole number from ${least} to ${most}.`);
    return accept(run(vehicle, { ...waiting, answers: [...waiting.answers, action.value] }));
  };
}
