import type { Prisma, PrismaClient } from '@/lib/generated/sqlite/client';
import { log } from '@/lib/server/log';
import { perProcess } from '@/lib/server/per-process';
import { isRefusal, Refusal } from '@/lib/server/refusal';
import { readSettings } from '@/lib/server/settings';
import { connect } from './connect';

export type Transaction = Prisma.TransactionClient;

type ReadMethod = 'findUnique' | 'findFirst' | 'findMany' | 'count';

/** The tables without their writing methods: a write outside `write` does not compile. */
export type Reader = { [Model in Uncapitalize<Prisma.ModelName>]: Pick<Transaction[Model], ReadMethod> };

const clients = perProcess('database-clients', () => new Map<string, Promise<PrismaClient>>());

/** Opens the database on first use. A failed attempt is forgotten, so that the next request tries again. */
function currentClient(): Promise<PrismaClient> {
  const { database } = readSettings();
  let client = clients.get(database.url);
  if (!client) {
    client = connect(database);
    clients.set(database.url, client);
    client.catch(() => clients.delete(database.url));
  }
  return client;
}

async function withClient<T>(work: (client: PrismaClient) => Promise<T>): Promise<T> {
  try {
    return await work(await currentClient());
  } catch (error) {
    if (isRefusal(error)) throw error;
    // Prisma may quote a query's arguments, which hold secret designs. Its last line is the cause alone.
    log.error({ cause: String(error).trim().split('\n').at(-1) }, 'The database failed');
    throw new Refusal('database-unavailable', 'The database is not available just now. Try again in a moment.');
  }
}

/** Runs queries. A failing database becomes a `database-unavailable` refusal. */
export function read<T>(query: (tables: Reader) => Promise<T>): Promise<T> {
  return withClient(query);
}

/**
 * Runs changes in one transaction. There is no other way to write, because once a bare write
 * has met a locked file, libsql reports success for later ones and never commits them.
 */
export function write<T>(change: (tables: Transaction) => Promise<T>): Promise<T> {
  return withClient((client) => client.$transaction(change));
}

export async function checkDatabase(): Promise<void> {
  await read((tables) => tables.sheet.findFirst({ select: { id: true } }));
}
