import { ApiError, callApi } from '@/app/_storage/api';
import { newDesignId } from '@/app/_storage/designs';
import type { EntryKey } from '@/app/_storage/event-keys';
import type { EntryFields } from '@/lib/events/fields';

export function bearer(key?: string): Record<string, string> {
  return key ? { Authorization: `Bearer ${encodeURIComponent(key)}` } : {};
}

/** `path` follows /api/v1/events. */
export function send(method: string, path: string, key?: string, body?: object): Promise<Response> {
  return callApi(`events${path}`, {
    method,
    headers: { ...bearer(key), 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
  }).catch((error: Error) => {
    if (method === 'GET' || statusOf(error) !== undefined) throw error;
    throw new ApiError(`${error.message} If only its answer was lost, your change is saved.`, { cause: error });
  });
}

/** An entry's id and key. They are chosen and kept before it is sent, so that a lost reply loses nothing. */
export function newClaim(): EntryKey {
  return { id: newDesignId(), key: newDesignId() + newDesignId() + newDesignId() };
}

export function enter(
  eventId: string,
  fields: EntryFields,
  { id, key }: EntryKey,
  refereeKey?: string,
): Promise<Response> {
  return send('POST', `/${eventId}/entries`, refereeKey, { ...fields, claim: { id, key } });
}

export const statusOf = (error: unknown): number | undefined => (error instanceof ApiError ? error.status : undefined);

/** The server said no. After any other failure, a change may have been made all the same. */
export const wasRefused = (error: unknown): boolean => (statusOf(error) ?? 500) < 500;
