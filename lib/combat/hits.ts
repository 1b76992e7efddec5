/** A hit's way through a vehicle: Classic pp. 26-30, and p. 49 for metal. */
import { armorTypes, facingOfLocation, isLoneWheel, type ArmorLocation, type WheelPosition } from '@/lib/catalog';
import { bodyOf, materialOf, mountOf, unitAt } from '@/lib/design/queries';
import type { Hit } from './actions';
import { compartmentsOf, farSide, weaponItems, weaponsAt, wheelParts, type Compartment, type Hittable } from './paths';
import { isCrash, through, type Strike } from './penetration';
import { mark, pick, pointsLeft, roll, type Procedure, type Combatant } from './state';
import { armorAt, rowsOn, type Component } from './vehicle';

/** The first take any odd points. */
function shares(points: number, ways: number): number[] {
  return Array.from({ length: ways }, (_, nth) => Math.floor(points / ways) + Number(nth < points % ways));
}

/** A shot finds one of these at random; a collision is shared among them all. */
function* among(strike: Strike, label: string, items: readonly Hittable[], points: number): Procedure<number> {
  if (points === 0 || items.length === 0) return points;
  if (!isCrash(strike.hit)) return yield* through(strike, (yield* pick(label, items))?.layers ?? [], points);
  let rest = 0;
  for (const [nth, share] of shares(points, items.length).entries())
    rest += yield* through(strike, items[nth]?.layers ?? [], share);
  return rest;
}

/** A collision gets no further until every weapon in its way is destroyed. */
function* throughWeapons(strike: Strike, location: ArmorLocation, incoming: number): Procedure<number> {
  const weapons = weaponsAt(strike.vehicle, strike.hit.unit, location);
  if (!isCrash(strike.hit)) return yield* among(strike, 'Which weapon', weapons, incoming);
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

function isCaged({ vehicle, hit }: Strike): boolean {
  return rowsOn(unitAt(vehicle.design, hit.unit)).some(({ shieldsInterior }) => shieldsInterior);
}

function* throughInside(strike: Strike, location: ArmorLocation, incoming: number): Procedure<number> {
  const { vehicle, hit } = strike;
  const inside = compartmentsOf(vehicle, hit.unit);
  if (incoming === 0 || inside.length === 0) return incoming;
  const caged = isCrash(hit) && isCaged(strike);
  let points = caged ? Math.ceil(incoming / 2) : incoming;
  if (caged) strike.emit({ type: 'halved', by: 'the roll cage', points });
  if (location === 'front' || location === 'back') {
    for (const each of location === 'front' ? inside : inside.toReversed()) points = yield* into(strike, each, points);
    return points;
  }
  const struck = isCrash(hit) ? inside : [yield* pick('Where inside', inside)];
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
  for (const part of vehicle.airfoils) {
    const end = part.row?.airfoil === 'airdam' ? 'front' : 'back';
    if (part.unit !== hit.unit || end !== location || !part.fitting || hit.kind === 'soft') continue;
    if (armorTypes.get(materialOf(unitAt(vehicle.design, hit.unit), part.fitting)).layer !== 'metal')
      mark(strike, part, hit.damage);
  }
}

function* throughBody(strike: Strike, location: ArmorLocation): Procedure<number> {
  const { vehicle, hit } = strike;
  wearAirfoil(strike, location);
  let points = yield* through(strike, armorAt(vehicle, hit.unit, location), hit.damage);
  if (points === 0 || (hit.kind === 'roll' && isCaged(strike))) return 0;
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

/** Gunfire or a mine that finishes a tire takes the wheel too (p. 9). */
export function loseWheels({ sheet }: Combatant, tires: readonly Component[]): void {
  for (const tire of tires) {
    if (pointsLeft(sheet, tire) === 0 && !sheet.lostWheels.includes(tire.key)) sheet.lostWheels.push(tire.key);
  }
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
  if (!isCrash(hit) && !(hit.kind === 'soft' && vehicle.rules.softShotsSpareWheels)) loseWheels(strike, tire);
  return points;
}

function intoCycle(strike: Strike, where: Compartment['name'], points: number): Procedure<number> {
  const inside = compartmentsOf(strike.vehicle, strike.hit.unit).find(({ name }) => name === where);
  return among(strike, 'Which rider', inside?.items ?? [], points);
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
    if (rolled <= 7) return yield* intoCycle(strike, rolled <= 5 ? 'crew' : 'plant', points);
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
  if (target === 'rider') return yield* intoCycle(strike, 'crew', damage);
  if (typeof target === 'object') return yield* throughWheel(strike, target.tire, damage);
  const unit = unitAt(vehicle.design, hit.unit);
  const exposed = unit.wheels.find(({ position }) => position === facingOfLocation(target));
  if (exposed && aimed && !isCrash(hit)) {
    const rolled = yield roll('Armor or wheel', `2–10: armor. 11–12: the ${exposed.position} wheel.`, 2);
    if (rolled >= 11) return yield* throughWheel(strike, exposed.position, damage);
  }
  return yield* (bodyOf(unit).family === 'cycle' ? atCycle : throughBody)(strike, target);
}

/** Gives the parts that it harms. What is not `aimed`, such as a vehicle's own flame, cannot stray onto a lone wheel. */
export function* takeHit(combatant: Combatant, hit: Hit, aimed = true): Procedure<Component[]> {
  const harmed: Component[] = [];
  const emit: Combatant['emit'] = (event) => {
    if (event.type === 'damage') harmed.push(event.part);
    combatant.emit(event);
  };
  const { vehicle, sheet, byHand } = combatant;
  const rest = yield* follow({ vehicle, sheet, byHand, emit, hit, dice: { strips: hit.strips } }, aimed);
  if (rest > 0) combatant.emit({ type: 'passed-out', points: rest });
  return harmed;
}
