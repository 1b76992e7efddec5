/** What a maneuver or a hazard would cost, worked out before it is chosen. */
import { controlRoll, WORST_STATUS, type ControlRoll } from '@/lib/stats/driving';
import type { Situation } from './state';
import { HAZARDS, SURFACES, type HazardId } from './tables';
import { sumOf, type Term } from './terms';

export interface Risk {
  readonly name: string;
  readonly difficulty: number;
  /** What has changed the difficulty from the printed one. */
  readonly changes: readonly Term[];
  /** The handling status afterward. */
  readonly status: number;
  readonly roll: ControlRoll;
  readonly chanceOfLoss: number;
}

export function chanceOfLoss(roll: ControlRoll): number {
  if (roll === 'safe') return 0;
  return roll === 'lost' ? 1 : (roll - 1) / 6;
}

/** A roll is due when the status drops (p. 10), and under Advanced Maneuvering even for a D0 bend. */
export function riskOf(
  { sheet }: Situation,
  name: string,
  base: number,
  terms: readonly Term[],
  rollsAtD0 = false,
): Risk {
  const changes = [...terms, { label: 'leaning out', value: sheet.leaningOut ? 2 : 0 }].filter(({ value }) => value);
  const difficulty = Math.max(0, base + sumOf(changes));
  const status = Math.max(WORST_STATUS, sheet.status - difficulty);
  const roll = difficulty > 0 || rollsAtD0 ? controlRoll(Math.abs(sheet.speed), status) : 'safe';
  return { name, difficulty, changes, status, roll, chanceOfLoss: chanceOfLoss(roll) };
}

export function surfaceTerm({ sheet }: Situation): Term {
  const { name, adds } = SURFACES[sheet.surface];
  return { label: name.toLowerCase(), value: adds };
}

/** Rough ground makes maneuvers harder, but not hazards (p. 23). */
export function hazardRisk(now: Situation, name: string, base: number, terms: readonly Term[] = []): Risk {
  return riskOf(now, name, base, now.sheet.surface === 'off-road' ? terms : [surfaceTerm(now), ...terms]);
}

/** A listed hazard of the road, or any other by its difficulty. */
export function roadHazardRisk(now: Situation, hazard: HazardId | number): Risk {
  if (typeof hazard === 'number') return hazardRisk(now, 'Hazard', hazard);
  const eased = Math.max(0, ...now.vehicle.fitted.map(({ easesHazards = 0 }) => easesHazards));
  const { name, difficulty } = HAZARDS[hazard];
  return hazardRisk(now, name, difficulty, [{ label: 'heavy-duty shocks', value: -eased }]);
}
