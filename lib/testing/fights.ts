import { expect } from 'vitest';
import type { Deed } from '@/lib/combat/actions';
import type { CombatEvent } from '@/lib/combat/events';
import { perform, refusalOf } from '@/lib/combat/deeds';
import { freshAt } from '@/lib/combat/odds/shots';
import { settle, type Procedure, type Question, type Situation, type Combatant } from '@/lib/combat/state';
import { vehicleOf, type CombatVehicle } from '@/lib/combat/vehicle';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { readOne } from './reading';

export function vehicleFrom(text: string, rules?: string): CombatVehicle {
  const report = readOne(text);
  if (!report) throw new Error(`No vehicle in: ${text}`);
  expect([report.unread, report.guesses]).toEqual([[], []]);
  return vehicleOf(report.design, resolveRuleset({ rules }));
}

/** A luxury of damage modifier 1 and HC 3, with these parts. */
export const luxury = (
  parts = 'driver',
  armor = 'Armor: F30, R30, L30, B30, T10, U10',
  rules?: string,
): CombatVehicle => vehicleFrom(`Luxury, hvy. suspension, super power plant, 4 PR tires, ${parts}. ${armor}.`, rules);

/** A vehicle under way at its best handling, with what has happened to it. */
export function underWay(vehicle: CombatVehicle, speed = 0): Combatant & { events: CombatEvent[] } {
  const events: CombatEvent[] = [];
  const table = { ...freshAt(vehicle, speed), events, emit: (event: CombatEvent) => events.push(event) };
  table.sheet.status = vehicle.figures.handling.road.hc;
  return table;
}

/** It must ask for exactly these rolls. */
export function withRolls<Result>(procedure: Procedure<Result>, ...rolls: number[]): Result {
  const result = settle(procedure, ({ label }) => {
    const rolled = rolls.shift();
    if (rolled === undefined) throw new Error(`No roll for: ${label}`);
    return rolled;
  });
  expect(rolls).toEqual([]);
  return result;
}

export function act(table: Combatant, deed: Deed, ...rolls: number[]): void {
  expect(refusalOf(table, deed)).toBeNull();
  withRolls(perform(table, deed), ...rolls);
}

/** Points lost, by the part's name. */
export const lossesOf = ({ vehicle, sheet }: Situation): Record<string, number> =>
  Object.fromEntries(
    Object.entries(sheet.damage).map(([key, points]) => [vehicle.components.get(key)?.name ?? key, points]),
  );

export function seededDice(seed: number): (question: Question) => number {
  const die = (sides: number): number => 1 + Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * sides);
  return (question) =>
    'most' in question
      ? 0
      : Array.from({ length: question.dice }, () => die(question.sides)).reduce((sum, face) => sum + face, 0);
}
