/** Keeping control, losing it, and the hazards that damage brings. Each of these can lead to the others. */
import { controlRoll, crashModifier, WORST_STATUS, type Dice } from '@/lib/stats/driving';
import { signed } from '@/lib/stats/format';
import { setBurning } from './burning';
import {
  airfoilKind,
  cornersOf,
  driverWounds,
  drivingSkill,
  hasActiveSuspension,
  isCrippled,
  isCycle,
  isDriverOut,
  isGone,
  isPowerless,
  isTornOff,
} from './condition';
import { crashResult, type CrashResult, type CrashTable } from './crash-tables';
import { hazardRisk, sumOf, termsInWords, type Risk, type Term } from './risk';
import {
  clock,
  mark,
  markQuietly,
  PHASES,
  pointsLeft,
  roll,
  slowBy,
  type Procedure,
  type Situation,
  type Table,
} from './state';
import { allowedModifier, PENALTY_PHASES } from './tables';
import { componentsOf, isPerson, tiresOf, type Component } from './vehicle';

/** Classic lifts a penalty with the phase or the turn; Advanced Maneuvering, five phases on. */
export function spoilAim({ vehicle, sheet }: Situation, toHit: number | null, inClassic: 'phase' | 'turn'): void {
  const classic = inClassic === 'phase' ? clock(sheet) : sheet.turn * PHASES;
  if (toHit !== 0) sheet.penalties.push({ toHit, until: vehicle.advanced ? clock(sheet) + PENALTY_PHASES : classic });
}

export function crashTerms(now: Situation, difficulty: number): Term[] {
  const { vehicle, sheet } = now;
  const speed = Math.abs(sheet.speed);
  const forSpeed = crashModifier(speed);
  const allowed = vehicle.advanced ? allowedModifier(forSpeed, vehicle.figures.handling.base, speed) : forSpeed;
  return [
    { label: `${speed} mph`, value: forSpeed },
    { label: 'HC allowance', value: allowed - forSpeed },
    { label: `D${difficulty}`, value: difficulty - 3 },
    { label: 'skill', value: -drivingSkill(now) },
    { label: 'off-road', value: sheet.surface === 'off-road' ? -3 : 0 },
  ].filter(({ value }) => value !== 0);
}

export function* wearTires(table: Table, tires: readonly Component[], { dice, plus }: Dice): Procedure {
  const worn = tires.filter((one) => pointsLeft(table.sheet, one) > 0);
  if (dice === 0 && plus > 0 && worn.length > 2) {
    table.notes.push(`Each of ${worn.length} tires takes ${plus}.`);
    return worn.forEach((tire) => markQuietly(table, tire, plus));
  }
  for (const tire of worn) {
    const rolled = dice ? yield roll(tire.name, `It takes ${dice}d${plus ? signed(plus) : ''}.`, dice) : 0;
    mark(table, tire, rolled + plus);
  }
}

function* suffer(table: Table, result: CrashResult): Procedure {
  const { vehicle, sheet, notes } = table;
  if (result.motion) sheet.motion = { kind: result.motion };
  else if (sheet.motion?.kind === 'bootlegger') sheet.motion = null;
  spoilAim(table, result.toHit, 'turn');
  slowBy(sheet, result.speedLoss ?? 0);
  if (result.speedLoss) notes.push(`Speed drops to ${Math.abs(sheet.speed)} mph.`);
  if (result.mayBurn) {
    if ((yield roll('Fire', 'It burns on 4 or more.')) >= 4) setBurning(table, 0, true);
    else notes.push('No fire.');
  }
  if (result.tires) yield* wearTires(table, tiresOf(vehicle, 0), result.tires);
  if (!result.hurtsCrew) return;
  for (const person of componentsOf(vehicle).filter(isPerson)) mark(table, person, 1);
}

export function* crash(table: Table, which: CrashTable, terms: readonly Term[]): Procedure {
  const modifier = sumOf(terms);
  const detail = `Two dice ${signed(modifier)}${terms.length > 0 ? `: ${termsInWords(terms)}` : ''}.`;
  const rolled = yield roll(`Crash table ${which}`, detail, 2);
  const result = crashResult(which, rolled + modifier);
  const heading = `Crash table ${which}, ${rolled} ${signed(modifier)} = ${rolled + modifier}: ${result.name}.`;
  // Only the worst of two results at once is suffered (p. 17).
  const under = table.sheet.motion?.kind;
  const milder =
    (under === 'roll' && !result.mayBurn && !result.hurtsCrew) || (under === 'spinout' && result.motion !== 'roll');
  table.notes.push(`${heading} ${milder ? `That is no worse than the ${under} under way.` : result.text}`);
  if (!milder) yield* withAftermath(table, suffer(table, result));
  if (result.thenSkids) yield* crash(table, 1, terms);
}

/** Lowers the status, and asks for the control roll if one is due. True if control is kept. */
export function* keepsControl({ sheet, notes }: Table, risk: Risk): Procedure<boolean> {
  const changes = risk.changes.length > 0 ? ` (${termsInWords(risk.changes)})` : '';
  sheet.status = risk.status;
  notes.push(`${risk.name}, D${risk.difficulty}${changes}: status ${risk.status}.`);
  if (risk.roll === 'safe') return true;
  if (risk.roll === 'lost') {
    notes.push('No roll can keep control.');
    return false;
  }
  const rolled = yield roll('Control roll', `${risk.roll} or more keeps control.`);
  notes.push(`Rolled ${rolled}, needing ${risk.roll}: control ${rolled >= risk.roll ? 'kept' : 'lost'}.`);
  return rolled >= risk.roll;
}

export function* meetHazard(table: Table, risk: Risk): Procedure {
  const { sheet } = table;
  if (!sheet.started) return;
  if (risk.difficulty > 0) sheet.penalties.push({ toHit: -risk.difficulty, until: clock(sheet) });
  if (!(yield* keepsControl(table, risk))) yield* crash(table, 2, crashTerms(table, risk.difficulty));
}

/** P. 15: the last tire at a corner sends the status straight to the bottom, unless the suspension is active. */
function blowout(now: Situation, tire: Component, last: boolean): Risk {
  const risk = hazardRisk(now, `${tire.name} lost`, last ? 6 : 2);
  if (!last || hasActiveSuspension(now.vehicle)) return risk;
  return { ...risk, status: WORST_STATUS, roll: controlRoll(Math.abs(now.sheet.speed), WORST_STATUS) };
}

/** Does some damage, and then what follows from it: blowouts, a hurt driver, lost power. */
export function* withAftermath(table: Table, damage: Procedure): Procedure {
  const { vehicle, sheet, notes } = table;
  const before: Situation = { vehicle, sheet: structuredClone(sheet) };
  yield* damage;
  // A crash below does damage of its own, and answers for it itself.
  const after: Situation = { vehicle, sheet: structuredClone(sheet) };
  const became = (test: (now: Situation) => boolean): boolean => test(after) && !test(before);

  for (const part of componentsOf(vehicle)) {
    if (became((now) => isTornOff(now, part))) notes.push(`The ${airfoilKind(part)} goes with that armor.`);
  }
  if (became(isPowerless)) notes.push('No power: no acceleration, and 5 mph lost each turn.');
  if (!sheet.started) return;
  for (const corner of cornersOf(vehicle)) {
    const tire = corner.find(({ key }) => became((now) => isGone(now, key)));
    const last = corner.every(({ key }) => isGone(after, key));
    if (tire && last && became(isCrippled)) sheet.status = WORST_STATUS;
    else if (tire) yield* meetHazard(table, blowout(table, tire, last));
  }
  if (became(isCrippled)) {
    notes.push('Too many wheels are gone: no steering or brakes, and 30 mph lost each turn.');
    if (sheet.speed !== 0) yield* crash(table, 1, crashTerms(table, 6));
  }
  if (became(isDriverOut) && isCycle(vehicle) && vehicle.design.units.length === 1 && sheet.speed !== 0) {
    yield* crash(table, 1, [...crashTerms(table, 3), { label: 'no rider', value: 4 }]);
  } else if (driverWounds(after) > driverWounds(before)) {
    yield* meetHazard(table, hazardRisk(table, 'Driver hurt', 2));
  }
}
