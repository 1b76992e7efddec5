import { textOfFile } from '@/lib/notation/file';
import { looksLikeJson } from '@/lib/notation/input';
import { TextError } from '@/lib/notation/read';
import * as z from 'zod/mini';
import { parseFields } from './http/fields';
import { parseJson } from './http/json';
import { Refusal } from './refusal';

const DIVISION = 'Give the budget in thousands of dollars, as a positive number.';

export const rulesChoiceSchema = z.object({
  rules: z
    .nullish(z.string('Give the rule ids as one comma-separated string.'))
    .check(z.describe('Comma-separated packs and at most one format, such as avro-duel,advanced-maneuvering.')),
  division: z
    .nullish(z.number(DIVISION).check(z.positive(DIVISION)))
    .check(z.describe('The budget in thousands of dollars. Without it there is no budget.')),
});

export const checkRequestSchema = z.object(
  {
    text: z.nullish(z.string('Send the stat block as one string.')).check(z.describe('Stat blocks, or design JSON.')),
    design: z.nullish(z.looseObject({}, 'Send the vehicle as a design object.')),
    ...rulesChoiceSchema.shape,
    source: z
      .nullish(z.string('Give the source as one string.'))
      .check(z.describe('What a shared sheet was copied from: a sheet id, or the fragment of a self-contained link.')),
  },
  'The request body must be a JSON object with a "text" or a "design".',
);

export type CheckFields = z.output<typeof checkRequestSchema>;

/** The keys by which a design, a report and our own answers differ from a request. */
const FILE_KEYS = ['units', 'unread', 'vehicles', 'report', 'shelves'];

/** `curl -d` and `fetch` label JSON as a form or as text unless told, so only a JSON label is taken at its word. */
function fieldsInBody(text: string, type: string): unknown {
  const unlabelledAndEmpty = !text.trim() && !/^text\//i.test(type);
  if (/json/i.test(type) || unlabelledAndEmpty) return parseJson(text);
  if (!looksLikeJson(text)) return { text };
  const json = parseJson(text);
  return Array.isArray(json) || FILE_KEYS.some((key) => key in Object(json)) ? { text } : json;
}

function fieldsInQuery(query: URLSearchParams): z.output<typeof rulesChoiceSchema> {
  const division = query.get('division');
  return parseFields(rulesChoiceSchema, { rules: query.get('rules'), division: division ? Number(division) : null });
}

/** What the reader threw, as the caller is told it. */
export function refusalOfText(error: unknown): unknown {
  if (!(error instanceof TextError)) return error;
  return new Refusal(error.reason === 'too-large' ? 'text-too-large' : 'invalid-design', error.message);
}

export interface CheckBody {
  readonly bytes: Uint8Array;
  readonly type: string;
  readonly charset?: string;
  readonly query: string;
}

/** A body of JSON, plain text or a workbook. The query supplies the rules and division where the body does not. */
export async function checkFieldsIn({ bytes, type, charset, query: search }: CheckBody): Promise<CheckFields> {
  const text = await textOfFile(bytes, charset).catch((error: unknown) => {
    throw refusalOfText(error);
  });
  const body = parseFields(checkRequestSchema, fieldsInBody(text, type));
  const query = fieldsInQuery(new URLSearchParams(search));
  return { ...body, rules: body.rules ?? query.rules, division: body.division ?? query.division };
}
