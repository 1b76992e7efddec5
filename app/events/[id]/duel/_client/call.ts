import { callApi, type ApiError } from '@/app/_storage/api';
import { statusOf, wasRefused } from '@/app/events/_client/api';

export const RETRY_MS = 1000;

/** A request that timed out, or was one too many, may yet succeed. */
const PASSING = [408, 429];

/** The server said no, and would say so again. */
export function isFinal(error: unknown): error is ApiError {
  return wasRefused(error) && !PASSING.includes(statusOf(error) ?? 0);
}

/** `path` follows /api/v1/events/. It fails if the whole answer has not come in time, and gives null for a 204. */
export async function callWithin<Answer>(
  path: string,
  init: RequestInit,
  patienceMs: number,
  stop?: AbortSignal,
): Promise<Answer | null> {
  const call = new AbortController();
  const abort = (): void => call.abort();
  const timer = setTimeout(abort, patienceMs);
  stop?.addEventListener('abort', abort);
  try {
    const response = await callApi(`events/${path}`, { ...init, cache: 'no-store', signal: call.signal });
    return response.status === 204 ? null : await response.json();
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener('abort', abort);
  }
}
