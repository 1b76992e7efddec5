/** Every way in which the server says no, with its HTTP status. Scripts rely on these codes. */
export const STATUS_OF = {
  'invalid-json': 400,
  'invalid-request': 400,
  'invalid-design': 400,
  'invalid-rules': 400,
  'key-required': 401,
  'wrong-key': 403,
  'library-off': 403,
  'removed-by-host': 403,
  'not-found': 404,
  'no-duel': 404,
  'method-not-allowed': 405,
  'version-loop': 409,
  'edit-conflict': 409,
  'entries-closed': 409,
  'event-full': 409,
  'player-taken': 409,
  'in-play': 409,
  'duel-started': 409,
  'not-now': 409,
  'event-finished': 409,
  deleted: 410,
  'body-too-large': 413,
  'text-too-large': 413,
  'no-vehicle': 422,
  'several-vehicles': 422,
  'no-such-sheet': 422,
  'not-legal': 422,
  'against-rulings': 422,
  'not-read-in-full': 422,
  'not-possible': 422,
  'too-many-writes': 429,
  'internal-error': 500,
  'database-unavailable': 503,
  busy: 503,
} as const;

export type RefusalCode = keyof typeof STATUS_OF;

export interface FieldIssue {
  path: (string | number)[];
  message: string;
}

interface RefusalDetails {
  issues?: FieldIssue[];
  headers?: Record<string, string>;
}

/** An error whose message is meant for the caller. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
    this.status = STATUS_OF[code];
  }
}

export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Refusal;
}

const MAX_ISSUES = 20;

/** A refusal whose message names the first field at fault. */
export function refuseFields(code: RefusalCode, issues: FieldIssue[]): Refusal {
  const [first = 'The request is not valid.'] = issues
    .slice(0, 1)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  const others = issues.length > 1 ? ` (and ${issues.length - 1} more)` : '';
  return new Refusal(code, first + others, { issues: issues.slice(0, MAX_ISSUES) });
}
