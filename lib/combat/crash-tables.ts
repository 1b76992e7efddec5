/** Classic pp. 17-18. Each row covers the totals up to its own. */

export interface CrashResult {
  readonly upTo: number;
  readonly name: string;
  readonly text: string;
  readonly toHit: number | null;
  readonly speedLoss?: number;
  readonly tires?: { readonly dice: number; readonly plus: number };
  readonly motion?: 'spinout' | 'roll';
  readonly mayBurn?: true;
  readonly vaults?: true;
  /** Inches of skid on the next move, and on the one after. */
  readonly skid?: number;
  readonly skidOn?: number;
  /** How far the tail swings. */
  readonly degrees?: number;
  readonly thenSkids?: true;
}

const ROLLING = 'On each move it goes 1" the way it was going, and turns a quarter over. It slows 20 mph a turn.';
const AGAIN = 'then roll on table 1.';

// prettier-ignore
const SKIDS_AND_ROLLS: readonly CrashResult[] = [
  { upTo: 2, name: 'Trivial skid', text: 'Slide ¼" the way you were going.', toHit: -3, skid: 0.25 },
  { upTo: 4, name: 'Minor skid', text: 'Slide ½" the way you were going.', toHit: -6, speedLoss: 5, skid: 0.5 },
  { upTo: 6, name: 'Moderate skid', text: 'Slide ¾" the way you were going, and ¼" on the move after.', toHit: -6, speedLoss: 10, skid: 0.75, skidOn: 0.25, tires: { dice: 0, plus: 1 } },
  { upTo: 8, name: 'Severe skid', text: 'Slide 1" the way you were going, and make a minor skid on the move after.', toHit: null, speedLoss: 20, skid: 1, skidOn: 0.5, tires: { dice: 0, plus: 2 } },
  { upTo: 10, name: 'Spinout', text: 'On each move, turn 90° and go 1" the way you were going. It slows 20 mph a turn.', toHit: null, tires: { dice: 1, plus: 0 }, motion: 'spinout' },
  { upTo: 12, name: 'Roll', text: ROLLING, toHit: null, motion: 'roll' },
  { upTo: 14, name: 'Roll, and perhaps a fire', text: ROLLING, toHit: null, motion: 'roll', mayBurn: true },
  { upTo: Infinity, name: 'Vault', text: `It flies the way it was going, lands and rolls. ${ROLLING}`, toHit: null, motion: 'roll', vaults: true },
];

// prettier-ignore
const FISHTAILS: readonly CrashResult[] = [
  { upTo: 4, name: 'Minor fishtail', text: 'The tail swings ¼", left or right at random.', toHit: -3, degrees: 15 },
  { upTo: 8, name: 'Major fishtail', text: 'The tail swings ½", left or right at random.', toHit: -6, degrees: 30 },
  { upTo: 10, name: 'Minor fishtail', text: `The tail swings ¼"; ${AGAIN}`, toHit: null, degrees: 15, thenSkids: true },
  { upTo: 14, name: 'Major fishtail', text: `The tail swings ½"; ${AGAIN}`, toHit: null, degrees: 30, thenSkids: true },
  { upTo: Infinity, name: 'Major and minor fishtail', text: `The tail swings ¾"; ${AGAIN}`, toHit: null, degrees: 45, thenSkids: true },
];

export type CrashTable = 1 | 2;

export function crashResult(table: CrashTable, total: number): CrashResult {
  const result = (table === 1 ? SKIDS_AND_ROLLS : FISHTAILS).find(({ upTo }) => total <= upTo);
  if (!result) throw new Error(`Crash table ${table} has no row for ${total}.`);
  return result;
}

export function skidOf(inches: number): CrashResult | undefined {
  return SKIDS_AND_ROLLS.find(({ skid }) => skid === inches);
}
