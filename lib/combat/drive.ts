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
import { clock, mark, PHASES, pick, pointsLeft, roll, slowBy, type Procedure, type Combatant } from './state';
import { BRAKING, HAZARDS, SLIDE_STEP, type HazardId } from './tables';
import { armorAt, rearTires, rowsOn, tiresOf, type Component } from './vehicle';

/** The only armor whose bulk counted in games of format 1. */
const FIRST_BULKY_ARMOR = 'improved-body-armor';

export function* start(combatant: Combatant, speed: number): Procedure {
  const { vehicle, sheet, emit, byHand } = combatant;
  const worn = rowsOn(vehicle.driver?.person ?? { fittings: [] }).filter(
    ({ id }) => !byHand || id === FIRST_BULKY_ARMOR,
  );
  const bonus = condition.drivingSkill(combatant) - Math.max(0, ...worn.map(({ reflexPenalty = 0 }) => reflexPenalty));
  const detail = `One die${bonus ? ` ${signed(bonus)}` : ''}. A 5 adds 1 to handling for this game, and 6 or more adds 2.`;
  const total = (yield roll('Reflex roll', detail)) + bonus;
  Object.assign(sheet, { started: true, speed, turnStartSpeed: speed, reflexes: Math.min(2, Math.max(0, total - 4)) });
  sheet.status = condition.bestStatus(combatant);
  emit({ type: 'start', speed, reflexes: sheet.reflexes, status: sheet.status });
}

function wearAll(combatant: Combatant, points: number): Procedure {
  return wearTires(combatant, tiresOf(combatant.vehicle, 0), { dice: 0, plus: points });
}

export function endMotion(combatant: Combatant): void {
  const { motion } = combatant.sheet;
  if (!motion) return;
  combatant.sheet.motion = null;
  if (motion.kind === 'roll' && !combatant.byHand) comeToRest(combatant, motion);
  if (combatant.vehicle.rules.advancedManeuvers) spoilAim(combatant, null, 'phase');
}

function* slideSideways(combatant: Combatant): Procedure {
  const { sheet, emit } = combatant;
  const lost = Math.min(Math.abs(sheet.speed), SLIDE_STEP * condition.inchesNow(sheet));
  slowBy(sheet, lost);
  emit({ type: 't-stop', shed: lost });
  yield* wearAll(combatant, Math.floor(lost / SLIDE_STEP));
}

function* carryOut(combatant: Combatant, maneuver: Maneuver, inControl: boolean): Procedure {
  const { vehicle, sheet } = combatant;
  const { kind, size } = maneuver;
  if (kind === 'brake') {
    slowBy(sheet, size);
    const wear = BRAKING.find(({ mph }) => mph === size)?.tires;
    if (wear && !hasAntilock(vehicle)) yield* wearTires(combatant, tiresOf(vehicle, 0), wear);
  } else if (kind === 'bootlegger') {
    if (inControl) sheet.motion = { kind, exitSpeed: sheet.speed > 0 ? 0 - size : size };
    yield* wearAll(
      combatant,
      vehicle.rules.advancedManeuvers ? Math.floor((Math.abs(sheet.speed) - size) / SLIDE_STEP) : 1,
    );
  } else if (kind === 't-stop' && inControl) {
    sheet.motion = { kind };
    yield* slideSideways(combatant);
  }
  const slide = slideOf(vehicle, maneuver);
  if (!slide || !inControl) return;
  spoilAim(combatant, slide.toHit, 'turn');
  slowBy(sheet, slide.speedLoss);
  const tires = vehicle.rules.advancedManeuvers && kind !== 'skid' ? rearTires(vehicle) : tiresOf(vehicle, 0);
  yield* wearTires(combatant, tires, { dice: 0, plus: slide.tireDamage });
}

/** These cost nothing but handling. */
const GENTLE: readonly Maneuver['kind'][] = ['bend', 'swerve', 'drift', 'steep-drift', 'pivot'];

export function* makeManeuver(combatant: Combatant, maneuver: Maneuver): Procedure {
  const { vehicle, sheet } = combatant;
  const risk = maneuverRisk(combatant, maneuver);
  // The crash roll uses the speed from before any braking (p. 14).
  const terms = crashTerms(combatant, risk.difficulty);
  if (maneuver.kind === 't-stop' && !vehicle.rules.advancedManeuvers) {
    terms.push({ label: 'T-stop', value: Math.ceil(Math.abs(sheet.speed) / SLIDE_STEP) });
  }
  sheet.maneuvered = true;
  sheet.changedSpeed ||= maneuver.kind === 'brake';
  // A skid or fishtail has a firing penalty of its own, in place of its difficulty.
  spoilAim(combatant, Math.min(0, (slideOf(vehicle, maneuver)?.difficulty ?? 0) - risk.difficulty), 'phase');
  const inControl = yield* keepsControl(combatant, risk);
  if (maneuver.tail > 0 || !GENTLE.includes(maneuver.kind))
    yield* withAftermath(combatant, carryOut(combatant, maneuver, inControl));
  if (!inControl) yield* crash(combatant, 1, terms);
}

export function* runOver(combatant: Combatant, hazard: HazardId | number): Procedure {
  yield* meetHazard(combatant, roadHazardRisk(combatant, hazard));
  if (typeof hazard === 'number' || !HAZARDS[hazard].cutsTires) return;
  yield* withAftermath(combatant, wearTires(combatant, tiresOf(combatant.vehicle), { dice: 1, plus: -3 }));
}

/** P. 18: a control roll at the worst status. */
export function* recoverFromSpin(combatant: Combatant): Procedure {
  const needed = controlRoll(Math.abs(combatant.sheet.speed), WORST_STATUS);
  combatant.sheet.maneuvered = true;
  const recovered =
    typeof needed === 'number'
      ? (yield roll('Control roll', `${needed} or more ends the spin.`)) >= needed
      : needed === 'safe';
  if (recovered) endMotion(combatant);
  combatant.emit({ type: 'spin', ends: recovered });
}

/** What an underbody result harms. AVRO's airdam takes it, however high the vehicle rides. */
function lowestPart(combatant: Combatant): Component | undefined {
  const unit = leadUnit(combatant.vehicle.design);
  const airdam = combatant.vehicle.rules.airdamsDrag ? condition.airfoil(combatant, 'airdam') : undefined;
  if (airdam || suspensions.get(unit.suspension).offRoad || traitsOf(unit).runningGear === 'cycle') return airdam;
  return armorAt(combatant.vehicle, 0, 'underbody').find((layer) => pointsLeft(combatant.sheet, layer) > 0);
}

/** P. 23: one roll over 10 mph, and another for each further 20. */
function* crossRoughGround(combatant: Combatant): Procedure {
  const isSoft = ({ wheel }: Component): boolean =>
    !!wheel && !tireRows.get(wheel.tire.item).resistsRoughGround && !tireHas(wheel, 'off-road');
  const tires = tiresOf(combatant.vehicle, 0);
  const rolls = Math.ceil((Math.abs(combatant.sheet.speed) - 10) / 20);
  for (let nth = 1; nth <= rolls; nth += 1) {
    const low = lowestPart(combatant);
    if (!low && !tires.some(isSoft)) return;
    const detail = `${low ? `2–3: ${low.name} takes 1. ` : ''}4–5: a tire takes 1, unless it is solid or off-road.`;
    const rolled = yield roll(`Off-road check ${nth} of ${rolls}`, detail, 2);
    const tire = rolled === 4 || rolled === 5 ? yield* pick('Which tire', tires) : undefined;
    if (rolled <= 3 && low) mark(combatant, low, 1);
    else if (tire && isSoft(tire)) mark(combatant, tire, 1);
    else combatant.emit({ type: 'rough-ground', rolled });
  }
}

function forcedSlowing(combatant: Combatant): number {
  const motion = combatant.sheet.motion?.kind;
  if (condition.isCrippled(combatant)) return 30;
  if (motion === 'spinout' || motion === 'roll') return 20;
  return condition.isPowerless(combatant) || condition.isDriverOut(combatant) ? 5 : 0;
}

function* nextTurn(combatant: Combatant): Procedure {
  const { sheet, emit } = combatant;
  if (mayBurn(sheet)) yield* withAftermath(combatant, burn(combatant));
  const slowing = sheet.speed === 0 ? 0 : forcedSlowing(combatant);
  slowBy(sheet, slowing);
  if (sheet.speed === 0) endMotion(combatant);
  sheet.status = condition.recoveredStatus(combatant);
  sheet.turn += 1;
  sheet.phase = 1;
  sheet.turnStartSpeed = sheet.speed;
  sheet.changedSpeed = sheet.leaningOut = false;
  sheet.firings = 0;
  sheet.acted = [];
  emit({ type: 'turn', turn: sheet.turn, status: sheet.status, slowedTo: slowing ? sheet.speed : undefined });
  if (sheet.surface === 'off-road') yield* withAftermath(combatant, crossRoughGround(combatant));
}

/** P. 17: a moderate or severe skid is followed by a lesser one. */
function* skidOn(combatant: Combatant): Procedure {
  const { skidOn: pending } = combatant.sheet;
  if (!pending || (pending.moves -= 1) > 0) return;
  combatant.emit({ type: 'skid-on', inches: pending.inches });
  const result = skidOf(pending.inches);
  if (result) yield* sufferResult(combatant, result);
}

export function* nextPhase(combatant: Combatant): Procedure {
  const { sheet, emit } = combatant;
  if (sheet.phase === PHASES) yield* nextTurn(combatant);
  else sheet.phase += 1;
  sheet.maneuvered = false;
  if (sheet.penalties.length > 0) sheet.penalties = sheet.penalties.filter(({ until }) => until >= clock(sheet));
  if (sheet.speed === 0) sheet.skidOn = null;
  if (condition.inchesNow(sheet) === 0) return;
  if (sheet.skidOn) yield* skidOn(combatant);
  if (sheet.motion?.kind === 'roll' && !combatant.byHand)
    yield* withAftermath(combatant, tumble(combatant, sheet.motion));
  if (sheet.motion?.kind === 't-stop') yield* withAftermath(combatant, slideSideways(combatant));
  if (sheet.motion?.kind === 'bootlegger') {
    sheet.speed = sheet.motion.exitSpeed;
    sheet.maneuvered = true;
    emit({ type: 'bootlegger-ends', speed: sheet.speed });
    endMotion(combatant);
  }
  if (sheet.speed === 0) endMotion(combatant);
}
