import { PrismaClient } from '@/lib/generated/sqlite/client';
import type { SqliteSetting } from '@/lib/server/settings';
import type { Client, Config } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { pathToFileURL } from 'node:url';
import type { Driver } from './driver';
import { BLOCKING_WAIT_MS, whileLocked } from './patience';

class Adapter extends PrismaLibSql {
  connection?: Client;

  override createClient(config: Config): Client {
    return (this.connection = super.createClient(config));
  }
}

export function sqliteDriver({ file }: SqliteSetting): Driver {
  const adapter = new Adapter({ url: pathToFileURL(file).href, timeout: BLOCKING_WAIT_MS });
  const client = new PrismaClient({ adapter, errorFormat: 'minimal' });

  /** libsql leaves a failed statement running, and its connection would go on reading the past. */
  async function reconnect(error: unknown): Promise<never> {
    if (!(error instanceof Error && error.name === 'Refusal')) {
      adapter.connection?.close();
      await adapter.connection?.reconnect();
    }
    throw error;
  }

  return {
    client,
    // Prisma cannot BEGIN IMMEDIATE, but an update of no rows takes the same lock.
    lockForWriting: (tables) => tables.$executeRawUnsafe('UPDATE _prisma_migrations SET logs = logs WHERE 0'),
    attempt: (work) => whileLocked(() => work().catch(reconnect)),
    async close() {
      // Moves the latest writes into the main file. If that fails, they are still safe in the -wal file beside it.
      await client.$queryRawUnsafe('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => {});
      await client.$disconnect();
    },
  };
}
