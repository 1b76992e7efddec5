/** Firing: the dice, the ammunition, and what a shot does to the vehicle that fires it. */
import { facingsOf } from '@/lib/catalog';
import { bodyOf, unitAt } from '@/lib/design/queries';
import type { DamageRoll } from '@/lib/stats/dice';
import { diceInWords } from '@/lib/stats/shots';
import type { Hit } from './actions';
import { riskFire } from './burning';
import { inchesNow } from './condition';
import { meetHazard, withAftermath } from './control';
import { gunRefusal, gunsOf, nextRound, shotsLeft, type Gun, type Round } from './guns';
import { takeHit } from './hits';
import { strippingFace } from './penetration';
import type { RigSection } from './outline';
import { hazardRisk } from './risk';
import { PHASES, roll, rollDamage, type Procedure, type Situation, type Combatant } from './state';
import { halfInches, type Aim } from './targeting';
import type { Component } from './vehicle';
import { freeFirers, planVolley, sustainedShots, type Order, type PlannedShot } from './volleys';

export const SPINAL_HAZARD = 2;

export type Blow = Pick<Hit, 'damage' | 'kind' | 'strips' | 'fire'>;

/** One weapon's hits, which are one hazard to the target. */
export interface Attack extends RigSection {
  readonly gun: Gun;
  readonly side: Aim['side'];
  readonly part?: Aim['part'];
  readonly blows: readonly Blow[];
}

/** The dice come one by one, so that those which strip metal can be counted. */
export function* rollBlow(
  label: string,
  { kind, fire, roll: damage }: Pick<Hit, 'kind' | 'fire'> & { roll: DamageRoll },
): Procedure<Blow> {
  let total = damage.plus;
  let strips = 0;
  const detail = `${diceInWords(damage)}, a die at a time.`;
  for (let nth = 1; nth <= damage.dice; nth += 1) {
    const face = yield roll(damage.dice > 1 ? `${label}, die ${nth} of ${damage.dice}` : label, detail);
    total += face;
    if (face >= strippingFace(kind) && kind !== 'soft') strips += 1;
  }
  return { damage: Math.max(0, total), kind, strips, fire };
}

/** P. 56: an infrared laser loses a point a die for each half inch of smoke. */
export function damageRollOf(gun: Gun, { roll: { dice, plus } }: NonNullable<Round['blow']>, aim: Aim): DamageRoll {
  return { dice, plus: plus - (gun.piercesSmoke ? dice * halfInches(aim.smoke) : 0) };
}

/** Whether its flame would blow back at this speed: for certain, or only if it is turned that way. */
export function blowbackOf({ vehicle, sheet }: Situation, { item, weapon, unit }: Gun): 'always' | 'if-ahead' | null {
  if (item.category !== 'flamethrower' || Math.abs(sheet.speed) < (vehicle.rules.blowbackSpeed ?? Infinity))
    return null;
  const travel = sheet.speed > 0 ? 'front' : 'back';
  if (weapon.mount !== null) return 'if-ahead';
  if (weapon.side === travel) return 'always';
  // A trike's side weapons also cover its front arc (p. 54).
  const isTrike = ['trike', 'reversed-trike'].includes(bodyOf(unitAt(vehicle.design, unit)).family);
  const wide = isTrike && travel === 'front' && /left|right/.test(weapon.side);
  return wide || facingsOf(weapon.side).includes(travel) ? 'if-ahead' : null;
}

function* burnSelf(combatant: Combatant, gun: Gun, { roll: dice, fire }: NonNullable<Round['blow']>): Procedure {
  const target = combatant.sheet.speed > 0 ? 'front' : 'back';
  combatant.emit({ type: 'blowback', side: target });
  const blow: Blow = combatant.byHand
    ? { kind: 'flame', damage: yield* rollDamage('Flame damage', `${diceInWords(dice)} to your own ${target}.`, dice) }
    : yield* rollBlow('Flame damage', { kind: 'flame', roll: dice, fire });
  const hit: Hit = { unit: gun.unit, target, ...blow };
  const harmed = hit.damage > 0 ? yield* takeHit(combatant, hit, false) : [];
  if (!combatant.byHand) riskFire(combatant, hit, harmed);
}

/** Takes off the ammunition or the power. */
export function spend(combatant: Combatant, gun: Gun, round: number): void {
  const { sheet, emit } = combatant;
  const spent = (sheet.spent[gun.key] ??= gun.rounds.map(() => 0));
  spent[round] = (spent[round] ?? 0) + 1;
  sheet.shotsFired[gun.key] = (sheet.shotsFired[gun.key] ?? 0) + 1;
  sheet.powerUsed += gun.item.powerDrain ?? 0;
  if (sheet.started) sheet.lastFired[gun.key] = sheet.turn;
  const left = shotsLeft(combatant, gun);
  emit({ type: 'fired', gun, left: left === Infinity ? null : left });
  const counter = gun.rounds[round]?.counter;
  if (counter) emit({ type: 'dropped', gun, counter: counter.id });
}

/** `ahead` turns a weapon that can be aimed either way into the direction of travel. */
function* recoil(combatant: Combatant, gun: Gun, round: number, ahead: boolean): Procedure {
  const blowback = blowbackOf(combatant, gun);
  const blow = gun.rounds[round]?.blow;
  if (blow && (blowback === 'always' || (blowback && ahead)))
    yield* withAftermath(combatant, burnSelf(combatant, gun, blow));
  if (gun.weapon.spinal) yield* meetHazard(combatant, hazardRisk(combatant, 'Spinal recoil', SPINAL_HAZARD));
}

/** With no gunner named, it is the first of the crew who still has one. */
export function takeFiringAction(now: Situation, gunner = freeFirers(now)[0]): void {
  if (!now.sheet.started) return;
  now.sheet.firings += 1;
  if (gunner) now.sheet.acted.push(gunner.key);
}

/** Fires at nothing that the engine knows of: dropped weapons, or a shot that people resolve themselves. */
export function* discharge(
  combatant: Combatant,
  guns: readonly Gun[],
  ahead: boolean,
  gunner?: Component,
  choice?: number,
): Procedure {
  takeFiringAction(combatant, gunner);
  for (const gun of guns) {
    const round = nextRound(combatant, gun, choice);
    spend(combatant, gun, round);
    yield* recoil(combatant, gun, round, ahead);
  }
}

export function noteSustained(now: Situation, { gun, isAimed }: PlannedShot, aim: Aim): void {
  const { sustained, turn } = now.sheet;
  if (isAimed) sustained[gun.key] = { target: aim.name ?? aim.target, turn, shots: sustainedShots(now, gun, aim) + 1 };
}

function* rollShot({ emit }: Combatant, { gun, round, odds, salvo }: PlannedShot, aim: Aim): Procedure<Blow[]> {
  const loaded = gun.rounds[round]?.blow;
  if (!odds || !loaded) {
    if (loaded) emit({ type: 'unaimed', gun });
    return [];
  }
  const { needs, chance } = odds;
  const blows: Blow[] = [];
  for (let nth = 1; nth <= salvo; nth += 1) {
    const label = `#${gun.number} ${gun.name}${salvo > 1 ? `, rocket ${nth}` : ''}`;
    const rolled = chance > 0 ? yield roll(`To hit: ${label}`, `${needs} or more hits.`, 2) : undefined;
    if (rolled === undefined || rolled < needs) {
      emit({ type: 'miss', gun, needs, rolled });
      continue;
    }
    const blow = yield* rollBlow(`Damage: ${label}`, { ...loaded, roll: damageRollOf(gun, loaded, aim) });
    emit({ type: 'strike', gun, needs, rolled, blow });
    blows.push(blow);
  }
  return blows;
}

/** Gives what the target must suffer, at the end of the phase. */
export function* shoot(combatant: Combatant, order: Order): Procedure<Attack[]> {
  const { aim, gunner } = order;
  const shots = planVolley(combatant, order);
  const attacks: Attack[] = [];
  if (gunner) takeFiringAction(combatant, gunner);
  for (const shot of shots) {
    spend(combatant, shot.gun, shot.round);
    noteSustained(combatant, shot, aim);
    const blows = yield* rollShot(combatant, shot, aim);
    if (blows.length > 0)
      attacks.push({ gun: shot.gun, side: aim.side, part: shot.isAimed ? aim.part : undefined, blows });
  }
  const travel = combatant.sheet.speed > 0 ? 'front' : 'back';
  for (const { gun, round, isAimed } of shots) yield* recoil(combatant, gun, round, isAimed && aim.arc === travel);
  return attacks;
}

export function setAutomatic(combatant: Combatant, gun: Gun, on: boolean): void {
  const { sheet } = combatant;
  takeFiringAction(combatant);
  sheet.automatic = [...sheet.automatic.filter((key) => key !== gun.key), ...(on ? [gun.key] : [])];
  combatant.emit({ type: 'automatic', gun, on });
}

/** P. 32: as a phase ends, a counter if the vehicle moved in it; or one a turn if it stands still. */
export function dropAutomatically(combatant: Combatant): void {
  const { vehicle, sheet } = combatant;
  if (sheet.automatic.length === 0 || (sheet.speed === 0 ? sheet.phase < PHASES : inchesNow(sheet) === 0)) return;
  for (const gun of gunsOf(vehicle)) {
    if (sheet.automatic.includes(gun.key) && !gunRefusal(combatant, gun))
      spend(combatant, gun, nextRound(combatant, gun));
  }
}
