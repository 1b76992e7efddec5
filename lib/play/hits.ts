/** A hit's way through a vehicle: Classic pp. 26-30, and p. 49 for metal. */
import { facingOfLocation, isLoneWheel, type ArmorLocation, type WheelPosition } from '@/lib/catalog';
import { bodyOf, has, materialOf, mountOf, unitAt } from '@/lib/design/queries';
import type { Hit } from './actions';
import { airfoilKind } from './condition';
import { compartmentsOf, farSide, weaponItems, weaponsAt, wheelParts, type Compartment, type Item } from './layout';
import { mark, pick, pointsLeft, roll, type Procedure, type Table } from './state';
import { armorAt, componentsOf, type Component } from './vehicle';

interface Strike extends Table {
  readonly hit: Hit;
}

function* throughMetal(strike: Strike, metal: Component, points: number): Procedure<number> {
  const { kind, damage } = strike.hit;
  const value = pointsLeft(strike.sheet, metal);
  const stopped = Math.min(points, kind === 'collision' ? 3 * value : value);
  strike.notes.push(`${metal.name} stops ${stopped}.`);
  if (kind === 'collision') {
    mark(strike, metal, Math.min(Math.ceil(stopped / 3), Math.ceil(value / 2)));
  } else {
    const faces = kind === 'burst' ? '5 or 6' : '6';
    const most = Math.min(value, Math.ceil(damage / (kind === 'burst' ? 5 : 6)));
    const detail = `Each strips a point from the ${metal.name.toLowerCase()}.`;
    mark(strike, metal, yield { label: `How many damage dice showed ${faces}?`, detail, most });
  }
  return points - stopped;
}

/** Returns what is left after these layers. Reflective armor halves a laser once. */
function* through(strike: Strike, layers: readonly Component[], incoming: number): Procedure<number> {
  const standing = layers.filter((layer) => pointsLeft(strike.sheet, layer) > 0);
  const halved = strike.hit.kind === 'laser' && incoming > 0 && standing.some(({ reflective }) => reflective);
  let points = halved ? Math.floor(incoming / 2) : incoming;
  if (halved) strike.notes.push(`Reflective armor halves it to ${points}.`);
  for (const layer of standing) {
    // P. 46: a fireproof suit.
    if (strike.hit.kind === 'flame' && layer.section === 'crew' && layer.fireproof) points = Math.floor(points / 2);
    if (points > 0) points = layer.metal ? yield* throughMetal(strike, layer, points) : mark(strike, layer, points);
  }
  return points;
}

/** The first take any odd points. */
function shares(points: number, ways: number): number[] {
  return Array.from({ length: ways }, (_, nth) => Math.floor(points / ways) + Number(nth < points % ways));
}

/** A shot finds one of these at random; a collision is shared among them all. */
function* among(strike: Strike, label: string, items: readonly Item[], points: number): Procedure<number> {
  if (points === 0 || items.length === 0) return points;
  if (strike.hit.kind !== 'collision') return yield* through(strike, (yield* pick(label, items))?.layers ?? [], points);
  let rest = 0;
  for (const [nth, share] of shares(points, items.length).entries())
    rest += yield* through(strike, items[nth]?.layers ?? [], share);
  return rest;
}

/** A collision gets no further until every weapon in its way is destroyed. */
function* throughWeapons(strike: Strike, location: ArmorLocation, incoming: number): Procedure<number> {
  const weapons = weaponsAt(strike.vehicle, strike.hit.unit, location);
  if (strike.hit.kind !== 'collision') return yield* among(strike, 'Which weapon', weapons, incoming);
  let points = incoming;
  for (;;) {
    const standing = weapons.filter(({ layers }) => layers.slice(-1).some((own) => pointsLeft(strike.sheet, own) > 0));
    if (points === 0 || standing.length === 0) return points;
    points = yield* among(strike, 'Which weapon', standing, points);
  }
}

function into(strike: Strike, { name, items }: Compartment, points: number): Procedure<number> {
  return among(strike, `Where in the ${name}`, items, points);
}

function* throughInside(strike: Strike, location: ArmorLocation, incoming: number): Procedure<number> {
  const { vehicle, hit } = strike;
  const unit = unitAt(vehicle.design, hit.unit);
  const inside = compartmentsOf(vehicle, hit.unit);
  if (incoming === 0 || inside.length === 0) return incoming;
  let points = hit.kind === 'collision' && has(unit, 'roll-cage') ? Math.ceil(incoming / 2) : incoming;
  if (location === 'front' || location === 'back') {
    for (const each of location === 'front' ? inside : inside.toReversed()) points = yield* into(strike, each, points);
    return points;
  }
  const struck = hit.kind === 'collision' ? inside : [yield* pick('Where inside', inside)];
  let rest = 0;
  for (const [nth, share] of shares(points, struck.length).entries()) {
    const compartment = struck[nth];
    if (compartment) rest += yield* into(strike, compartment, share);
  }
  return rest;
}

/** P. 59: behind metal armor, a plastic spoiler or airdam counts up the damage to its end. */
function wearAirfoil(strike: Strike, location: ArmorLocation): void {
  const { vehicle, hit } = strike;
  if (!armorAt(vehicle, hit.unit, location).some(({ metal }) => metal)) return;
  for (const part of componentsOf(vehicle, hit.unit)) {
    const end = { airdam: 'front', spoiler: 'back', none: null }[airfoilKind(part) ?? 'none'];
    if (end !== location || !part.fitting) continue;
    if (!materialOf(unitAt(vehicle.design, hit.unit), part.fitting).includes('metal')) mark(strike, part, hit.damage);
  }
}

function* throughBody(strike: Strike, location: ArmorLocation): Procedure<number> {
  const { vehicle, hit } = strike;
  wearAirfoil(strike, location);
  let points = yield* through(strike, armorAt(vehicle, hit.unit, location), hit.damage);
  if (bodyOf(unitAt(vehicle.design, hit.unit)).family === 'sidecar') {
    const inside = compartmentsOf(vehicle, hit.unit).flatMap(({ items }) => items);
    points = yield* among(strike, 'Where inside', [...inside, ...weaponItems(vehicle, hit.unit, () => true)], points);
  } else {
    points = yield* throughWeapons(strike, location, points);
    points = yield* throughInside(strike, location, points);
    points = yield* throughWeapons(strike, farSide(location), points);
  }
  return yield* through(strike, armorAt(vehicle, hit.unit, farSide(location)), points);
}

function* throughTurret(strike: Strike): Procedure<number> {
  const { vehicle, hit } = strike;
  const unit = unitAt(vehicle.design, hit.unit);
  const turrets = unit.mounts.filter(({ side }) => side === 'top');
  const turret = yield* pick(
    'Which turret',
    turrets.map((mount, nth) => ({ name: `turret ${nth + 1}`, mount })),
  );
  const behind = bodyOf(unit).halves && turret?.mount.half === 'back';
  const points = yield* through(strike, armorAt(vehicle, hit.unit, behind ? 'top-back' : 'top'), hit.damage);
  const weapons = weaponItems(vehicle, hit.unit, (weapon) => mountOf(unit, weapon) === turret?.mount);
  return yield* among(strike, 'Which weapon', weapons, points);
}

/** Our reading: a hub is rolled for like a guard, and after it. */
function* throughWheel(strike: Strike, position: WheelPosition, incoming: number): Procedure<number> {
  const { vehicle, sheet, hit } = strike;
  const { guard, hub, tire } = wheelParts(vehicle, hit.unit, position);
  const cover = isLoneWheel(position) ? 5 : 4;
  let points = incoming;
  for (const plate of [...guard, ...hub]) {
    if (points === 0 || pointsLeft(sheet, plate) === 0) continue;
    if ((yield roll(plate.name, `1–${cover}: it takes the hit.`)) <= cover)
      points = yield* through(strike, [plate], points);
  }
  if (points === 0) return 0;
  points = yield* through(strike, tire, points);
  // Gunfire that finishes a tire takes the wheel too (p. 9).
  for (const { key } of tire.filter((one) => pointsLeft(sheet, one) === 0 && hit.kind !== 'collision')) {
    if (!sheet.lostWheels.includes(key)) sheet.lostWheels.push(key);
  }
  return points;
}

function* throughCycle(strike: Strike, points: number): Procedure<number> {
  if (points === 0) return 0;
  const { vehicle, hit } = strike;
  const weapons = weaponItems(vehicle, hit.unit, () => true);
  for (;;) {
    const rolled = yield roll('Where on the cycle', '2–5: rider. 6–7: plant. 8–10: a weapon. 11–12: a tire.', 2);
    if (rolled >= 11) {
      const end = yield* pick('Which tire', [{ name: 'front' }, { name: 'back' }] as const);
      return yield* throughWheel(strike, end?.name ?? 'front', points);
    }
    const inside = compartmentsOf(vehicle, hit.unit).find(({ name }) => name === (rolled <= 5 ? 'crew' : 'plant'));
    if (rolled <= 7) return yield* among(strike, 'Which rider', inside?.items ?? [], points);
    if (weapons.length > 0) return yield* among(strike, 'Which weapon', weapons, points);
  }
}

/** Sidecars are drawn on the right, so a shot from the left can carry on into one. */
function* atCycle(strike: Strike, location: ArmorLocation): Procedure<number> {
  const { vehicle, hit } = strike;
  const rest = yield* throughCycle(strike, yield* through(strike, armorAt(vehicle, hit.unit, location), hit.damage));
  const spaces = vehicle.figures.units[1]?.spaces;
  if (rest === 0 || location !== 'left' || spaces === undefined) return rest;
  if ((yield roll('Into the sidecar', `1–${Math.floor(spaces)}: the other ${rest} points hit it.`)) > spaces)
    return rest;
  return yield* throughBody({ ...strike, hit: { ...hit, unit: 1, damage: rest } }, 'left');
}

function* follow(strike: Strike, aimed: boolean): Procedure<number> {
  const { vehicle, hit } = strike;
  const { target, damage } = hit;
  if (target === 'turret') return yield* throughTurret(strike);
  if (typeof target === 'object') return yield* throughWheel(strike, target.tire, damage);
  const unit = unitAt(vehicle.design, hit.unit);
  const exposed = unit.wheels.find(({ position }) => position === facingOfLocation(target));
  if (exposed && aimed && hit.kind !== 'collision') {
    const rolled = yield roll('Armor or wheel', `2–10: armor. 11–12: the ${exposed.position} wheel.`, 2);
    if (rolled >= 11) return yield* throughWheel(strike, exposed.position, damage);
  }
  return yield* (bodyOf(unit).family === 'cycle' ? atCycle : throughBody)(strike, target);
}

/** What is not `aimed`, such as a vehicle's own flame, cannot stray onto a lone wheel. */
export function* takeHit(table: Table, hit: Hit, aimed = true): Procedure {
  const rest = yield* follow({ ...table, hit }, aimed);
  if (rest > 0) table.notes.push(`The other ${rest} hit nothing more.`);
}
