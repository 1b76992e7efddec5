import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { checkDesign } from '@/lib/notation/check';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, RulesError, type RulesChoice, type Ruleset } from '@/lib/ruleset/resolve';
import * as z from 'zod/mini';
import { readJson } from './http/body';
import { parseFields } from './http/fields';
import { refuseFields } from './refusal';

const DIVISION = 'Give the budget in thousands of dollars, as a positive number.';

export const checkRequestSchema = z.object(
  {
    design: z.looseObject({}, 'Send the vehicle as a design object.'),
    rules: z.nullish(z.string('Give the rule ids as one comma-separated string.')),
    division: z.nullish(z.number(DIVISION).check(z.positive(DIVISION))),
  },
  'The request body must be a JSON object with a "design".',
);

export interface CheckedRequest {
  ruleset: Ruleset;
  /** One for each vehicle in the request. */
  reports: [Report, ...Report[]];
}

/** Turns a request into reports. Every route that takes a vehicle goes through here. */
export async function checkRequest(request: Request): Promise<CheckedRequest> {
  const { design, rules, division } = parseFields(checkRequestSchema, await readJson(request));
  const ruleset = requestedRuleset({ rules: rules ?? undefined, division });
  return { ruleset, reports: [checkDesign(requestedDesign(design), ruleset)] };
}

function requestedRuleset(choice: RulesChoice): Ruleset {
  try {
    return resolveRuleset(choice);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    throw refuseFields('invalid-rules', [{ path: [error.field], message: error.message }]);
  }
}

function requestedDesign(input: unknown): Design {
  const parsed = parseDesign(input);
  if (parsed.ok) return parsed.design;
  throw refuseFields(
    'invalid-design',
    parsed.issues.map(({ path, message }) => ({ path: ['design', ...path], message })),
  );
}
