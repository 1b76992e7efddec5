import { PrismaClient } from '@/lib/generated/sqlite/client';
import type { DatabaseSetting } from '@/lib/server/settings';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { pathToFileURL } from 'node:url';
import { BUSY_TIMEOUT_MS } from './migrate';
import { migrateDatabase } from './migrate-database';

/** Writes take turns, so a burst of them needs longer than Prisma's default of two seconds. */
const TRANSACTION_OPTIONS = { maxWait: 3 * BUSY_TIMEOUT_MS, timeout: 3 * BUSY_TIMEOUT_MS };

/** Brings the database up to date and opens it. Only this folder knows which kind of database it is. */
export async function connect(database: DatabaseSetting): Promise<PrismaClient> {
  await migrateDatabase(database);
  const adapter = new PrismaLibSql({ url: pathToFileURL(database.file).href, timeout: BUSY_TIMEOUT_MS });
  const client = new PrismaClient({ adapter, transactionOptions: TRANSACTION_OPTIONS, errorFormat: 'minimal' });
  await client.$connect();
  return client;
}
