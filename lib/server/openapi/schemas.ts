import { designShape } from '@/lib/design/schema';
import { reportSchema, skippedSchema } from '@/lib/report/report';
import { checkRequestSchema } from '@/lib/server/check-fields';
import { DUEL_SCHEMAS } from '@/lib/server/duel/schemas';
import { EVENT_SCHEMAS } from '@/lib/server/events/schemas';
import { LIBRARY_SCHEMAS, listingSchema } from '@/lib/server/library/schemas';
import { ODDS_SCHEMAS } from '@/lib/server/odds/schemas';
import { newerVersionSchema, relatedSchema } from '@/lib/server/version-fields';
import * as z from 'zod/mini';
import { GARAGE_SCHEMAS } from './garage-schemas';
import { WARBAND_SCHEMAS } from './warband-schemas';

const issue = z.object({ path: z.array(z.union([z.string(), z.number()])), message: z.string() });
const sheetRequest = z.extend(checkRequestSchema, { design: z.optional(designShape) });

/** Every body that the API takes or gives, under its name in the document. */
export const SCHEMAS = {
  Design: designShape,
  Report: reportSchema,
  CheckRequest: z.omit(sheetRequest, { source: true }),
  SheetRequest: sheetRequest,
  NewerVersion: newerVersionSchema,
  Vehicles: z.object({ vehicles: z.array(reportSchema), skipped: z.array(skippedSchema) }),
  NewSheet: z.object({ id: z.string(), url: z.string(), deleteKey: z.string(), report: reportSchema }),
  Sheet: z.object({
    id: z.string(),
    rules: z.string(),
    division: z.nullable(z.number()),
    report: reportSchema,
    text: z.nullable(z.string()),
    asShared: z.pick(reportSchema, { verdict: true, stats: true }),
    createdAt: z.iso.datetime(),
    related: z.array(relatedSchema),
    listing: z.nullable(listingSchema),
  }),
  ...LIBRARY_SCHEMAS,
  ...ODDS_SCHEMAS,
  ...EVENT_SCHEMAS,
  ...DUEL_SCHEMAS,
  ...WARBAND_SCHEMAS,
  ...GARAGE_SCHEMAS,
  Health: z.object({ status: z.literal('ok'), database: z.literal('ok') }),
  OpenApi: z.looseObject({ openapi: z.string() }),
  Error: z.object({ error: z.object({ code: z.string(), message: z.string(), issues: z.optional(z.array(issue)) }) }),
} as const;

export type SchemaName = keyof typeof SCHEMAS;
