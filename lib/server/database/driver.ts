import type { Prisma, PrismaClient } from '@/lib/generated/sqlite/client';

export type Transaction = Prisma.TransactionClient;

/** All that differs between SQLite and PostgreSQL once they are open. */
export interface Driver {
  client: PrismaClient;
  /** The first step of every write: from here to its end, no process can make another. */
  lockForWriting(tables: Transaction): Promise<unknown>;
  /** Runs queries, and waits or mends the connection as this kind of database needs. */
  attempt<T>(work: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
