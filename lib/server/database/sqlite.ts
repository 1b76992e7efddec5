import { PrismaClient } from '@/lib/generated/sqlite/client';
import type { SqliteSetting } from '@/lib/server/settings';
import type { Client, Config } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { pathToFileURL } from 'node:url';
import type { DatabaseDriver } from './driver';
import { BLOCKING_WAIT_MS, whileLocked } from './patience';
import { LastingClient } from './sqlite-client';
import { requireWritableFile } from './writable-file';

class Adapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    // The rest of a client serves only Prisma's own migrations, which are not used.
    return new LastingClient(() => super.createClient(config)) as unknown as Client;
  }
}

export function sqliteDriver(database: SqliteSetting): DatabaseDriver {
  const adapter = new Adapter({ url: pathToFileURL(database.file).href, timeout: BLOCKING_WAIT_MS });
  const client = new PrismaClient({ adapter, errorFormat: 'minimal' });
  return {
    client,
    read: (tables, query) => whileLocked(() => query(tables)),
    // Prisma cannot BEGIN IMMEDIATE, but an update of no rows takes the same lock.
    lockForWriting: (tables) => tables.$executeRawUnsafe('UPDATE _prisma_migrations SET logs = logs WHERE 0'),
    attemptWrite: (work) =>
      whileLocked(() => {
        requireWritableFile(database);
        return work();
      }),
    requireWritable: async () => requireWritableFile(database),
    async close() {
      // Moves the latest writes into the main file. If that fails, they are still safe in the -wal file beside it.
      await client.$queryRawUnsafe('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => {});
      await client.$disconnect();
    },
  };
}
