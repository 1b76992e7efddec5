import * as z from 'zod/mini';

const NOT_SEALED = 'Give the encrypted garage in base64.';

export const GARAGE_SCHEMAS = {
  GarageWrite: z.object(
    {
      sealed: z.string(NOT_SEALED).check(z.regex(/^[A-Za-z0-9+/]+={0,2}$/, NOT_SEALED)),
      replaces: z.nullable(z.string('Give the version that was read, or null for a new garage.')),
    },
    'Send an object with "sealed" and "replaces".',
  ),
  GarageSaved: z.object({ version: z.string(), page: z.string() }),
  Garage: z.object({ sealed: z.string(), version: z.string(), savedAt: z.iso.datetime(), page: z.string() }),
} as const;
