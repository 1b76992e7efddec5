export const LIMITS = {
  name: 120,
  notes: 4_000,
  parts: 500,
  /** These five are totals for a design, and bind only one that is sent now: see intake.ts. */
  loads: 500,
  skills: 500,
  linkMembers: 500,
  modifications: 2_000,
  ties: 2_000,
  armorPoints: 9_999,
  count: 999,
  /** The most that a designer can enter as a cost or a weight. */
  amount: 9_999_999,
  skillLevel: 5,
  statBlock: 20_000,
  /** Printed under one vehicle. */
  options: 20,
  vehiclesPerRequest: 500,
  partsPerRequest: 50_000,
  vehiclesPerFile: 100_000,
} as const;
