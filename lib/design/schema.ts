import * as z from 'zod/mini';
import { integrityProblems } from './integrity';
import { designShape } from './shape';

export * from './shape';

/** Shape and limits only. Whatever passes can be saved, shared and priced, legal or not. */
export const designSchema = designShape.check(
  z.superRefine((design, context) => {
    // The checks that span fields look ids up in the catalog, so they wait until each field is sound.
    if (context.issues.length > 0) return;
    for (const { path, message } of integrityProblems(design)) {
      context.addIssue({ code: 'custom', path: [...path], message });
    }
  }),
);
