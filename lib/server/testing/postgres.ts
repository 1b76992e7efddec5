import { type PostgresSetting, readSettings } from '@/lib/server/settings';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { freshServer } from './setup';

/** `freshServer` for a test of PostgreSQL alone, with a second connection to the same schema. */
export async function freshPostgresServer(): Promise<{ database: PostgresSetting; otherProgram: pg.Client }> {
  freshServer();
  const { database } = readSettings();
  if (database.kind !== 'postgres') throw new Error('Run this test through .ci/with-postgres.');
  const otherProgram = new pg.Client({ connectionString: database.url, options: `-c search_path=${database.schema}` });
  await otherProgram.connect();
  onTestFinished(() => otherProgram.end());
  return { database, otherProgram };
}
