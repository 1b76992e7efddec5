/** Carrying out maneuvers and hazards, and the passing of phases and turns. */
import { suspensions, tires as tireRows } from '@/lib/catalog';
import { leadUnit, tireHas, traitsOf } from '@/lib/design/queries';
import { controlRoll, WORST_STATUS } from '@/lib/stats/driving';
import { signed } from '@/lib/stats/format';
import type { Maneuver } from './actions';
import { burn, mayBurn } from './burning';
import * as condition from './condition';
import { crash, crashTerms, keepsControl, meetHazard, spoilAim, sufferResult, withAftermath } from './control';
import { skidOf } from './crash-tables';
import { hasAntilock, maneuverRisk, slideOf } from './maneuvers';
import { roadHazardRisk } from './risk';
import { comeToRest, tumble, wearTires } from './rolling';
import { clock, mark, PHASES, pick, pointsLeft, roll, slowBy, type Procedure, type Table } from './state';
import { BRAKING, HAZARDS, SLIDE_STEP, type HazardId } from './tables';
import { armorAt, rearTires, rowsOn, tiresOf, type Component } from './vehicle';

/** The only armor whose bulk counted in games of format 1. */
const FIRST_BULKY_ARMOR = 'improved-body-armor';

export function* start(table: Table, speed: number): Procedure {
  const { vehicle, sheet, emit, byHand } = table;
  const worn = rowsOn(vehicle.driver?.person ?? { fittings: [] }).filter(
    ({ id }) => !byHand || id === FIRST_BULKY_ARMOR,
  );
  const bonus = condition.drivingSkill(table) - Math.max(0, ...worn.map(({ reflexPenalty = 0 }) => reflexPenalty));
  const detail = `One die${bonus ? ` ${signed(bonus)}` : ''}. A 5 adds 1 to handling for this game, and 6 or more adds 2.`;
  const total = (yield roll('Reflex roll', detail)) + bonus;
  Object.assign(sheet, { started: true, speed, turnStartSpeed: speed, reflexes: Math.min(2, Math.max(0, total - 4)) });
  sheet.status = condition.bestStatus(table);
  emit({ type: 'start', speed, reflexes: sheet.reflexes, status: sheet.status });
}

function wearAll(table: Table, points: number): Procedure {
  return wearTires(table, tiresOf(table.vehicle, 0), { dice: 0, plus: points });
}

export function endMotion(table: Table): void {
  const { motion } = table.sheet;
  if (!motion) return;
  table.sheet.motion = null;
  if (motion.kind === 'roll' && !table.byHand) comeToRest(table, motion);
  if (table.vehicle.rules.advancedManeuvers) spoilAim(table, null, 'phase');
}

function* slideSideways(table: Table): Procedure {
  const { sheet, emit } = table;
  const lost = Math.min(Math.abs(sheet.speed), SLIDE_STEP * condition.inchesNow(sheet));
  slowBy(sheet, lost);
  emit({ type: 't-stop', shed: lost });
  yield* wearAll(table, Math.floor(lost / SLIDE_STEP));
}

function* carryOut(table: Table, maneuver: Maneuver, inControl: boolean): Procedure {
  const { vehicle, sheet } = table;
  const { kind, size } = maneuver;
  if (kind === 'brake') {
    slowBy(sheet, size);
    const wear = BRAKING.find(({ mph }) => mph === size)?.tires;
    if (wear && !hasAntilock(vehicle)) yield* wearTires(table, tiresOf(vehicle, 0), wear);
  } else if (kind === 'bootlegger') {
    if (inControl) sheet.motion = { kind, exitSpeed: sheet.speed > 0 ? 0 - size : size };
    yield* wearAll(
      table,
      vehicle.rules.advancedManeuvers ? Math.floor((Math.abs(sheet.speed) - size) / SLIDE_STEP) : 1,
    );
  } else if (kind === 't-stop' && inControl) {
    sheet.motion = { kind };
    yield* slideSideways(table);
  }
  const slide = slideOf(vehicle, maneuver);
  if (!slide || !inControl) return;
  spoilAim(table, slide.toHit, 'turn');
  slowBy(sheet, slide.speedLoss);
  const tires = vehicle.rules.advancedManeuvers && kind !== 'skid' ? rearTires(vehicle) : tiresOf(vehicle, 0);
  yield* wearTires(table, tires, { dice: 0, plus: slide.tireDamage });
}

/** These cost nothing but handling. */
const GENTLE: readonly Maneuver['kind'][] = ['bend', 'swerve', 'drift', 'steep-drift', 'pivot'];

export function* makeManeuver(table: Table, maneuver: Maneuver): Procedure {
  const { vehicle, sheet } = table;
  const risk = maneuverRisk(table, maneuver);
  // The crash roll uses the speed from before any braking (p. 14).
  const terms = crashTerms(table, risk.difficulty);
  if (maneuver.kind === 't-stop' && !vehicle.rules.advancedManeuvers) {
    terms.push({ label: 'T-stop', value: Math.ceil(Math.abs(sheet.speed) / SLIDE_STEP) });
  }
  sheet.maneuvered = true;
  sheet.changedSpeed ||= maneuver.kind === 'brake';
  // A skid or fishtail has a firing penalty of its own, in place of its difficulty.
  spoilAim(table, Math.min(0, (slideOf(vehicle, maneuver)?.difficulty ?? 0) - risk.difficulty), 'phase');
  const inControl = yield* keepsControl(table, risk);
  if (maneuver.tail > 0 || !GENTLE.includes(maneuver.kind))
    yield* withAftermath(table, carryOut(table, maneuver, inControl));
  if (!inControl) yield* crash(table, 1, terms);
}

export function* runOver(table: Table, hazard: HazardId | number): Procedure {
  yield* meetHazard(table, roadHazardRisk(table, hazard));
  if (typeof hazard === 'number' || !HAZARDS[hazard].cutsTires) return;
  yield* withAftermath(table, wearTires(table, tiresOf(table.vehicle), { dice: 1, plus: -3 }));
}

/** P. 18: a control roll at the worst status. */
export function* recoverFromSpin(table: Table): Procedure {
  const needed = controlRoll(Math.abs(table.sheet.speed), WORST_STATUS);
  table.sheet.maneuvered = true;
  const recovered =
    typeof needed === 'number'
      ? (yield roll('Control roll', `${needed} or more ends the spin.`)) >= needed
      : needed === 'safe';
  if (recovered) endMotion(table);
  table.emit({ type: 'spin', ends: recovered });
}

/** What an underbody result harms. AVRO's airdam takes it, however high the vehicle rides. */
function lowestPart(table: Table): Component | undefined {
  const unit = leadUnit(table.vehicle.design);
  const airdam = table.vehicle.rules.airdamsDrag ? condition.airfoil(table, 'airdam') : undefined;
  if (airdam || suspensions.get(unit.suspension).offRoad || traitsOf(unit).runningGear === 'cycle') return airdam;
  return armorAt(table.vehicle, 0, 'underbody').find((layer) => pointsLeft(table.sheet, layer) > 0);
}

/** P. 23: one roll over 10 mph, and another for each further 20. */
function* crossRoughGround(table: Table): Procedure {
  const isSoft = ({ wheel }: Component): boolean =>
    !!wheel && !tireRows.get(wheel.tire.item).resistsRoughGround && !tireHas(wheel, 'off-road');
  const tires = tiresOf(table.vehicle, 0);
  const rolls = Math.ceil((Math.abs(table.sheet.speed) - 10) / 20);
  for (let nth = 1; nth <= rolls; nth += 1) {
    const low = lowestPart(table);
    if (!low && !tires.some(isSoft)) return;
    const detail = `${low ? `2–3: ${low.name} takes 1. ` : ''}4–5: a tire takes 1, unless it is solid or off-road.`;
    const rolled = yield roll(`Off-road check ${nth} of ${rolls}`, detail, 2);
    const tire = rolled === 4 || rolled === 5 ? yield* pick('Which tire', tires) : undefined;
    if (rolled <= 3 && low) mark(table, low, 1);
    else if (tire && isSoft(tire)) mark(table, tire, 1);
    else table.emit({ type: 'rough-ground', rolled });
  }
}

function forcedSlowing(table: Table): number {
  const motion = table.sheet.motion?.kind;
  if (condition.isCrippled(table)) return 30;
  if (motion === 'spinout' || motion === 'roll') return 20;
  return condition.isPowerless(table) || condition.isDriverOut(table) ? 5 : 0;
}

function* nextTurn(table: Table): Procedure {
  const { sheet, emit } = table;
  if (mayBurn(sheet)) yield* withAftermath(table, burn(table));
  const slowing = sheet.speed === 0 ? 0 : forcedSlowing(table);
  slowBy(sheet, slowing);
  if (sheet.speed === 0) endMotion(table);
  sheet.status = condition.recoveredStatus(table);
  sheet.turn += 1;
  sheet.phase = 1;
  sheet.turnStartSpeed = sheet.speed;
  sheet.changedSpeed = sheet.leaningOut = false;
  sheet.firings = 0;
  sheet.acted = [];
  emit({ type: 'turn', turn: sheet.turn, status: sheet.status, slowedTo: slowing ? sheet.speed : undefined });
  if (sheet.surface === 'off-road') yield* withAftermath(table, crossRoughGround(table));
}

/** P. 17: a moderate or severe skid is followed by a lesser one. */
function* skidOn(table: Table): Procedure {
  const { skidOn: pending } = table.sheet;
  if (!pending || (pending.moves -= 1) > 0) return;
  table.emit({ type: 'skid-on', inches: pending.inches });
  const result = skidOf(pending.inches);
  if (result) yield* sufferResult(table, result);
}

export function* nextPhase(table: Table): Procedure {
  const { sheet, emit } = table;
  if (sheet.phase === PHASES) yield* nextTurn(table);
  else sheet.phase += 1;
  sheet.maneuvered = false;
  if (sheet.penalties.length > 0) sheet.penalties = sheet.penalties.filter(({ until }) => until >= clock(sheet));
  if (sheet.speed === 0) sheet.skidOn = null;
  if (condition.inchesNow(sheet) === 0) return;
  if (sheet.skidOn) yield* skidOn(table);
  if (sheet.motion?.kind === 'roll' && !table.byHand) yield* withAftermath(table, tumble(table, sheet.motion));
  if (sheet.motion?.kind === 't-stop') yield* withAftermath(table, slideSideways(table));
  if (sheet.motion?.kind === 'bootlegger') {
    sheet.speed = sheet.motion.exitSpeed;
    sheet.maneuvered = true;
    emit({ type: 'bootlegger-ends', speed: sheet.speed });
    endMotion(table);
  }
  if (sheet.speed === 0) endMotion(table);
}
