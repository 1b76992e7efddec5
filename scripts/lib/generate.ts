import { writeFileSync } from 'node:fs';
import { readMigrations, SCHEMA_FILE } from './migration-files';
import { runNode } from './run';

/** Writes lib/generated: the Prisma client, and the migrations as a module, so that they travel with the code. */
export function generate(): void {
  runNode('node_modules/prisma/build/index.js', ['generate', '--schema', SCHEMA_FILE, '--no-hints'], {
    CHECKPOINT_DISABLE: '1',
    // Prisma downloads its native engine unless this names an executable, although `generate` never runs it.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  });
  const migrations = JSON.stringify(readMigrations(), null, 2);
  writeFileSync('lib/generated/migrations.ts', `export const sqliteMigrations = ${migrations};\n`);
}
