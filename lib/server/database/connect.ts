import type { DatabaseSetting } from '@/lib/server/settings';
import type { DatabaseDriver, Transaction } from './driver';
import { migrateDatabase } from './migrate-database';
import { PATIENCE_MS } from './patience';
import { storable } from './storable';

type Work<T> = (tables: Transaction) => Promise<T>;

export interface Connection {
  read<T>(query: Work<T>): Promise<T>;
  /** One transaction, which no other write overlaps in any process. */
  write<T>(change: Work<T>, timeoutMs?: number): Promise<T>;
  /** Every query sees the database as it was at the first. Writes go on meanwhile. */
  snapshot<T>(query: Work<T>, timeoutMs: number): Promise<T>;
  /** Throws unless it can be read, and is open to writing. */
  check(): Promise<void>;
  close(): Promise<void>;
}

const WRITE_TIMEOUT_MS = 3 * PATIENCE_MS;

/** For a backup or a restore: Prisma wants some limit on every transaction. */
export const LONG_TASK_MS = 24 * 60 * 60 * 1000;

async function driverFor(database: DatabaseSetting): Promise<DatabaseDriver> {
  return database.kind === 'postgres'
    ? (await import('./postgres')).postgresDriver(database)
    : (await import('./sqlite')).sqliteDriver(database);
}

/** Brings the database up to date and opens it. Only this folder knows which kind of database it is. */
export async function connect(database: DatabaseSetting): Promise<Connection> {
  await migrateDatabase(database);
  const { client: plainClient, read, attemptWrite, lockForWriting, requireWritable, close } = await driverFor(database);
  const client = plainClient.$extends({
    query: { $allModels: { $allOperations: ({ args, query }) => query(storable(args)) } },
  }) as unknown as DatabaseDriver['client'];
  const maxWait = WRITE_TIMEOUT_MS;

  return {
    read: (query) => read(client, query),
    write(change, timeout = WRITE_TIMEOUT_MS) {
      const locked = async (tables: Transaction) => {
        await lockForWriting(tables);
        return change(tables);
      };
      return attemptWrite(() => client.$transaction(locked, { maxWait, timeout }));
    },
    snapshot: (query, timeout) => client.$transaction(query, { maxWait, timeout, isolationLevel: 'Serializable' }),
    check: () =>
      read(client, async (tables) => {
        await requireWritable(tables);
        await tables.sheet.findFirst({ select: { id: true } });
      }),
    close,
  };
}

/** Opens the database for one task of the command line. */
export async function withConnection<T>(
  database: DatabaseSetting,
  task: (connection: Connection) => Promise<T>,
): Promise<T> {
  const connection = await connect(database);
  try {
    return await task(connection);
  } finally {
    await connection.close();
  }
}
