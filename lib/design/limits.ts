export const LIMITS = {
  name: 120,
  notes: 4_000,
  parts: 500,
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
