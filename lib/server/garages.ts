import { LONGEST_SEALED, TOO_LARGE } from '@/lib/garage/sync/limits';
import { read, write, type DatabaseReader, type Transaction } from './database/access';
import { Refusal } from './refusal';
import { hashKey, isId, keyMatches, newId } from './secrets';

const unknownGarage = (): Refusal => new Refusal('not-found', 'No garage has this id.');
const erased = (): Refusal => new Refusal('deleted', 'This garage was erased, or its secret was changed.');

/** Without the contents, which are large and seldom needed. */
async function findWithKey(
  tables: DatabaseReader,
  id: string,
  key: string,
): Promise<{ version: string; deletedAt: Date | null } | null> {
  if (!isId(id)) throw unknownGarage();
  const row = await tables.garage.findUnique({
    where: { id },
    select: { keyHash: true, version: true, deletedAt: true },
  });
  if (row && !keyMatches(key, row.keyHash)) throw new Refusal('wrong-key', "That is not this garage's key.");
  return row;
}

export async function garageVersion(id: string, key: string): Promise<string> {
  const row = await read((tables) => findWithKey(tables, id, key));
  if (!row) throw unknownGarage();
  if (row.deletedAt) throw erased();
  return row.version;
}

/** For a caller whose key `garageVersion` has accepted. */
export async function loadGarage(id: string): Promise<{ sealed: string; version: string; savedAt: Date }> {
  const row = await read((tables) => tables.garage.findUnique({ where: { id } }));
  if (!row?.sealed) throw erased();
  return { sealed: row.sealed, version: row.version, savedAt: row.savedAt };
}

/** Replaces the version that the caller read, or none if it is null, and gives the new one. The first key stays. */
export async function saveGarage(id: string, key: string, sealed: string, replaces: string | null): Promise<string> {
  if (sealed.length > LONGEST_SEALED) throw new Refusal('body-too-large', TOO_LARGE);
  const data = { sealed, version: newId(), savedAt: new Date() };
  await write(async (tables) => {
    const row = await findWithKey(tables, id, key);
    if (row?.deletedAt) throw erased();
    if ((row?.version ?? null) !== replaces) {
      throw new Refusal('edit-conflict', 'The garage has changed since that version. Read it again, and merge.');
    }
    await store(tables, id, key, data);
  });
  return data.version;
}

/** It may be repeated. An unknown id is marked too, since a first write may still be on its way. */
export async function eraseGarage(id: string, key: string): Promise<void> {
  await write(async (tables) => {
    const row = await findWithKey(tables, id, key);
    if (!row?.deletedAt) await store(tables, id, key, { sealed: null, version: newId(), deletedAt: new Date() });
  });
}

function store(
  tables: Transaction,
  id: string,
  key: string,
  data: { sealed: string | null; version: string; savedAt?: Date; deletedAt?: Date },
): Promise<unknown> {
  const create = { id, keyHash: hashKey(key), ...data };
  return tables.garage.upsert({ where: { id }, create, update: data, select: { id: true } });
}
