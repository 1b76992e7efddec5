/** A stored record as this version understands it, or why it does not. */
export type RecordReading<Value> = { ok: true; value: Value } | { ok: false; problem: string };

/** A record as storage holds it, under its key. Nothing is known of it until it has been read. */
export interface StoredRecord {
  readonly id: string;
  readonly record: unknown;
}

export function refused(problem: string): RecordReading<never> {
  return { ok: false, problem };
}

/** Whether this is milliseconds since 1970 that a date can be made from. */
export function isTime(value: unknown): value is number {
  return typeof value === 'number' && !Number.isNaN(new Date(value).getTime());
}

export function readable<Value>(
  entries: readonly StoredRecord[],
  read: (entry: StoredRecord) => RecordReading<Value>,
): Value[] {
  return entries.map(read).flatMap((reading) => (reading.ok ? [reading.value] : []));
}
