/** Catching fire, burning and exploding: Classic pp. 30-31. */
import { accessories, plants, weaponIs, weapons } from '@/lib/catalog';
import { unitAt } from '@/lib/design/queries';
import type { MountedWeapon, Unit } from '@/lib/design/schema';
import type { Hit } from './actions';
import { airfoilKind, isGone } from './condition';
import { markQuietly, pointsLeft, roll, type Procedure, type Situation, type Table } from './state';
import { componentsOf, isPerson, isWornBy, onUnit, type Component } from './vehicle';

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

/** Runs a hit, and notes the chance of a fire that it leaves for the end of the turn. */
export function* riskingFire(table: Table, { unit, kind }: Hit, hit: Procedure): Procedure {
  const { sheet, notes } = table;
  const before = { ...sheet.damage };
  yield* hit;
  if (kind === 'collision' || !sheet.started || unit in sheet.turnsBurnt) return;
  if (tinderOf(table, unit).every((key) => sheet.damage[key] === before[key])) return;
  sheet.fireChance[unit] = Math.max(sheet.fireChance[unit] ?? 0, kind === 'laser' || kind === 'flame' ? 4 : 2);
  notes.push('That may start a fire at the end of the turn.');
}

export function setBurning({ vehicle, sheet, notes }: Table, unit: number, burning: boolean): void {
  if (burning) sheet.turnsBurnt[unit] ??= 0;
  else delete sheet.turnsBurnt[unit];
  notes.push(`${onUnit(vehicle.design, unit, 'Fire')} ${burning ? 'breaks out' : 'is out'}.`);
}

/** In sixths. An extinguisher goes with the plant (p. 58). */
function extinguisherChance(now: Situation, index: number): number {
  const unit = unitAt(now.vehicle.design, index);
  const fuel = unit.plant ? plants.get(unit.plant.item).fuel : 'electric';
  const chances = unit.fittings.map(({ item }) => accessories.get(item).douses?.[fuel] ?? 0);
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
    if (airfoilKind(part) || standing.some((other) => covers(other, part))) return false;
    return !part.fireproof || (part.section === 'crew' && suitFails);
  });
}

function scorch(table: Table, unit: number): void {
  const { sheet, notes } = table;
  const turns = (sheet.turnsBurnt[unit] = (sheet.turnsBurnt[unit] ?? 0) + 1);
  notes.push('The fire takes a point from each part that can burn.');
  for (const part of exposedParts(table, unit, turns)) markQuietly(table, part, 1);
}

function explode({ vehicle, sheet, notes }: Table, unit: number): void {
  for (const { key, dp } of componentsOf(vehicle, unit).filter(isPerson)) sheet.damage[key] = dp;
  delete sheet.turnsBurnt[unit];
  if (unit === 0) sheet.speed = 0;
  notes.push('It explodes. All aboard are killed, and anything within 2" takes 1d on its exposed side.');
}

function* burnUnit(table: Table, unit: number): Procedure {
  const { vehicle, sheet, notes } = table;
  function* succeeds(label: string, chance: number, outcome: string): Procedure<boolean> {
    const range = chance > 1 ? `1–${chance}` : '1';
    return (yield roll(onUnit(vehicle.design, unit, label), `${range}: ${outcome}.`)) <= chance;
  }
  const chance = sheet.fireChance[unit];
  if (chance && !(unit in sheet.turnsBurnt)) {
    if (yield* succeeds('Fire', chance, 'a fire breaks out')) setBurning(table, unit, true);
    else notes.push('No fire.');
  }
  if (!(unit in sheet.turnsBurnt)) return;
  const dousing = extinguisherChance(table, unit);
  if (dousing && (yield* succeeds('Extinguisher', dousing, 'the fire goes out'))) return setBurning(table, unit, false);
  scorch(table, unit);
  const mayExplode = weaponsOfKind(unitAt(vehicle.design, unit), EXPLOSIVE).length > 0;
  if (mayExplode && (yield* succeeds('Explosion', 1, 'it explodes'))) explode(table, unit);
}

/** The end of a turn: a fire may break out, may be put out, does its damage and may explode, in that order. */
export function* burn(table: Table): Procedure {
  for (const unit of table.vehicle.design.units.keys()) yield* burnUnit(table, unit);
  table.sheet.fireChance = {};
}
