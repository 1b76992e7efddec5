import type { Sheet } from '@/lib/sheet/pages';
import type { FullEntry } from './views';

/** What an entry adds to its vehicle's sheet, whoever prints it. */
export function entryParticulars(
  { player, note, firepower, status, colour }: FullEntry,
  event: string,
): Pick<Sheet, 'player' | 'refereeNote' | 'entry'> {
  return {
    player,
    refereeNote: note ?? undefined,
    entry: { event, firepower, admitted: status === 'admitted', colour },
  };
}
