import type { Client, InStatement, ResultSet } from '@libsql/client';

/** What Prisma's adapter asks of a transaction. */
interface SqliteTransaction {
  execute(statement: InStatement): Promise<ResultSet>;
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

/**
 * Two lasting connections for Prisma's adapter, which runs one query or transaction at a time: one for reads and one
 * for transactions. libsql's own client opens another for every transaction, and leaves it to the garbage collector.
 * A connection is replaced after any failure, as libsql leaves the statement running and would go on reading the past.
 */
export class LastingClient {
  private reader?: Client;
  private writer?: Client;

  constructor(private readonly open: () => Client) {}

  async execute(statement: InStatement): Promise<ResultSet> {
    const reader = (this.reader ??= this.open());
    try {
      return await reader.execute(statement);
    } catch (error) {
      this.reader = undefined;
      reader.close();
      throw error;
    }
  }

  async transaction(): Promise<SqliteTransaction> {
    const writer = this.writer ?? this.open();
    this.writer = undefined;
    let state: 'open' | 'failed' | 'ended' = 'open';

    const execute = async (statement: InStatement): Promise<ResultSet> => {
      // SQLite may have rolled back by itself, and would then commit each later statement alone.
      if (state !== 'open') throw new Error(`The transaction has ${state}.`);
      return writer.execute(statement).catch((error: unknown) => {
        state = 'failed';
        throw error;
      });
    };
    const end = async (sql: 'COMMIT' | 'ROLLBACK'): Promise<void> => {
      if (state === 'ended') return;
      try {
        await execute(sql);
        this.writer = writer;
      } catch (error) {
        // This fails if SQLite has rolled back already.
        await writer.executeMultiple('ROLLBACK').catch(() => {});
        writer.close();
        if (sql === 'COMMIT') throw error;
      } finally {
        state = 'ended';
      }
    };

    await writer.execute('BEGIN DEFERRED');
    return { execute, commit: () => end('COMMIT'), rollback: () => end('ROLLBACK') };
  }

  close(): void {
    for (const connection of [this.reader, this.writer]) connection?.close();
    this.reader = this.writer = undefined;
  }
}
