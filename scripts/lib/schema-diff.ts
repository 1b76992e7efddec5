import { migrate, type Migration } from '@/lib/server/database/migrate';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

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

async function diffFromDatabase(file: string, schema: string): Promise<string> {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: `file:${file}` }));
  const Engine = await (engineClass ??= loadEngine());
  const engine = await Engine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, adapter);
  const files = [{ path: 'schema.prisma', content: schema }];
  const { stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: false,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout ?? '';
}

/** The SQL that a database built by these migrations still needs to match the schema, or null if it matches. */
export async function missingSql(migrations: Migration[], schema: string): Promise<string | null> {
  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-diff-'));
  try {
    const file = join(folder, 'migrated.db');
    migrate(file, migrations);
    const sql = await diffFromDatabase(file, schema);
    return sql.replace(/^--.*$/gm, '').trim() ? `${sql.trim()}\n` : null;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
