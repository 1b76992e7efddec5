import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { checkDesign } from '@/lib/notation/check';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, RulesError } from '@/lib/ruleset/resolve';
import * as z from 'zod/mini';
import { readJson } from './http/body';
import { parseFields } from './http/fields';
import { refuseFields } from './refusal';

type Ruleset = ReturnType<typeof resolveRuleset>;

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
  const ruleset = requestedRuleset(rules ?? undefined, division);
  return { ruleset, reports: [checkDesign(requestedDesign(design), ruleset)] };
}

function requestedRuleset(rules: string | undefined, division: number | null | undefined): Ruleset {
  try {
    return resolveRuleset({ rules, division });
  } catch (error) {
    if (error instanceof RulesError) throw refuseFields('invalid-rules', [{ path: ['rules'], message: error.message }]);
    throw error;
  }
}

function requestedDesign(input: unknown): Design {
  const parsed = parseDesign(input);
  if (parsed.ok) return parsed.design;
  const issues = parsed.issues.length > 0 ? parsed.issues : [{ path: [], message: parsed.message }];
  throw refuseFields(
    'invalid-design',
    issues.map(({ path, message }) => ({ path: ['design', ...path], message })),
  );
}
