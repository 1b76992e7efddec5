import type { RecordSheet } from '@/lib/sheet/pages';
import type { FullEntry } from './views';

/** What an entry adds to its vehicle's sheet, whoever prints it. */
export function entryParticulars(
  { player, note, firepower, status, colour }: FullEntry,
  event: string,
): Pick<RecordSheet, 'player' | 'refereeNote' | 'entry'> {
  return {
    player,
    refereeNote: note ?? undefined,
    entry: { event, firepower, admitted: status === 'admitted', colour },
  };
}
