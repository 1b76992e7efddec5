import { PrismaClient } from '@/lib/generated/postgres/client';
import type { PostgresSetting } from '@/lib/server/settings';
import { PrismaPg } from '@prisma/adapter-pg';
import { Socket } from 'node:net';
import type { Driver } from './driver';
import { PATIENCE_MS } from './patience';

const SILENCE_MS = 3 * PATIENCE_MS;

/** A server that vanishes without closing its connections would otherwise hold requests for many minutes. */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('PostgreSQL has stopped answering.')));
}

export function postgresDriver({ url, schema }: PostgresSetting): Driver {
  const pool = {
    connectionString: url,
    stream: impatientSocket,
    connectionTimeoutMillis: PATIENCE_MS,
    statement_timeout: PATIENCE_MS,
    // A process that hangs in the middle of a write must not keep the lock from the others.
    idle_in_transaction_session_timeout: SILENCE_MS,
  };
  const client = new PrismaClient({ adapter: new PrismaPg(pool, { schema }), errorFormat: 'minimal' });
  return {
    // Both clients are generated from one schema.
    client: client as unknown as Driver['client'],
    lockForWriting: (tables) =>
      tables.$executeRawUnsafe('SELECT pg_advisory_xact_lock(hashtext($1))', `scrutineer ${schema}`),
    attempt: (work) => work(),
    close: () => client.$disconnect(),
  };
}
