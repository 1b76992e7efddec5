import * as z from 'zod/mini';
import { isTime, refused, type Entry, type Reading } from './reading';

const token = z.string().check(z.regex(/^[\w-]+$/));

const keptEventSchema = z.looseObject({
  id: token,
  name: z.string(),
  /** Milliseconds since 1970. */
  createdAt: z.number().check(z.refine(isTime)),
  refereeKey: z.optional(token),
  entry: z.optional(z.object({ id: token, key: token })),
});

/** An event that a browser referees or has entered. Each of the two roles is a record of its own. */
export type KeptEvent = z.infer<typeof keptEventSchema>;

export function readKeptEvent({ record }: Entry): Reading<KeptEvent> {
  const parsed = keptEventSchema.safeParse(record);
  return parsed.success ? { ok: true, value: parsed.data } : refused('Its event, its key or its date is damaged.');
}
