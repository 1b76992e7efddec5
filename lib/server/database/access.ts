import type { Prisma } from '@/lib/generated/sqlite/client';
import { log } from '@/lib/server/log';
import { perProcess } from '@/lib/server/per-process';
import { isRefusal, Refusal } from '@/lib/server/refusal';
import { readSettings } from '@/lib/server/settings';
import { causeOf } from './cause';
import { connect, type Connection } from './connect';
import type { Transaction } from './driver';
import { PATIENCE_MS } from './patience';
import { requireWritableFile } from './writable-file';

export type { Transaction };

type ReadMethod = 'findUnique' | 'findFirst' | 'findMany' | 'count';

/** The tables without their writing methods: a write outside `write` does not compile. */
export type DatabaseReader = { [Model in Uncapitalize<Prisma.ModelName>]: Pick<Transaction[Model], ReadMethod> };

const connections = perProcess('database-connections', () => new Map<string, Promise<Connection>>());

/** Writes wait their turn here, so that those held up by a lock cannot take every connection from the reads. */
const writes = perProcess('database-writes', () => ({ last: Promise.resolve() as Promise<unknown>, failing: false }));

/** After a read has waited in vain, the next are refused at once, or a page would wait anew for each of its own. */
const reads = perProcess('database-reads', () => ({ refusedUntil: 0 }));
const RESPITE_MS = 1000;

const unavailable = (): Refusal =>
  new Refusal('database-unavailable', 'The database is not available just now. Try again in a moment.', {
    headers: { 'Retry-After': String(PATIENCE_MS / 1000) },
  });

/** Opens the database on first use. A failed attempt is forgotten, so that the next request tries again. */
function currentConnection(): Promise<Connection> {
  const { database } = readSettings();
  let connection = connections.get(database.url);
  if (!connection) {
    requireWritableFile(database);
    connection = connect(database);
    connections.set(database.url, connection);
    connection.catch(() => connections.delete(database.url));
  }
  return connection;
}

function refuse(error: unknown): never {
  if (isRefusal(error)) throw error;
  log.error({ cause: causeOf(error) }, 'The database failed');
  throw unavailable();
}

/** Runs queries. A failing database becomes a `database-unavailable` refusal. */
export function read<T>(query: (tables: DatabaseReader) => Promise<T>): Promise<T> {
  return consult((connection) => connection.read(query));
}

async function consult<T>(ask: (connection: Connection) => Promise<T>): Promise<T> {
  const start = performance.now();
  if (start < reads.refusedUntil) throw unavailable();
  try {
    return await ask(await currentConnection());
  } catch (error) {
    const now = performance.now();
    if (!isRefusal(error) && now - start > PATIENCE_MS / 2) reads.refusedUntil = now + RESPITE_MS;
    return refuse(error);
  }
}

/**
 * Runs changes in one transaction. On either database, no other write overlaps it in any process, so what it
 * reads stays true until it ends. There is no other way to write, because once a bare write has met a locked
 * file, libsql reports success for later ones and never commits them.
 */
export function write<T>(change: (tables: Transaction) => Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS / 2;
  const result = writes.last.then(async () => {
    // Otherwise each write in the queue would sit out the same fault in turn.
    if (writes.failing && performance.now() > deadline) throw unavailable();
    writes.failing = false;
    try {
      return await (await currentConnection()).write(change);
    } catch (error) {
      writes.failing = !isRefusal(error);
      return refuse(error);
    }
  });
  writes.last = result.catch(() => {});
  return result;
}

/** For a page to `catch` with, so that it can explain a failing database in its own words. */
export function orUnavailable(error: unknown): 'unavailable' {
  if (isRefusal(error) && error.code === 'database-unavailable') return 'unavailable';
  throw error;
}

export function checkDatabase(): Promise<void> {
  return consult((connection) => connection.check());
}

/** Finishes the writes in hand, and lets go of the database. */
export async function closeDatabase(): Promise<void> {
  await writes.last;
  const open = [...connections.values()];
  connections.clear();
  await Promise.allSettled(open.map(async (connection) => (await connection).close()));
}
