import * as z from 'zod/mini';
import { isTime, refused, type StoredRecord, type RecordReading } from './reading';

const token = z.string().check(z.regex(/^[\w-]+$/));

const keptEventSchema = z.looseObject({
  id: token,
  name: z.string(),
  /** Milliseconds since 1970. */
  createdAt: z.number().check(z.refine(isTime)),
  refereeKey: z.optional(token),
  entry: z.optional(z.object({ id: token, key: token })),
  /** The entry was sent, and is not known to have arrived. */
  pending: z.optional(z.boolean()),
  /** The key came by a link, so it may be another player's. */
  borrowed: z.optional(z.boolean()),
});

/** One key to an event: the referee's, or an entry's. A player who has withdrawn has a record with neither. */
export type KeptEvent = z.infer<typeof keptEventSchema>;

export function readKeptEvent({ record }: StoredRecord): RecordReading<KeptEvent> {
  const parsed = keptEventSchema.safeParse(record);
  return parsed.success ? { ok: true, value: parsed.data } : refused('Its event, its key or its date is damaged.');
}
