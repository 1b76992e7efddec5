/** The rules and vehicles that a duel began with. Later changes to the event do not reach them. */
import { vehicleOf } from '@/lib/combat/vehicle';
import { DUEL_FORMAT, type SeatHolder, type DuelState } from '@/lib/events/duel/state';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { DatabaseReader } from '@/lib/server/database/access';
import { vehicleIn } from '@/lib/server/kept-vehicle';

export interface StoredLineup {
  /** House changes are among them, as terms. */
  readonly rules: string;
  readonly division: number | null;
  readonly seats: readonly (Omit<SeatHolder, 'vehicle'> & { readonly colour: string; readonly design: object })[];
}

export interface Lineup extends Omit<StoredLineup, 'seats'> {
  readonly contenders: readonly (SeatHolder & { readonly colour: string })[];
}

export function lineupOf({ rules, division, seats }: StoredLineup): Lineup {
  const ruleset = resolveRuleset({ rules, division });
  const contenders = seats.map(({ design, ...seat }) => ({
    ...seat,
    vehicle: vehicleOf(vehicleIn({ design: JSON.stringify(design), reading: null }).design, ruleset),
  }));
  return { rules, division, contenders };
}

export function stateIn(json: string): DuelState {
  const state: DuelState = JSON.parse(json);
  if (state.format > DUEL_FORMAT) throw new Error('This duel was stored by a newer Scrutineer.');
  return state;
}

/** The ids of the entries in the event's duel, or null if it has none. */
export async function seatedIn(tables: DatabaseReader, eventId: string): Promise<string[] | null> {
  const row = await tables.duel.findUnique({ where: { eventId }, select: { lineup: true } });
  return row && (JSON.parse(row.lineup) as StoredLineup).seats.map(({ entry }) => entry);
}
