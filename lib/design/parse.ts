import { designSchema, FORMAT_VERSION, type Design } from './schema';

export interface DesignIssue {
  path: (string | number)[];
  message: string;
}

export type ParsedDesign = { ok: true; design: Design } | { ok: false; message: string; issues: DesignIssue[] };

const MOST_ISSUES = 20;

function refusal(issues: DesignIssue[]): ParsedDesign {
  const [{ path, message } = { path: [], message: 'This is not a design.' }] = issues;
  return { ok: false, message: path.length > 0 ? `${path.join('.')}: ${message}` : message, issues };
}

/** The one way in for a design from outside: storage, a link, a file or a request. Older formats are migrated here. */
export function parseDesign(input: unknown): ParsedDesign {
  const format = typeof input === 'object' && input !== null && 'format' in input ? input.format : undefined;
  if (typeof format === 'number' && format > FORMAT_VERSION) {
    const message = `This design was saved by a newer Scrutineer (format ${format}); this one reads up to format ${FORMAT_VERSION}.`;
    return { ok: false, message, issues: [{ path: ['format'], message }] };
  }
  const result = designSchema.safeParse(input);
  if (result.success) return { ok: true, design: result.data };
  return refusal(
    result.error.issues.slice(0, MOST_ISSUES).map(({ path, message }) => ({
      path: path.map((key) => (typeof key === 'number' ? key : String(key))),
      message,
    })),
  );
}
