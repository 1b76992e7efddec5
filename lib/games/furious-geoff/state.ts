import * as z from 'zod/mini';
import { within } from '@/lib/play/calculators/inputs';
import { TYPES } from './tables';
import { vehicleName, warbandName, warbandSchema, type WarbandVehicle } from './warband';

/** The colour of each warband's dice, in the order in which they join. */
export const COLOURS = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange'] as const;
export const TOKENS = { min: 3, max: 12 } as const;
export const MARKERS = ['focus', 'evade', 'save'] as const;
export const MOVES = ['steady', 'stressful', 'stationary', 'search'] as const;
export const RANGE_BANDS = [1, 2, 3] as const;

export type GeoffMarker = (typeof MARKERS)[number];
export type GeoffMove = (typeof MOVES)[number];

const index = within({ min: 0, max: 999 });
const d10 = within({ min: 1, max: 10 });

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), warband: warbandSchema }),
  z.object({ type: z.literal('leave'), band: index }),
  z.object({ type: z.literal('options'), stress: z.boolean(), tokens: within(TOKENS) }),
  z.object({ type: z.literal('next-phase') }),
  z.object({ type: z.literal('draw'), band: index }),
  z.object({ type: z.literal('move'), vehicle: index, move: z.enum(MOVES) }),
  z.object({ type: z.literal('ram'), vehicle: index, target: index, roll: d10, targetRoll: d10 }),
  z.object({ type: z.literal('token'), vehicle: index, use: z.enum(['unstress', ...MARKERS]) }),
  z.object({
    type: z.literal('shoot'),
    vehicle: index,
    target: index,
    range: z.literal(RANGE_BANDS),
    useSave: z.boolean(),
    rolls: z.array(d10),
    saves: z.array(d10),
  }),
  z.object({ type: z.literal('hold-fire'), vehicle: index }),
]);

export type GeoffAction = z.output<typeof actionSchema>;
export type ActionOf<Type extends GeoffAction['type']> = Extract<GeoffAction, { type: Type }>;

/** What every vehicle forgets at the end of a turn. */
interface ThisTurn {
  readonly markers: readonly GeoffMarker[];
  readonly move: GeoffMove | null;
  /** The face of the die behind it. */
  readonly die: number | null;
  readonly tokensUsed: number;
  readonly hasShot: boolean;
}

export const NEW_TURN: ThisTurn = { markers: [], move: null, die: null, tokensUsed: 0, hasShot: false };

export interface GeoffVehicle extends Readonly<WarbandVehicle>, ThisTurn {
  /** Its place in `vehicles`. */
  readonly id: number;
  readonly band: number;
  readonly structure: number;
  readonly stressed: boolean;
  readonly objectives: number;
}

export interface GeoffGame {
  readonly phase: 'setup' | 'movement' | 'tokens' | 'shooting';
  readonly turn: number;
  readonly stress: boolean;
  readonly tokens: number;
  readonly warbands: readonly z.output<typeof warbandSchema>[];
  readonly vehicles: readonly GeoffVehicle[];
  /** The warband of each die drawn this turn. */
  readonly draws: readonly number[];
  /** The warband whose die is out of the cup, and not yet behind a vehicle. */
  readonly drawn: number | null;
  /** The vehicle that has just moved, and may still ram. */
  readonly mover: number | null;
  readonly lastToShoot: number | null;
  /** What the last action did. */
  readonly news: string;
}

export const NEW_GAME: GeoffGame = {
  phase: 'setup',
  turn: 0,
  stress: true,
  tokens: TOKENS.min,
  warbands: [],
  vehicles: [],
  draws: [],
  drawn: null,
  mover: null,
  lastToShoot: null,
  news: '',
};

export function muster(warbands: GeoffGame['warbands']): GeoffVehicle[] {
  return warbands
    .flatMap(({ vehicles }, band) =>
      vehicles.map((vehicle, at) => ({ ...vehicle, band, name: vehicleName(vehicle, at) })),
    )
    .map((vehicle, id) => ({
      ...vehicle,
      ...NEW_TURN,
      id,
      structure: TYPES[vehicle.type].structure,
      stressed: false,
      objectives: 0,
    }));
}

export function colourOf(band: number): string {
  return COLOURS[band] ?? `Side ${band + 1}`;
}

export function bandName({ warbands }: GeoffGame, band: number): string {
  const warband = warbands[band];
  return warband ? `${colourOf(band)}: ${warbandName(warband)}` : colourOf(band);
}

/** Two warbands may well have vehicles of the same name. */
export function called({ name, band }: GeoffVehicle): string {
  return `${name} (${colourOf(band)})`;
}

export function running({ vehicles }: GeoffGame): GeoffVehicle[] {
  return vehicles.filter(({ structure }) => structure > 0);
}

export function opponentsOf(game: GeoffGame, { band }: GeoffVehicle): GeoffVehicle[] {
  return running(game).filter((other) => other.band !== band);
}

/** The one warband with vehicles left, if it has come to that. */
export function lastStanding(game: GeoffGame): number | null {
  const [band = null, ...others] = new Set(running(game).map((vehicle) => vehicle.band));
  return game.phase !== 'setup' && others.length === 0 ? band : null;
}

export function changed(game: GeoffGame, { id }: GeoffVehicle, change: Partial<GeoffVehicle>): GeoffGame {
  return { ...game, vehicles: game.vehicles.map((other) => (other.id === id ? { ...other, ...change } : other)) };
}

export function damaged(game: GeoffGame, vehicle: GeoffVehicle, damage: number): GeoffGame {
  return changed(game, vehicle, { structure: Math.max(0, vehicle.structure - damage) });
}

export function harm(vehicle: GeoffVehicle, damage: number): string {
  const wrecked = damage >= vehicle.structure ? ' and is destroyed' : '';
  return `${called(vehicle)} takes ${damage || 'no'} damage${wrecked}.`;
}

export function isStationary({ move }: Pick<GeoffVehicle, 'move'>): boolean {
  return move === 'stationary' || move === 'search';
}
