/** Ammunition, and what firing does to the vehicle that fires. */
import { facingsOf, weapons } from '@/lib/catalog';
import { bodyOf, has, loadsOf, shotsOf } from '@/lib/design/queries';
import type { Load, MountedWeapon, Unit } from '@/lib/design/schema';
import { parseDamage } from '@/lib/stats/dice';
import { shotOf } from '@/lib/stats/shots';
import { loadName, placeName } from '@/lib/stats/weapons';
import { firingPenalty, isGone, UNCONSCIOUS } from './condition';
import { meetHazard, withAftermath } from './control';
import { takeHit } from './hits';
import { hazardRisk } from './risk';
import { roll, type Procedure, type Situation, type Table } from './state';
import { onUnit } from './vehicle';

const SELF_BURNING_SPEED = 30;
export const SPINAL_HAZARD = 2;

export interface Gun {
  readonly key: string;
  readonly unit: number;
  readonly name: string;
  readonly place: string;
  /** Its links, by their places in the design. */
  readonly links: readonly number[];
  readonly firedThisTurn: boolean;
  readonly toHit?: number;
  readonly spinal: boolean;
  /** Both null for a weapon that needs no ammunition. */
  readonly shots: number | null;
  readonly capacity: number | null;
  /** These describe the next shot. */
  readonly ammo: string;
  readonly damage?: string;
  readonly fireModifier?: number;
  readonly burnDuration?: number;
  /** Whether its flame would blow back at this speed: for certain, or only if it is turned that way. */
  readonly burnsSelf: 'always' | 'if-ahead' | null;
  readonly refusal: string | null;
}

function nextLoad(weapon: MountedWeapon, fired: number): Load | undefined {
  let through = 0;
  return loadsOf(weapon).find(({ shots }) => (through += shots) > fired);
}

function burnsSelf({ vehicle, sheet }: Situation, unit: Unit, weapon: MountedWeapon): Gun['burnsSelf'] {
  const flames = weapons.get(weapon.item).category === 'flamethrower';
  if (!vehicle.avro || !flames || Math.abs(sheet.speed) < SELF_BURNING_SPEED) return null;
  const travel = sheet.speed > 0 ? 'front' : 'back';
  if (weapon.mount !== null) return 'if-ahead';
  if (weapon.side === travel) return 'always';
  // A trike's side weapons also cover its front arc (p. 54).
  const wide = bodyOf(unit).family.includes('trike') && travel === 'front' && /left|right/.test(weapon.side);
  return wide || facingsOf(weapon.side).includes(travel) ? 'if-ahead' : null;
}

function gunOf(now: Situation, unit: Unit, index: number, weapon: MountedWeapon): Gun {
  const item = weapons.get(weapon.item);
  const key = `${index}/${weapon.id}`;
  const fired = now.sheet.shotsFired[key] ?? 0;
  const load = nextLoad(weapon, fired);
  const { damage, fireModifier, burnDuration } = shotOf(weapon, load);
  const capacity = loadsOf(weapon).length > 0 ? shotsOf(weapon) : weapon.loads ? 0 : item.shots || null;
  const shots = item.shots === 0 || capacity === null ? null : capacity - fired;
  const unpowered = item.category === 'laser' && isGone(now, '0/plant') && !has(unit, 'laser-battery');
  const refusals = [isGone(now, key) && 'Destroyed.', shots === 0 && 'Out of ammunition.', unpowered && 'No power.'];
  return {
    ...{ key, unit: index, name: item.name, toHit: item.toHit, spinal: weapon.spinal },
    place: onUnit(now.vehicle.design, index, placeName(unit, weapon)).toLowerCase(),
    links: now.vehicle.design.links.flatMap((link, nth) => (link.weapons.includes(weapon.id) ? [nth] : [])),
    firedThisTurn: now.sheet.started && now.sheet.lastFired[key] === now.sheet.turn,
    ...{ shots, capacity, damage: damage ?? item.damage, fireModifier, burnDuration },
    ammo: load && load.ammo + load.mods.join() !== 'normal' ? loadName(weapon, load) : '',
    burnsSelf: burnsSelf(now, unit, weapon),
    refusal: refusals.find((reason) => reason !== false) ?? null,
  };
}

export function gunsOf(now: Situation): Gun[] {
  return now.vehicle.design.units.flatMap((unit, index) =>
    unit.weapons.map((weapon) => gunOf(now, unit, index, weapon)),
  );
}

/** Why a shot now would be out of order. It is not refused, since a weapon on automatic fires regardless (p. 31). */
export function firingCaution({ vehicle, sheet }: Situation): string | null {
  const able = vehicle.design.units.flatMap(({ crew }, unit) =>
    crew.filter(({ id, role }) => role !== 'passenger' && (sheet.damage[`${unit}/${id}`] ?? 0) < UNCONSCIOUS),
  );
  if (!sheet.started) return null;
  if (able.length === 0) return 'Nobody aboard can fire.';
  if (firingPenalty(sheet).toHit === null) return 'No aimed fire just now.';
  return sheet.firings >= able.length ? 'The crew have used this turn’s firing actions.' : null;
}

/** The weapons on a link that can still fire. */
export function readyOnLink(guns: readonly Gun[], link: number): Gun[] {
  return guns.filter(({ links, refusal }) => links.includes(link) && !refusal);
}

function* burnSelf(table: Table, gun: Gun): Procedure {
  const target = table.sheet.speed > 0 ? 'front' : 'back';
  const { dice, plus } = parseDamage(gun.damage ?? '') ?? { dice: 0, plus: 0 };
  const fire = gun.fireModifier ? `, with fire modifier ${gun.fireModifier} for ${gun.burnDuration ?? 0} turns` : '';
  table.notes.push(`It burns its own ${target}${fire}.`);
  const damage = plus + (dice ? yield roll('Flame damage', `${gun.damage} to your own ${target}.`, dice) : 0);
  if (damage > 0) yield* takeHit(table, { unit: gun.unit, target, damage, kind: 'flame' }, false);
}

export function* fire(table: Table, gun: Gun, ahead: boolean): Procedure {
  const { sheet, notes } = table;
  sheet.shotsFired[gun.key] = (sheet.shotsFired[gun.key] ?? 0) + 1;
  if (sheet.started) sheet.lastFired[gun.key] = sheet.turn;
  notes.push(`${gun.name} (${gun.place}) fires${gun.shots === null ? '' : `: ${gun.shots - 1} left`}.`);
  if (gun.burnsSelf === 'always' || (gun.burnsSelf && ahead)) yield* withAftermath(table, burnSelf(table, gun));
  if (gun.spinal) yield* meetHazard(table, hazardRisk(table, 'Spinal recoil', SPINAL_HAZARD));
}
