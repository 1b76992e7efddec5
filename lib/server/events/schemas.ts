/** The bodies of the event routes, for the OpenAPI document. */
import * as z from 'zod/mini';
import * as fields from '@/lib/events/fields';
import { reportSchema } from '@/lib/report/report';

const { player, firepower } = fields.entrySchema.shape;
const [text, count] = [z.string(), z.number()];

const entry = z.object({
  id: text,
  player,
  exterior: z.optional(z.object({ units: z.array(z.looseObject({ body: text })) })),
  firepower,
  onFoot: z.boolean(),
  revision: count,
  status: z.enum(['accepted', 'admitted', 'failed']),
  objections: z.array(text),
  outstanding: z.array(text),
  note: z.nullable(text),
  excused: z.array(z.object({ rule: text, part: text, excess: count })),
  text: z.nullable(text),
  colour: text,
  report: z.nullable(reportSchema),
  enteredAt: z.iso.datetime(),
});

const award = z.object({ entry: text, points: count, reason: text, ruling: z.nullable(text) });
const line = z.object({
  number: count,
  text,
  undone: z.boolean(),
  ruling: z.nullable(text),
  awards: z.array(award),
  problem: z.nullable(text),
});
const standing = z.object({ id: text, player, place: count, points: count, state: text });

export const EVENT_SCHEMAS = {
  EventRequest: fields.newEventSchema,
  EventChange: fields.eventChangeSchema,
  NewEvent: z.object({ id: text, url: text, refereeKey: text, refereeUrl: text }),
  Event: z.extend(fields.eventChangeSchema, {
    id: text,
    url: text,
    label: text,
    houseChanges: z.array(text),
    open: z.boolean(),
    logRevision: count,
    finished: z.boolean(),
    inPlay: z.array(text),
    inDuel: z.nullable(z.array(text)),
    entries: z.array(z.union([entry, z.pick(entry, { id: true, player: true, exterior: true })])),
    scoreboard: z.object({ standings: z.array(standing), log: z.array(line) }),
    happenings: z.optional(z.array(fields.happeningSchema)),
  }),
  EntryRequest: fields.newEntrySchema,
  EntryCorrection: fields.correctionSchema,
  EntryReplacement: fields.replacementSchema,
  Entry: entry,
  NewEntry: z.extend(entry, { entryKey: text }),
  EntryKey: z.object({ entryKey: text }),
  Admission: fields.admissionSchema,
  LogLine: fields.logLineSchema,
  NewLogLine: z.object({ number: count }),
  Undo: fields.undoSchema,
} as const;
