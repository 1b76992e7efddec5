/** The rows of a referee's paste. A row is known by its vehicle's own text, as names repeat and places shift. */
import type { InputVehicle } from '@/lib/notation/input';
import type { Basis } from './fields';
import { canKill } from './inspection';

export interface RowFields {
  readonly player: string;
  readonly firepower: Basis;
  readonly note: string;
}

export interface BatchRow extends RowFields {
  readonly name: string;
  readonly source: string;
  /** The id that it was sent under. It is entered if the event lists that id, whatever became of the reply. */
  readonly entryId?: string;
  readonly problem?: string;
}

export function blankRow({ design, text }: InputVehicle): BatchRow {
  const source = text ?? JSON.stringify(design);
  return {
    name: design.name,
    source,
    player: design.designer,
    firepower: canKill(design) ? 'weapons' : 'mobility',
    note: '',
  };
}

/**
 * A row for each vehicle, and the earlier rows that none has now. A mended stat block keeps its player, but not its
 * note. A row that was sent is never given to another vehicle.
 */
export function matchRows(
  vehicles: readonly InputVehicle[],
  earlier: readonly BatchRow[],
): { rows: BatchRow[]; spare: BatchRow[] } {
  const spare = [...earlier];
  const take = (fits: (row: BatchRow) => boolean): BatchRow | undefined => {
    const index = spare.findIndex(fits);
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  };
  const blanks = vehicles.map(blankRow);
  const unchanged = blanks.map((blank) => take(({ source }) => source === blank.source));
  const rows = blanks.map((blank, index) => {
    const same = unchanged[index];
    if (same) return same;
    const { player, firepower } = take(({ name, entryId }) => name === blank.name && !entryId) ?? blank;
    return { ...blank, player, firepower };
  });
  return { rows, spare };
}
