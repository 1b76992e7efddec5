/** Keeping control, losing it, and the hazards that damage brings. Each of these can lead to the others. */
import { controlRoll, crashModifier, WORST_STATUS } from '@/lib/stats/driving';
import { signed } from '@/lib/stats/format';
import { setBurning } from './burning';
import {
  driverWounds,
  drivingSkill,
  isCrippled,
  isCycle,
  isDriverOut,
  isGone,
  isPowerless,
  isTornOff,
  steadiesBlowouts,
} from './condition';
import { crashResult, type CrashResult, type CrashTable } from './crash-tables';
import { hazardRisk, type Risk } from './risk';
import { startRoll, wearTires } from './rolling';
import { clock, mark, PHASES, roll, slowBy, type Procedure, type Situation, type Combatant } from './state';
import { allowedModifier, PENALTY_PHASES } from './tables';
import { sumOf, termsInWords, type Term } from './terms';
import { tiresOf, type Component } from './vehicle';

/** Classic lifts a penalty with the phase or the turn; Advanced Maneuvering, five phases on. */
export function spoilAim({ vehicle, sheet }: Situation, toHit: number | null, inClassic: 'phase' | 'turn'): void {
  const classic = inClassic === 'phase' ? clock(sheet) : sheet.turn * PHASES;
  if (toHit !== 0)
    sheet.penalties.push({ toHit, until: vehicle.rules.advancedManeuvers ? clock(sheet) + PENALTY_PHASES : classic });
}

export function crashTerms(now: Situation, difficulty: number): Term[] {
  const { vehicle, sheet } = now;
  const speed = Math.abs(sheet.speed);
  const forSpeed = crashModifier(speed);
  const allowed = vehicle.rules.advancedManeuvers
    ? allowedModifier(forSpeed, vehicle.figures.handling.base, speed)
    : forSpeed;
  return [
    { label: `${speed} mph`, value: forSpeed },
    { label: 'HC allowance', value: allowed - forSpeed },
    { label: `D${difficulty}`, value: difficulty - 3 },
    { label: 'skill', value: -drivingSkill(now) },
    { label: 'off-road', value: sheet.surface === 'off-road' ? -3 : 0 },
  ].filter(({ value }) => value !== 0);
}

export function* sufferResult(combatant: Combatant, result: CrashResult): Procedure {
  const { vehicle, sheet, emit, byHand } = combatant;
  const wasRolling = sheet.motion?.kind === 'roll' && !byHand;
  if (result.motion && !wasRolling) sheet.motion = { kind: result.motion };
  else if (sheet.motion?.kind === 'bootlegger') sheet.motion = null;
  if (!byHand && (result.skid || result.motion))
    sheet.skidOn = result.skidOn ? { inches: result.skidOn, moves: 2 } : null;
  spoilAim(combatant, result.toHit, 'turn');
  slowBy(sheet, result.speedLoss ?? 0);
  if (result.speedLoss) emit({ type: 'slowed', speed: sheet.speed });
  if (result.mayBurn) {
    if ((yield roll('Fire', 'It burns on 4 or more.')) >= 4) setBurning(combatant, 0, true);
    else emit({ type: 'no-fire' });
  }
  if (result.tires) yield* wearTires(combatant, tiresOf(vehicle, 0), result.tires);
  if (result.vaults) for (const person of vehicle.people) mark(combatant, person, 1);
  if (result.motion === 'roll' && !byHand) yield* startRoll(combatant, !!result.vaults);
}

export function* crash(combatant: Combatant, which: CrashTable, terms: readonly Term[]): Procedure {
  const modifier = sumOf(terms);
  const detail = `Two dice ${signed(modifier)}${terms.length > 0 ? `: ${termsInWords(terms)}` : ''}.`;
  const rolled = yield roll(`Crash table ${which}`, detail, 2);
  const result = crashResult(which, rolled + modifier);
  // Only the worst of two results at once is suffered (p. 17).
  const under = combatant.sheet.motion?.kind;
  const milder =
    (under === 'roll' && !result.mayBurn && !result.vaults) || (under === 'spinout' && result.motion !== 'roll');
  combatant.emit({ type: 'crash', table: which, rolled, modifier, result, under: milder ? under : undefined });
  if (!milder) yield* withAftermath(combatant, sufferResult(combatant, result));
  if (result.thenSkids) yield* crash(combatant, 1, terms);
}

/** Lowers the status, and asks for the control roll if one is due. True if control is kept. */
export function* keepsControl({ sheet, emit }: Combatant, risk: Risk): Procedure<boolean> {
  const { name, difficulty, changes, status, roll: needs } = risk;
  sheet.status = status;
  emit({ type: 'risk', name, difficulty, changes, status });
  if (needs === 'safe') return true;
  if (needs === 'lost') {
    emit({ type: 'control', kept: false });
    return false;
  }
  const rolled = yield roll('Control roll', `${needs} or more keeps control.`);
  emit({ type: 'control', kept: rolled >= needs, rolled, needs });
  return rolled >= needs;
}

export function* meetHazard(combatant: Combatant, risk: Risk): Procedure {
  const { sheet } = combatant;
  if (!sheet.started) return;
  if (risk.difficulty > 0) sheet.penalties.push({ toHit: -risk.difficulty, until: clock(sheet) });
  if (!(yield* keepsControl(combatant, risk))) yield* crash(combatant, 2, crashTerms(combatant, risk.difficulty));
}

/** P. 15: the last tire at a corner sends the status straight to the bottom, unless the suspension is active. */
function blowout(now: Situation, tire: Component, last: boolean): Risk {
  const risk = hazardRisk(now, `${tire.name} lost`, last ? 6 : 2);
  if (!last || steadiesBlowouts(now.vehicle)) return risk;
  return { ...risk, status: WORST_STATUS, roll: controlRoll(Math.abs(now.sheet.speed), WORST_STATUS) };
}

function damageSoFar({ vehicle, sheet }: Situation): Situation {
  return { vehicle, sheet: { ...sheet, damage: { ...sheet.damage }, lostWheels: [...sheet.lostWheels] } };
}

/** Does some damage, and then what follows from it: blowouts, a hurt driver, lost power. */
export function* withAftermath(combatant: Combatant, damage: Procedure<unknown>): Procedure {
  const { vehicle, sheet, emit } = combatant;
  const before = damageSoFar(combatant);
  yield* damage;
  // A crash below does damage of its own, and answers for it itself.
  const after = damageSoFar(combatant);
  const became = (test: (now: Situation) => boolean): boolean => test(after) && !test(before);

  for (const part of vehicle.airfoils) if (became((now) => isTornOff(now, part))) emit({ type: 'torn-off', part });
  if (became(isPowerless)) emit({ type: 'powerless' });
  if (!sheet.started) return;
  for (const corner of vehicle.corners) {
    const tire = corner.find(({ key }) => became((now) => isGone(now, key)));
    const last = corner.every(({ key }) => isGone(after, key));
    if (tire && last && became(isCrippled)) sheet.status = WORST_STATUS;
    else if (tire) yield* meetHazard(combatant, blowout(combatant, tire, last));
  }
  if (became(isCrippled)) {
    emit({ type: 'crippled' });
    if (sheet.speed !== 0) yield* crash(combatant, 1, crashTerms(combatant, 6));
  }
  if (became(isDriverOut) && isCycle(vehicle) && vehicle.design.units.length === 1 && sheet.speed !== 0) {
    yield* crash(combatant, 1, [...crashTerms(combatant, 3), { label: 'no rider', value: 4 }]);
  } else if (driverWounds(after) > driverWounds(before)) {
    yield* meetHazard(combatant, hazardRisk(combatant, 'Driver hurt', 2));
  }
}
