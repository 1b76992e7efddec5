import * as z from 'zod/mini';
import { designShape } from '@/lib/design/schema';
import { LIBRARY_LIMITS } from '@/lib/library/limits';
import { reportSchema } from '@/lib/report/report';
import { relatedSchema } from '@/lib/server/version-fields';

export const publicationSchema = z.object(
  {
    advice: z
      .nullish(
        z
          .string('Give the advice as one string.')
          .check(z.maxLength(LIBRARY_LIMITS.advice, `The limit is ${LIBRARY_LIMITS.advice} characters.`)),
      )
      .check(z.describe('A few words on how to drive it.')),
  },
  'The request body must be empty, or a JSON object such as { "advice": "Stay behind them." }.',
);

export const listingSchema = z.object({ advice: z.string(), publishedAt: z.iso.datetime() });

const listedVehicle = z.extend(listingSchema, {
  id: z.string(),
  name: z.string(),
  rules: z.string(),
  division: z.nullable(z.number()),
  legalUnder: z.string(),
  stats: reportSchema.shape.stats,
  design: designShape,
});

export const LIBRARY_SCHEMAS = {
  Publication: publicationSchema,
  LibraryPage: z.object({ total: z.int(), page: z.int(), pageSize: z.int(), vehicles: z.array(listedVehicle) }),
  LibraryStanding: z.object({
    listing: z.nullable(listingSchema),
    rulesLabel: z.string(),
    /** Why it cannot be published, or is not shown although it was. */
    obstacle: z.nullable(z.object({ code: z.string(), message: z.string() })),
    /** Every design that a reader can get to from this one. Each relation is to the sheet that links to it. */
    reachable: z.array(z.extend(z.pick(relatedSchema, { relation: true, name: true }), { path: z.string() })),
    /** There are more of them than are named. */
    reachesMore: z.boolean(),
  }),
} as const;

export type Publication = z.output<typeof publicationSchema>;
export type Listing = z.output<typeof listingSchema>;
export type ListedVehicle = z.output<typeof listedVehicle>;
export type LibraryPage = z.output<typeof LIBRARY_SCHEMAS.LibraryPage>;
export type LibraryStanding = z.output<typeof LIBRARY_SCHEMAS.LibraryStanding>;
