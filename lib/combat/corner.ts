/** The ways to split a corner into bends, and the exact chance of getting round by each. */
import { inchesByPhase } from '@/lib/stats/driving';
import { helplessness, inchesNow, recoveredStatus } from './condition';
import { maneuverRisk } from './maneuvers';
import type { Risk } from './risk';
import { clock, PHASES, type LiveSheet, type Situation } from './state';
import { BEND_ANGLES, BEND_STEP } from './tables';

export const WIDEST_CORNER = 180;

export interface CornerPlan {
  readonly bends: readonly (Risk & { readonly degrees: number })[];
  readonly difficulty: number;
  readonly chance: number;
  /** From this phase to that of the last bend. */
  readonly phases: number;
  readonly status: number;
}

export function angleError(degrees: number): string | null {
  const fits = degrees >= BEND_STEP && degrees <= WIDEST_CORNER && degrees % BEND_STEP === 0;
  return fits ? null : `Enter an angle from ${BEND_STEP} to ${WIDEST_CORNER} degrees, in steps of ${BEND_STEP}.`;
}

/** Waits for a phase with a full inch and no maneuver yet, recovering at each end of turn on the way. */
function nextChance({ vehicle, sheet: from }: Situation): LiveSheet {
  let sheet = from;
  while (sheet.maneuvered || inchesNow(sheet) < 1) {
    sheet =
      sheet.phase < PHASES
        ? { ...sheet, phase: sheet.phase + 1 }
        : { ...sheet, turn: sheet.turn + 1, phase: 1, leaningOut: false, status: recoveredStatus({ vehicle, sheet }) };
    sheet.maneuvered = false;
  }
  return sheet;
}

function* plansFrom(now: Situation, degreesLeft: number, plan: CornerPlan, began: number): Generator<CornerPlan> {
  if (degreesLeft === 0) return yield plan;
  const { vehicle } = now;
  const sheet = nextChance(now);
  for (const degrees of BEND_ANGLES.filter((angle) => angle <= degreesLeft)) {
    const risk = maneuverRisk({ vehicle, sheet }, { kind: 'bend', size: degrees, tail: 0 });
    const longer = {
      bends: [...plan.bends, { ...risk, degrees }],
      difficulty: plan.difficulty + risk.difficulty,
      chance: plan.chance * (1 - risk.chanceOfLoss),
      phases: clock(sheet) - began + 1,
      status: risk.status,
    };
    const after = { ...sheet, status: risk.status, maneuvered: true };
    yield* plansFrom({ vehicle, sheet: after }, degreesLeft - degrees, longer, began);
  }
}

/** Equal chances can differ in their last bits, according to the order of multiplying. */
function byMerit(a: CornerPlan, b: CornerPlan): number {
  return Math.round((b.chance - a.chance) * 1e12) || a.bends.length - b.bends.length || b.status - a.status;
}

/** Why the vehicle can take no corner at all just now. */
export function cornerRefusal(now: Situation): string | null {
  const canBend = inchesByPhase(Math.abs(now.sheet.speed)).some((inches) => inches >= 1);
  return helplessness(now) ?? (canBend ? null : 'A bend needs a full inch of movement, and so 10 mph.');
}

/** Each set of bends once, in its safest order; the likeliest first. */
export function planCorner(now: Situation, degrees: number): CornerPlan[] {
  if (angleError(degrees) || cornerRefusal(now)) return [];
  const empty = { bends: [], difficulty: 0, chance: 1, phases: 0, status: now.sheet.status };
  const best = new Map<string, CornerPlan>();
  for (const plan of [...plansFrom(now, degrees, empty, clock(now.sheet))].sort(byMerit)) {
    const set = String(plan.bends.map((bend) => bend.degrees).sort());
    if (!best.has(set)) best.set(set, plan);
  }
  return [...best.values()];
}
