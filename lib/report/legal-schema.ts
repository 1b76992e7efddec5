import * as z from 'zod/mini';
import { designSchema, type Design } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { evaluate, type Evaluation } from './evaluate';

/**
 * `designSchema`, refined by the rules: each error becomes an issue on the field at fault, with its rule id in `params`.
 * It is the form's resolver and the server's gate. Pass `evaluator` to share the evaluation instead of repeating it.
 */
export function legalDesignSchema(
  ruleset: Ruleset,
  evaluator: (design: Design, ruleset: Ruleset) => Evaluation = evaluate,
): typeof designSchema {
  return designSchema.check(
    z.superRefine((design, context) => {
      if (context.issues.length > 0) return;
      for (const { severity, rule, message, path } of evaluator(design, ruleset).findings) {
        if (severity === 'error') context.addIssue({ code: 'custom', path: [...path], message, params: { rule } });
      }
    }),
  );
}
