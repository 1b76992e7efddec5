import * as z from 'zod/mini';
import { decodeText } from '@/lib/notation/decode';
import { capitalized } from '@/lib/stats/words';
import { KIND, VERSION } from './backup-format';
import { refused, type StoredRecord, type RecordReading } from './reading';
import { eachShelf, nameIn, SHELF_NAMES, SHELVES, type Holdings, type ShelfName } from './shelves';

export { LARGEST_BACKUP_MB, writeBackup } from './backup-format';

/** A record is marked `unreadable` when it already was on export. Any other that cannot be read has been damaged since. */
const entriesSchema = z.array(
  z.object({ id: z.string().check(z.minLength(1)), unreadable: z.optional(z.boolean()), record: z.unknown() }),
);

class BackupError extends Error {}

function damaged(cause: string): BackupError {
  return new BackupError(`This backup is damaged. ${cause}`);
}

function parseJson(text: string): Record<string, unknown> {
  if (text === '') throw new BackupError('This file is empty.');
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    if (!text.includes(KIND)) throw new BackupError('This file is not a garage backup: it is not JSON.');
    const detail = error instanceof Error ? ` (${error.message})` : '';
    throw damaged(`It was cut off or edited, and is no longer valid JSON${detail}.`);
  }
}

function shelvesIn(file: Record<string, unknown>): Record<string, unknown> {
  const { kind, version, shelves } = file;
  if (kind !== KIND) {
    const advice = 'units' in file ? 'It is a single design: open it with Import in the builder.' : '';
    throw new BackupError(`This file is not a garage backup. ${advice || 'Choose one made by Export on this page.'}`);
  }
  if (typeof version === 'number' && version > VERSION) {
    throw new BackupError(
      `This backup was made by a newer Scrutineer (format ${version}); this one reads up to format ${VERSION}.`,
    );
  }
  if (version !== VERSION) throw damaged('Its format version is missing or is not a number from 1 up.');
  if (typeof shelves !== 'object' || shelves === null || Array.isArray(shelves)) {
    throw damaged('Its contents are missing.');
  }
  const unknown = Object.keys(shelves).find((name) => !Object.hasOwn(SHELVES, name));
  if (unknown === undefined) return { ...shelves };
  throw new BackupError(`This backup holds “${unknown.slice(0, 40)}”, which only a newer Scrutineer can keep.`);
}

/** Such as `Design 3 (Mule)`. */
function nameOf(shelf: ShelfName, index: number, record: unknown): string {
  const name = nameIn(record);
  return `${capitalized(SHELVES[shelf].noun)} ${index + 1}${name ? ` (${name})` : ''}`;
}

function entriesOf(shelf: ShelfName, list: unknown = []): StoredRecord[] {
  const parsed = entriesSchema.safeParse(list);
  if (!parsed.success) {
    const [index] = parsed.error.issues[0]?.path ?? [];
    if (typeof index !== 'number') throw damaged(`Its ${shelf} are not a list.`);
    throw damaged(`${nameOf(shelf, index, null)} lacks its id or its contents.`);
  }
  const seen = new Set<string>();
  return parsed.data.map(({ id, unreadable, record }, index) => {
    const name = nameOf(shelf, index, record);
    if (seen.has(id)) throw damaged(`${name} has the same id as another.`);
    seen.add(id);
    const reading = SHELVES[shelf].read({ id, record });
    if (reading.ok) return { id, record: reading.value };
    if (unreadable) return { id, record };
    throw new BackupError(`${name} in this backup cannot be read. ${reading.problem}`);
  });
}

/** All of a backup, or the first reason why not. A shelf that the file predates is empty. */
export function readBackup(bytes: Uint8Array): RecordReading<Holdings> {
  try {
    const shelves = shelvesIn(parseJson(decodeText(bytes).trim()));
    if (!SHELF_NAMES.some((shelf) => shelf in shelves)) throw damaged('Its contents are missing.');
    return { ok: true, value: eachShelf((shelf) => entriesOf(shelf, shelves[shelf])) };
  } catch (error) {
    if (error instanceof BackupError) return refused(error.message);
    throw error;
  }
}
