/** Catching fire, burning and exploding: Classic pp. 30-31. */
import { armorTypes, plants, weaponIs, weapons } from '@/lib/catalog';
import { unitAt } from '@/lib/design/queries';
import type { MountedWeapon, Unit } from '@/lib/design/schema';
import type { Hit } from './actions';
import { isGone } from './condition';
import { mark, pointsLeft, roll, type LiveSheet, type Procedure, type Situation, type Combatant } from './state';
import { armorAt, componentsOf, isWornBy, onUnit, rowsOn, type Component } from './vehicle';

/** P. 46: a fireproof suit gives this many turns, and then lets a point through every so many more. */
const SUIT = { turns: 30, thenEvery: 10 };

/** Kinds of weapon, by category or tag. */
const FLAMING = ['flamethrower', 'flaming-oil'];
const EXPLOSIVE = [...FLAMING, 'rocket', 'volatile'];

function weaponsOfKind(unit: Unit, kinds: readonly string[]): MountedWeapon[] {
  return unit.weapons.filter(({ item }) => kinds.some((kind) => weaponIs(weapons.get(item), kind)));
}

/** The parts that may start a fire when they are hit. */
function tinderOf({ vehicle }: Situation, index: number): string[] {
  const flaming = weaponsOfKind(unitAt(vehicle.design, index), FLAMING);
  return ['plant', ...flaming.map(({ id }) => id)].map((id) => `${index}/${id}`);
}

/** Pp. 31 and 48: metal and fireproof armor take no fire modifier, nor reflective armor a laser's. */
function takesFlame({ vehicle, sheet }: Situation, { unit, target, kind }: Hit, harmed: readonly Component[]): boolean {
  const isProof = armorTypes.get(unitAt(vehicle.design, unit).armor.plastic).fireproof;
  const burns = (part: Component): boolean =>
    !part.metal && !part.fireproof && !(kind === 'laser' && part.reflective) && !(part.wheel && isProof);
  if (harmed.length > 0) return harmed.some(burns);
  if (typeof target === 'object' || target === 'rider') return false;
  const outer = armorAt(vehicle, unit, target === 'turret' ? 'top' : target).find(
    (layer) => pointsLeft(sheet, layer) > 0,
  );
  return !outer || burns(outer);
}

/** Notes the chances of a fire that a hit leaves for the end of the turn. */
export function riskFire(combatant: Combatant, hit: Hit, harmed: readonly Component[]): void {
  const { sheet, emit } = combatant;
  const { unit, kind, fire } = hit;
  if (!sheet.started) return;
  if (fire && fire.modifier > 0 && takesFlame(combatant, hit, harmed)) {
    sheet.flames.push({ unit, modifier: fire.modifier, until: sheet.turn + fire.duration });
    emit({ type: 'flame', ...fire });
  }
  if (unit in sheet.turnsBurnt || harmed.every(({ section }) => section === 'armor')) return;
  if (!tinderOf(combatant, unit).some((key) => harmed.some((part) => part.key === key))) return;
  sheet.fireChance[unit] = Math.max(sheet.fireChance[unit] ?? 0, kind === 'laser' || kind === 'flame' ? 4 : 2);
  emit({ type: 'fire-risk' });
}

export function setBurning({ sheet, emit }: Combatant, unit: number, burning: boolean): void {
  if (burning) sheet.turnsBurnt[unit] ??= 0;
  else delete sheet.turnsBurnt[unit];
  emit({ type: 'burning', unit, burning });
}

/** The fire modifiers in force. A fire starts on this or less, on two dice. */
export function flameTotal({ flames }: LiveSheet, unit: number): number {
  return Math.floor(flames.reduce((sum, flame) => sum + (flame.unit === unit ? flame.modifier : 0), 0));
}

export function mayBurn({ flames, fireChance, turnsBurnt }: LiveSheet): boolean {
  return flames.length + Object.keys(fireChance).length + Object.keys(turnsBurnt).length > 0;
}

/** In sixths. An extinguisher goes with the plant (p. 58). */
function extinguisherChance(now: Situation, index: number): number {
  const unit = unitAt(now.vehicle.design, index);
  const fuel = unit.plant ? plants.get(unit.plant.item).fuel : 'electric';
  const chances = rowsOn(unit).map(({ douses }) => douses?.[fuel] ?? 0);
  return isGone(now, `${index}/plant`) ? 0 : Math.max(0, ...chances);
}

/** What a turn of fire takes a point from: the outermost layer of each side and each person, and every other part. */
function exposedParts({ vehicle, sheet }: Situation, unit: number, turns: number): Component[] {
  const standing = componentsOf(vehicle, unit).filter((part) => pointsLeft(sheet, part) > 0);
  const covers = (outer: Component, inner: Component): boolean =>
    inner.section === 'armor'
      ? !!outer.metal && !inner.metal && String(outer.path) === String(inner.path)
      : isWornBy(outer, inner);
  const suitFails = turns > SUIT.turns && turns % SUIT.thenEvery === 0;
  return standing.filter((part) => {
    if (part.row?.airfoil || standing.some((other) => covers(other, part))) return false;
    return !part.fireproof || (part.section === 'crew' && suitFails);
  });
}

function scorch(combatant: Combatant, unit: number): void {
  const { sheet, emit } = combatant;
  const turns = (sheet.turnsBurnt[unit] = (sheet.turnsBurnt[unit] ?? 0) + 1);
  emit({ type: 'scorched' });
  for (const part of exposedParts(combatant, unit, turns)) mark(combatant, part, 1, true);
}

function explode({ vehicle, sheet, emit }: Combatant, unit: number): void {
  for (const person of vehicle.people) if (person.unit === unit) sheet.damage[person.key] = person.dp;
  delete sheet.turnsBurnt[unit];
  if (unit === 0) Object.assign(sheet, { speed: 0, exploded: true, flames: [] });
  emit({ type: 'exploded' });
}

function* burnUnit(combatant: Combatant, unit: number): Procedure {
  const { vehicle, sheet, emit } = combatant;
  function* succeeds(label: string, chance: number, outcome: string): Procedure<boolean> {
    const range = chance > 1 ? `1–${chance}` : '1';
    return (yield roll(onUnit(vehicle.design, unit, label), `${range}: ${outcome}.`)) <= chance;
  }
  const chance = sheet.fireChance[unit];
  if (chance && !(unit in sheet.turnsBurnt)) {
    if (yield* succeeds('Fire', chance, 'a fire breaks out')) setBurning(combatant, unit, true);
    else emit({ type: 'no-fire' });
  }
  const flames = flameTotal(sheet, unit);
  if (flames >= 2 && !(unit in sheet.turnsBurnt)) {
    const label = onUnit(vehicle.design, unit, 'Fire modifiers');
    if ((yield roll(label, `${flames} or less: a fire breaks out.`, 2)) <= flames) setBurning(combatant, unit, true);
    else emit({ type: 'no-fire' });
  }
  if (!(unit in sheet.turnsBurnt)) return;
  const dousing = extinguisherChance(combatant, unit);
  if (dousing && (yield* succeeds('Extinguisher', dousing, 'the fire goes out')))
    return setBurning(combatant, unit, false);
  scorch(combatant, unit);
  const mayExplode = weaponsOfKind(unitAt(vehicle.design, unit), EXPLOSIVE).length > 0;
  if (mayExplode && (yield* succeeds('Explosion', 1, 'it explodes'))) explode(combatant, unit);
}

/** The end of a turn: a fire may break out, may be put out, does its damage and may explode, in that order. */
export function* burn(combatant: Combatant): Procedure {
  for (const unit of combatant.vehicle.design.units.keys()) yield* burnUnit(combatant, unit);
  const { sheet } = combatant;
  sheet.fireChance = {};
  sheet.flames = sheet.flames.filter(({ until }) => until > sheet.turn);
}
