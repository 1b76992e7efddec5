import type { Migration } from '@/lib/server/database/migrations';
import type { DatabaseColumn, DatabaseTable } from '@/lib/server/database/tables';
import Database from 'libsql';

interface ColumnInfo {
  name: string;
  type: DatabaseColumn['type'];
  notnull: number;
  dflt_value: string | null;
  pk: number;
}

/** Every table that the migrations build, each after its parents. */
export function describeTables(migrations: Migration[]): DatabaseTable[] {
  const database = new Database(':memory:');
  for (const { sql } of migrations) database.exec(sql);
  const names = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
  const tables = (names.pluck().all() as string[]).map((name) => describeTable(database, name));
  database.close();

  const depth = ({ name, parents }: DatabaseTable): number => {
    const above = tables.filter((other) => other.name !== name && parents.some(({ table }) => table === other.name));
    return 1 + Math.max(0, ...above.map(depth));
  };
  return tables.toSorted((a, b) => depth(a) - depth(b));
}

function describeTable(database: Database.Database, name: string): DatabaseTable {
  const columns = database.prepare('SELECT * FROM pragma_table_info(?)').all(name) as ColumnInfo[];
  const parents = database.prepare('SELECT "table", "from" AS "column" FROM pragma_foreign_key_list(?)').all(name);
  return {
    name,
    columns: columns.map(({ name, type, notnull, dflt_value }) => ({
      name,
      type,
      nullable: !notnull,
      hasDefault: dflt_value !== null,
    })),
    key: columns
      .filter(({ pk }) => pk > 0)
      .sort((a, b) => a.pk - b.pk)
      .map((column) => column.name),
    parents: parents as DatabaseTable['parents'],
  };
}
