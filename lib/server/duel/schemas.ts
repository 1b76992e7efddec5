/** The duel's queries, and its bodies for the OpenAPI document. */
import * as z from 'zod/mini';
import { designShape } from '@/lib/design/schema';
import { actionRequestSchema, duelStartSchema, undoRequestSchema } from '@/lib/events/duel/api';
import { parseFields } from '@/lib/server/http/fields';

function wholeNumber(least: number): z.ZodMiniType<number, string> {
  const message = `Give a whole number, ${least} or more.`;
  const digits = z.string(message).check(z.regex(/^\d{1,9}$/, message));
  return z.pipe(z.pipe(digits, z.transform(Number)), z.number().check(z.gte(least, message)));
}

export const QUERIES = {
  discard: z.object({ number: wholeNumber(0) }),
  news: z.object({ after: z.optional(z.string()), wait: z.optional(wholeNumber(0)) }),
  log: z.object({ since: z.optional(wholeNumber(0)) }),
  markdown: z.object({ turn: z.optional(wholeNumber(1)) }),
};

export function parseQuery<Query>(schema: z.ZodMiniType<Query>, { url }: Request): Query {
  return parseFields(schema, Object.fromEntries(new URL(url).searchParams));
}

const [text, count, flag] = [z.string(), z.number(), z.boolean()];

const charge = z.object({ unit: count, name: text, detail: text, cost: count });
const bill = z.object({
  repairs: z.array(charge),
  ammunition: z.array(z.extend(charge, { shots: count })),
  ...{ repairCost: count, ownWorkCost: count, ammunitionCost: count, originalCost: count },
  ...{ burned: flag, salvageValue: count, sellsFor: count },
});

const vehicle = z.object({
  ...{ entry: text, player: text, colour: text, speed: count, kind: text, units: count, signs: z.array(text) },
  ...{ started: flag, moved: flag, absent: flag, rolling: flag, ready: flag },
  outline: z.array(z.object({ name: text, sides: z.array(text) })),
  collidedWith: z.array(text),
  sheet: z.optional(z.looseObject({ speed: count, status: count, damage: z.record(text, count) })),
  design: z.optional(designShape),
  firepower: z.optional(text),
  driverOut: z.optional(flag),
  question: z.nullish(z.looseObject({ label: text, detail: text })),
  bill: z.optional(bill),
});

const duel = z.object({
  ...{ number: count, revision: count, turn: count, phase: count, rules: text, division: z.nullable(count) },
  ...{ paused: flag, typedDice: flag, finished: flag },
  stage: z.enum(['setting-up', 'playing', 'landing', 'stepping']),
  order: z.array(z.object({ entry: text, inches: count, begun: z.optional(flag) })),
  vehicles: z.array(vehicle),
  reader: z.nullable(z.union([z.literal('referee'), z.object({ entry: text })])),
  standings: z.array(z.object({ id: text, player: text, place: count, points: count, state: text })),
  proposals: z.optional(z.array(z.object({ entry: text, kind: text, by: z.nullable(text) }))),
  undoable: z.nullish(z.object({ revision: count, text })),
});

const lines = z.array(z.object({ revision: count, turn: count, phase: count, entry: z.nullable(text), text }));
const undone = z.array(count);

export const DUEL_SCHEMAS = {
  DuelStart: duelStartSchema,
  Duel: duel,
  DuelAction: actionRequestSchema,
  DuelActionTaken: z.object({ revision: count, lines, duel }),
  DuelUndo: undoRequestSchema,
  DuelLog: z.object({ lines, undone, upTo: count }),
  DuelNews: z.object({ cursor: text, duel: z.nullable(duel), lines, undone, fresh: flag }),
  EventFinished: z.object({ finishedAt: z.iso.datetime() }),
} as const;
