/** How long one vehicle's fire takes to get through one side of another, worked out over every roll. */
import type { DamageRoll } from '@/lib/stats/dice';
import { strippingFace } from '../penetration';
import type { Aim } from '../targeting';
import { armorAt, type Component, type CombatVehicle } from '../vehicle';
import type { PlannedShot } from '../volleys';
import { damageOf, meanDamage, turnsOfFire } from './shots';

/** Longer than any duel. */
export const MOST_TURNS = 60;
const NEGLIGIBLE = 1e-10;

export interface Breach {
  /** That it happens before the ammunition is gone, and within `MOST_TURNS`. */
  readonly chance: number;
  /** The mean, where it happens. Null if it cannot. */
  readonly turns: number | null;
}

/** Chances by two whole numbers, packed into one. */
type Pairs = Map<number, number>;
const PAIR = 10_000;

function add(pairs: Pairs, first: number, second: number, chance: number): void {
  const key = first * PAIR + second;
  pairs.set(key, (pairs.get(key) ?? 0) + chance);
}

function* entriesOf(pairs: Pairs): Generator<[first: number, second: number, chance: number]> {
  for (const [key, chance] of pairs) if (chance > NEGLIGIBLE) yield [Math.floor(key / PAIR), key % PAIR, chance];
}

/** By the dice that strip metal, and the total. */
function faceOdds({ dice }: DamageRoll, strippingFrom: number): Pairs {
  let odds: Pairs = new Map([[0, 1]]);
  for (let die = 0; die < dice; die += 1) {
    const next: Pairs = new Map();
    for (const [strips, total, chance] of entriesOf(odds)) {
      for (let face = 1; face <= 6; face += 1)
        add(next, strips + Number(face >= strippingFrom), total + face, chance / 6);
    }
    odds = next;
  }
  return odds;
}

/** From the chances of the metal and plastic left, to those after one more roll to hit. Breaches drop out. */
function afterShot(standing: Pairs, shot: PlannedShot, aim: Aim, armor: readonly Component[]): Pairs {
  const [roll, kind] = [damageOf(shot, aim), shot.gun.rounds[shot.round]?.blow?.kind];
  if (!roll || !kind || kind === 'soft' || !shot.odds) return standing;
  const reflects = (metal: boolean): boolean =>
    kind === 'laser' && armor.some((layer) => layer.reflective && layer.metal === metal);
  const [metalReflects, plasticReflects] = [reflects(true), reflects(false)];
  const faces = [...entriesOf(faceOdds(roll, armor.some(({ metal }) => metal) ? strippingFace(kind) : Infinity))];
  const next: Pairs = new Map();
  for (const [metal, plastic, chance] of entriesOf(standing)) {
    add(next, metal, plastic, chance * (1 - shot.odds.chance));
    const halved = (metal > 0 && metalReflects) || (plastic > 0 && plasticReflects);
    for (const [strips, total, likelihood] of faces) {
      const points = Math.floor(Math.max(0, total + roll.plus) / (halved ? 2 : 1));
      const metalLeft = points > 0 ? Math.max(0, metal - strips) : metal;
      const plasticLeft = plastic - Math.max(0, points - metal);
      const holds = points === 0 || (plasticLeft >= 0 && metalLeft + plasticLeft > 0);
      if (holds) add(next, metalLeft, plasticLeft, chance * shot.odds.chance * likelihood);
    }
  }
  return next;
}

/** A side is breached when damage gets past its armor, or none of it is left. Every hit is taken to find the armor. */
export function breachOdds(attacker: CombatVehicle, speed: number, target: CombatVehicle, aim: Aim): Breach {
  const armor = armorAt(target, 0, aim.side);
  const pointsOf = (metal: boolean): number => armor.find((layer) => layer.metal === metal)?.dp ?? 0;
  // What metal stops still strips it, and so is worth a little.
  const worth = (shot: PlannedShot): number => meanDamage(shot, aim, pointsOf(true)) + meanDamage(shot, aim) / 100;
  let standing: Pairs = new Map([[pointsOf(true) * PAIR + pointsOf(false), 1]]);
  let [turn, holding, weighted] = [0, 1, 0];
  for (const volleys of turnsOfFire(attacker, speed, aim, worth)) {
    turn += 1;
    for (const shot of volleys.flatMap(({ shots }) => shots)) {
      for (let rocket = 0; rocket < shot.salvo; rocket += 1) standing = afterShot(standing, shot, aim, armor);
    }
    const left = [...standing.values()].reduce((sum, chance) => sum + chance, 0);
    weighted += turn * (holding - left);
    holding = left;
    if (turn === MOST_TURNS || holding < NEGLIGIBLE) break;
  }
  const chance = 1 - holding;
  return chance < 1e-6 ? { chance: 0, turns: null } : { chance, turns: weighted / chance };
}
