import type { Prisma, PrismaClient } from '@/lib/generated/sqlite/client';

export type Transaction = Prisma.TransactionClient;

/** All that differs between SQLite and PostgreSQL once they are open. */
export interface DatabaseDriver {
  client: PrismaClient;
  /** The first step of every write: from here to its end, no process can make another. */
  lockForWriting(tables: Transaction): Promise<unknown>;
  /** These two wait for a lock as this kind of database needs, and no longer than is bearable. */
  read<T>(client: PrismaClient, query: (tables: Transaction) => Promise<T>): Promise<T>;
  attemptWrite<T>(work: () => Promise<T>): Promise<T>;
  /** Throws if the database is read-only. It writes nothing, and takes no lock. */
  requireWritable(tables: Transaction): Promise<void>;
  close(): Promise<void>;
}
