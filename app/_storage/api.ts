import { HAS_SERVER, withoutServer } from '@/app/_offline/edition';

/** A call to our API that failed. The message is for the person who made it. */
export class ApiError extends Error {
  /** Undefined if no answer came. */
  readonly status?: number;

  constructor(message?: string, { status, ...options }: ErrorOptions & { status?: number } = {}) {
    super(message, options);
    this.status = status;
  }
}

interface Refused {
  error?: { message?: string; issues?: { message: string }[] };
}

/** Where fields are at fault, the refusal's own message begins with a JSON path, which is for programs. */
async function refusalIn(response: Response): Promise<string> {
  const body: Refused | null = await response.json().catch(() => null);
  const { issues, message } = body?.error ?? {};
  return issues?.[0]?.message ?? message ?? `The server answered with status ${response.status}.`;
}

export async function callApi(path: string, init?: RequestInit): Promise<Response> {
  if (!HAS_SERVER) throw new ApiError(withoutServer('That needs'));
  const response = await fetch(`/api/v1/${path}`, init).catch((cause: unknown) => {
    throw new ApiError('The server could not be reached.', { cause });
  });
  if (!response.ok) throw new ApiError(await refusalIn(response), { status: response.status });
  return response;
}
