import { warbandShape, type Warband } from '@/lib/games/furious-geoff/warband';
import type { Warband as WarbandRow } from '@/lib/generated/sqlite/client';
import { read, write } from './database/access';
import { shareKeys } from './idempotency';
import { Refusal } from './refusal';
import { hashKey, isId, keyMatches } from './secrets';

export interface SharedWarband {
  id: string;
  warband: Warband;
  createdAt: Date;
}

const unknownWarband = (): Refusal =>
  new Refusal('not-found', 'No warband has this id. Check that the link is complete.');

const deletedWarband = (): Refusal => new Refusal('deleted', 'This warband was deleted by the person who shared it.');

export function warbandUrl(baseUrl: string, id: string): string {
  return `${baseUrl}/w/${id}`;
}

/** The key is given out only to this request and its repeats; only its hash is stored. */
export async function createWarband(
  warband: Warband,
  headers = new Headers(),
): Promise<{ id: string; deleteKey: string }> {
  const { id, deleteKey } = shareKeys(headers, warband);
  const data = { id, deleteKeyHash: hashKey(deleteKey), warband: JSON.stringify(warband) };
  await write(async (tables) => {
    const earlier = await tables.warband.findUnique({ where: { id }, select: { deletedAt: true } });
    if (earlier?.deletedAt) throw deletedWarband();
    if (!earlier) await tables.warband.create({ data, select: { id: true } });
  });
  return { id, deleteKey };
}

export async function findWarbandRow(id: string): Promise<WarbandRow | null> {
  return isId(id) ? read((tables) => tables.warband.findUnique({ where: { id } })) : null;
}

export async function loadWarband(id: string): Promise<SharedWarband | 'deleted' | 'unknown'> {
  const row = await findWarbandRow(id);
  if (!row) return 'unknown';
  if (row.warband === null) return 'deleted';
  return { id, warband: warbandShape.parse(JSON.parse(row.warband)), createdAt: row.createdAt };
}

/** `loadWarband` for routes: a missing warband is a refusal. */
export async function requireWarband(id: string): Promise<SharedWarband> {
  const found = await loadWarband(id);
  if (found === 'unknown') throw unknownWarband();
  if (found === 'deleted') throw deletedWarband();
  return found;
}

/** Doing it twice is no error, so that a caller who missed the answer can retry. */
export async function deleteWarband(id: string, key: string): Promise<void> {
  const row = await findWarbandRow(id);
  if (!row) throw unknownWarband();
  if (!keyMatches(key, row.deleteKeyHash)) throw new Refusal('wrong-key', "That is not this warband's delete key.");
  const data = { warband: null, deletedAt: new Date() };
  await write((tables) => tables.warband.updateMany({ where: { id, deletedAt: null }, data }));
}
