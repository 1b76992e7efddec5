import { PrismaClient } from '@/lib/generated/postgres/client';
import type { PostgresSetting } from '@/lib/server/settings';
import { PrismaPg } from '@prisma/adapter-pg';
import { Socket } from 'node:net';
import type { DatabaseDriver, Transaction } from './driver';
import { PATIENCE_MS } from './patience';

const SILENCE_MS = 3 * PATIENCE_MS;

/** A server that vanishes without closing its connections would otherwise hold requests for many minutes. */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('PostgreSQL has stopped answering.')));
}

/**
 * Set in each transaction, since a pooler such as PgBouncer refuses them as start-up parameters, and would pass a
 * session's settings on to its other clients. The second keeps a process that hangs in a write from holding the lock.
 */
function setTimeouts(tables: Transaction): Promise<unknown> {
  return tables.$executeRawUnsafe(
    `SELECT set_config('statement_timeout', '${PATIENCE_MS}', true),
      set_config('idle_in_transaction_session_timeout', '${SILENCE_MS}', true)`,
  );
}

export function postgresDriver({ url, schema }: PostgresSetting): DatabaseDriver {
  const pool = { connectionString: url, stream: impatientSocket, connectionTimeoutMillis: PATIENCE_MS };
  const client = new PrismaClient({ adapter: new PrismaPg(pool, { schema }), errorFormat: 'minimal' });
  return {
    // Both clients are generated from one schema.
    client: client as unknown as DatabaseDriver['client'],
    read: (extended, query) =>
      extended.$transaction((tables) => setTimeouts(tables).then(() => query(tables)), {
        maxWait: SILENCE_MS,
        timeout: SILENCE_MS,
      }),
    async lockForWriting(tables) {
      await setTimeouts(tables);
      await tables.$executeRawUnsafe('SELECT pg_advisory_xact_lock(hashtext($1))', `scrutineer ${schema}`);
    },
    attemptWrite: (work) => work(),
    async requireWritable(tables) {
      const readOnly = await tables.$executeRawUnsafe("SELECT 1 WHERE current_setting('transaction_read_only') = 'on'");
      if (readOnly > 0) throw new Error('PostgreSQL is read-only.');
    },
    close: () => client.$disconnect(),
  };
}
