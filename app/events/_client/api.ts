import { callApi } from '@/app/_storage/api';
import { newDesignId } from '@/app/_storage/designs';
import type { EntryFields } from '@/lib/events/fields';
import type { FullEntry } from '@/lib/events/views';

export type NewEntry = FullEntry & { entryKey: string };

export function bearer(key?: string): Record<string, string> {
  return key ? { Authorization: `Bearer ${encodeURIComponent(key)}` } : {};
}

/** `path` follows /api/v1/events. */
export function send(method: string, path: string, key?: string, body?: object, headers = {}): Promise<Response> {
  return callApi(`events${path}`, {
    method,
    headers: { ...bearer(key), 'Content-Type': 'application/json', ...headers },
    body: body && JSON.stringify(body),
  });
}

/** Sent with each try at one entry, so that a double click or a retry cannot make two. */
export function newAttempt(): string {
  return newDesignId() + newDesignId();
}

export async function enter(eventId: string, fields: EntryFields, attempt: string, key?: string): Promise<NewEntry> {
  return (await send('POST', `/${eventId}/entries`, key, fields, { 'Idempotency-Key': attempt })).json();
}
