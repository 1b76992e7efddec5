import type { Migration } from '@/lib/server/database/migrations';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum,
  type SqlMigrationAwareDriverAdapterFactory,
} from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { readFileSync } from 'node:fs';
import { withMigratedFile } from './migrated-file';

const ENGINE_WASM = 'node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm';

/** Prisma's WebAssembly schema engine, which unlike the native one needs no download. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  const bindings = await import('@prisma/schema-engine-wasm/schema_engine_bg');
  const { instance } = await WebAssembly.instantiate(readFileSync(ENGINE_WASM), { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}

let engineClass: Promise<typeof SchemaEngine> | undefined;

type DiffTarget = Parameters<SchemaEngine['diff']>[0]['from'];

const filesOf = (schema: string) => [{ path: 'schema.prisma', content: schema }];

async function diff(
  from: DiffTarget,
  schema: string,
  adapter: SqlMigrationAwareDriverAdapterFactory,
): Promise<string | null> {
  const Engine = await (engineClass ??= loadEngine());
  const engine = await Engine.new(
    { datamodels: [['schema.prisma', schema]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { stdout } = await engine.diff({
    from,
    to: { tag: 'schemaDatamodel', files: filesOf(schema) },
    script: true,
    exitCode: false,
    filters: { externalTables: [], externalEnums: [] },
  });
  // The app makes the schema that DATABASE_URL names, if it has to.
  const sql = (stdout ?? '').replace(/^-- CreateSchema\n.*$/m, '').trim();
  return sql.replace(/^--.*$/gm, '').trim() ? `${sql}\n` : null;
}

/** The SQL that a SQLite file built by these migrations still needs to match the schema, or null if it matches. */
export function missingSql(migrations: Migration[], schema: string): Promise<string | null> {
  const from: DiffTarget = { tag: 'schemaDatasource', files: filesOf(schema), configDir: '.' };
  return withMigratedFile(migrations, (file) => diff(from, schema, new PrismaLibSql({ url: `file:${file}` })));
}

/** All that the engine asks a server before it compares two schemas: that `public` exists, and its version. */
const GREETING = {
  columnNames: ['exists', 'version', 'numeric_version'],
  columnTypes: [ColumnTypeEnum.Boolean, ColumnTypeEnum.Text, ColumnTypeEnum.Int32],
  rows: [[true, 'PostgreSQL 15.0', 150000]],
};

function unconnectedPostgres(): SqlMigrationAwareDriverAdapterFactory {
  const names = { provider: 'postgres', adapterName: '@prisma/adapter-pg' } as const;
  const refuse = () => Promise.reject(new Error('Comparing schemas should need no database.'));
  const queries = {
    queryRaw: async () => GREETING,
    executeRaw: refuse,
    executeScript: refuse,
    startTransaction: refuse,
  };
  const connect = async () => ({ ...names, ...queries, dispose: async () => {} });
  return { ...names, connect, connectToShadowDb: connect };
}

/** The SQL that takes PostgreSQL from one schema (or from nothing) to another, or null if they match. */
export function postgresSql(before: string | null, after: string): Promise<string | null> {
  const from: DiffTarget = before === null ? { tag: 'empty' } : { tag: 'schemaDatamodel', files: filesOf(before) };
  return diff(from, after, unconnectedPostgres());
}
