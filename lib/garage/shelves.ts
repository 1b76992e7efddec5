import { LIMITS } from '@/lib/design/limits';
import { warbandName } from '@/lib/games/furious-geoff/warband';
import { readKeptEvent } from './kept-event';
import type { StoredRecord, RecordReading } from './reading';
import { marked, markedName, readSavedDesign } from './saved-design';
import { readSavedWarband } from './saved-warband';
import { readSharedLink } from './shared-link';

/** One kind of thing that the garage keeps. */
interface Shelf {
  readonly noun: string;
  read(entry: StoredRecord): RecordReading<object>;
  /** What to store beside a record that has the same id as an incoming one, or null if the two are the same work. */
  beside(incoming: StoredRecord, stored: StoredRecord, mark?: string): StoredRecord | null;
}

/** For work that can be edited on two devices. `workIn` picks what counts as a difference. */
function editable<Saved extends { updatedAt: number }>(
  noun: string,
  read: (entry: StoredRecord) => RecordReading<Saved>,
  workIn: (saved: Saved) => unknown,
  renamed: (saved: Saved, mark: string) => Partial<Saved>,
): Shelf {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  // The id follows from the record, so that restoring the same file twice adds nothing the second time.
  const beside = (incoming: StoredRecord, stored: StoredRecord, mark = 'restored'): StoredRecord | null => {
    const [theirs, ours] = [read(incoming), read(stored)];
    if (!theirs.ok) return same(incoming.record, stored.record) ? null : { ...incoming, id: `${incoming.id}-restored` };
    if (ours.ok && same(workIn(ours.value), workIn(theirs.value))) return null;
    const id = `${incoming.id}-${theirs.value.updatedAt}`;
    return { id, record: { ...theirs.value, id, ...renamed(theirs.value, mark) } };
  };
  return { noun, read, beside };
}

/** Each shelf is a store in the browser and a list in the backup. Add one here, and both follow. */
export const SHELVES = {
  designs: editable(
    'design',
    readSavedDesign,
    ({ design, rules, division }) => [design, rules, division],
    ({ design }, mark) => ({ design: marked(design, mark) }),
  ),
  warbands: editable(
    'warband',
    readSavedWarband,
    ({ warband }) => warband,
    ({ warband }, mark) => ({ warband: { ...warband, name: markedName(warbandName(warband), mark) } }),
  ),
  // A link's id is its sheet's, and a sheet never changes.
  links: { noun: 'link', read: readSharedLink, beside: () => null },
  events: { noun: 'event key', read: readKeptEvent, beside: () => null },
} as const satisfies Record<string, Shelf>;

export type ShelfName = keyof typeof SHELVES;

export const SHELF_NAMES = Object.keys(SHELVES) as ShelfName[];

/** Everything in a garage, readable or not. */
export type Holdings = Readonly<Record<ShelfName, readonly StoredRecord[]>>;

export function eachShelf<Value>(valueOf: (shelf: ShelfName) => Value): Record<ShelfName, Value> {
  return Object.fromEntries(SHELF_NAMES.map((shelf) => [shelf, valueOf(shelf)])) as Record<ShelfName, Value>;
}

/** A record that this version cannot read. It stays in storage and in backups, as a later version may. */
export interface Unreadable extends StoredRecord {
  readonly shelf: ShelfName;
  readonly problem: string;
}

export function unreadableIn(holdings: Holdings): Unreadable[] {
  return SHELF_NAMES.flatMap((shelf) =>
    holdings[shelf].flatMap((entry) => {
      const reading = SHELVES[shelf].read(entry);
      return reading.ok ? [] : [{ ...entry, shelf, problem: reading.problem }];
    }),
  );
}

/** The name in a record that may be damaged, if it still has one. */
export function nameIn(record: unknown): string | null {
  const fields: { name?: unknown; design?: { name?: unknown }; warband?: { name?: unknown } } = Object(record);
  const name = fields.design?.name ?? fields.warband?.name ?? fields.name;
  return typeof name === 'string' && name ? name.slice(0, LIMITS.name) : null;
}
