import * as z from 'zod/mini';

export const newerVersionSchema = z.object(
  {
    id: z.string('Give the id of the newer sheet.').check(z.describe('The id of the newer sheet.')),
    key: z
      .nullish(z.string('Give the key as one string.'))
      .check(z.describe('The newer sheet’s own key. With it, that sheet links back to this one.')),
  },
  'The request body must be a JSON object with the "id" of the newer sheet.',
);

export const relatedSchema = z.object({
  relation: z.enum(['newer', 'earlier', 'source']),
  /** Null for a self-contained link. */
  id: z.nullable(z.string()),
  url: z.string(),
  name: z.string(),
  changes: z.array(z.string()),
});

export type NewerVersion = z.output<typeof newerVersionSchema>;
export type Related = z.output<typeof relatedSchema>;
