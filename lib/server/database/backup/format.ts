// A backup is JSON lines: a header, one line a row with parents first, and a checksum of all that came before it.
import { TABLES } from '@/lib/generated/tables';
import { createHash } from 'node:crypto';
import { z } from 'zod/mini';
import type { DatabaseColumn, DatabaseTable } from '../tables';

const FORMAT = 'scrutineer-backup';
const VERSION = 1;

/** How every backup begins. */
export const SIGNATURE = `{"format":"${FORMAT}"`;
export const NOT_A_BACKUP = 'This is not a Scrutineer backup.';
const NEWER = 'This backup was made by a newer Scrutineer';

export type Row = Record<string, unknown>;

export interface RowBatch {
  table: DatabaseTable;
  rows: Row[];
}

/** SQLite takes at most 999 values in a query, and a row's key may be several. */
export const BATCH_SIZE = 200;

export async function* encode(batches: AsyncIterable<RowBatch>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const lines = (values: object[]): string => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join('');
    hash.update(text);
    return text;
  };
  yield lines([{ format: FORMAT, version: VERSION, createdAt: new Date() }]);
  for await (const { table, rows } of batches) yield lines(rows.map((row) => ({ table: table.name, row })));
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

const VALUES = {
  TEXT: z.string(),
  INTEGER: z.int(),
  REAL: z.number(),
  BOOLEAN: z.boolean(),
  DATETIME: z.iso.datetime(),
};

/** An older backup lacks the columns added since, which is why a new one must be optional or have a default. */
function valueSchema({ type, nullable, hasDefault }: DatabaseColumn): z.ZodMiniType {
  return nullable ? z.nullish(VALUES[type]) : hasDefault ? z.optional(VALUES[type]) : VALUES[type];
}

const KNOWN_TABLES = new Map(
  TABLES.map((table) => {
    const shape = Object.fromEntries(table.columns.map((column) => [column.name, valueSchema(column)]));
    return [table.name, { table, schema: z.strictObject(shape) }];
  }),
);

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const lineSchema = z.union([z.object({ table: z.string(), row: z.unknown() }), z.object({ sha256: z.string() })]);

function parseLine<T>(schema: z.ZodMiniType<T>, text: string, problem: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Error(problem);
  }
}

function parseRow(line: { table: string; row: unknown }, damaged: string): { table: DatabaseTable; row: Row } {
  const known = KNOWN_TABLES.get(line.table);
  if (!known) throw new Error(`${NEWER}: it has a table "${line.table}".`);
  const { data, error } = known.schema.safeParse(line.row);
  if (data) return { table: known.table, row: data };
  const unknown = error.issues.find((issue) => issue.code === 'unrecognized_keys');
  throw new Error(unknown ? `${NEWER}: it has a column "${unknown.keys[0]}".` : damaged);
}

/** Throws a message for a person. A backup is known to be sound only when this has run to its end. */
export async function* decode(lines: AsyncIterable<string>): AsyncGenerator<RowBatch> {
  const hash = createHash('sha256');
  let number = 0;
  let ended = false;
  let batch: RowBatch | undefined;
  for await (const text of lines) {
    const damaged = `This backup is damaged or cut short at line ${++number}.`;
    if (ended) {
      if (text.trim()) throw new Error(damaged);
    } else if (number === 1) {
      const { version } = parseLine(headerSchema, text, NOT_A_BACKUP);
      if (version > VERSION) throw new Error(`${NEWER} (format ${version}).`);
    } else {
      const line = parseLine(lineSchema, text, damaged);
      if ('sha256' in line) {
        if (line.sha256 !== hash.copy().digest('hex'))
          throw new Error('This backup is damaged: its checksum is wrong.');
        ended = true;
        continue;
      }
      const { table, row } = parseRow(line, damaged);
      if (batch?.table !== table || batch.rows.length === BATCH_SIZE) {
        if (batch) yield batch;
        batch = { table, rows: [] };
      }
      batch.rows.push(row);
    }
    hash.update(`${text}\n`);
  }
  if (!ended) throw new Error('This backup is cut short.');
  if (batch) yield batch;
}
