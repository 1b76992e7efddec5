import { listed, plural } from '@/lib/stats/words';
import type { StoredRecord } from './reading';
import { eachShelf, SHELF_NAMES, SHELVES, type Holdings } from './shelves';

export interface Restoration {
  /** What to store. None of these ids is in use, so nothing is overwritten. */
  readonly additions: Holdings;
  /** How many were there already. */
  readonly present: number;
  /** How many differ from the stored one of the same id, and go beside it. */
  readonly beside: number;
}

/** Two devices may each have edited a design, and dates cannot say which edit matters. So both are kept. */
export function planRestore(stored: Holdings, incoming: Holdings): Restoration {
  let [present, beside] = [0, 0];
  const additions = eachShelf((shelf) => {
    const taken = new Map(stored[shelf].map((entry) => [entry.id, entry]));
    return incoming[shelf].flatMap((entry): StoredRecord[] => {
      const rival = taken.get(entry.id);
      const addition = rival ? SHELVES[shelf].beside(entry, rival) : entry;
      if (!addition || taken.has(addition.id)) {
        present++;
        return [];
      }
      if (rival) beside++;
      taken.set(addition.id, addition);
      return [addition];
    });
  });
  return { additions, present, beside };
}

/** What a backup made at that time lacks. */
export function changedSince(holdings: Holdings, time: number): Holdings {
  return eachShelf((shelf) =>
    holdings[shelf].filter(({ record }) => {
      const { updatedAt, createdAt }: { updatedAt?: unknown; createdAt?: unknown } = Object(record);
      return Number(updatedAt ?? createdAt) > time;
    }),
  );
}

/** Such as "3 designs and 1 link", or empty for nothing. */
export function countsOf(holdings: Holdings): string {
  const filled = SHELF_NAMES.filter((shelf) => holdings[shelf].length > 0);
  return filled.length > 0 ? listed(filled.map((shelf) => plural(holdings[shelf].length, SHELVES[shelf].noun))) : '';
}

export function describeRestore({ additions, present, beside }: Restoration, deletedLinks = 0): string {
  const added = countsOf(additions);
  const leftOut = deletedLinks > 0 && `Left out ${plural(deletedLinks, 'link')}, deleted since the backup was made.`;
  if (!added && !leftOut) return present > 0 ? 'Everything in that backup is already here.' : 'That backup is empty.';
  return [
    added ? `Added ${added}.` : 'Nothing was added.',
    present > 0 && `${present} ${present === 1 ? 'was' : 'were'} already here.`,
    beside > 0 && `${beside} differed from what is here, so both versions are kept: the backup’s is marked “restored”.`,
    leftOut,
  ]
    .filter(Boolean)
    .join(' ');
}
