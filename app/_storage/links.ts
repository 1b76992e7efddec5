import { del, entries, get, set } from 'idb-keyval';
import { readable } from '@/lib/garage/reading';
import { readSharedLink, type SharedLink } from '@/lib/garage/shared-link';
import { ApiError, callApi } from './api';
import { storeNamed } from './store';

export type { SharedLink };

const withLinks = storeNamed('links');

export function saveLink(link: SharedLink): Promise<void> {
  return withLinks((store) => set(link.id, link, store));
}

export function findLink(id: string): Promise<SharedLink | undefined> {
  return withLinks((store) => get<SharedLink>(id, store));
}

/** The latest first. */
export async function listLinks(): Promise<SharedLink[]> {
  const stored = await withLinks((store) => entries<string, unknown>(store));
  return readable(
    stored.map(([id, record]) => ({ id, record })),
    readSharedLink,
  ).sort((a, b) => b.createdAt - a.createdAt);
}

/** Deletes the sheet on the server. The key is kept until the server has agreed, so that a failure can be retried. */
export async function deleteSharedLink(id: string, deleteKey?: string): Promise<void> {
  const key = deleteKey ?? (await findLink(id))?.deleteKey;
  if (!key) throw new ApiError('This browser did not make the link, so it cannot delete it.');
  await callApi(`sheets/${encodeURIComponent(id)}`, { method: 'DELETE', headers: { authorization: `Bearer ${key}` } });
  // The sheet is gone either way; a key left behind opens nothing.
  await withLinks((store) => del(id, store)).catch(() => undefined);
}

/** Points a link at a newer one, which then links back; or, given null, at none. */
export async function pointLink({ id, deleteKey }: SharedLink, newer: SharedLink | null): Promise<void> {
  await callApi(`sheets/${encodeURIComponent(id)}/newer`, {
    method: newer ? 'PUT' : 'DELETE',
    headers: { authorization: `Bearer ${deleteKey}`, 'content-type': 'application/json' },
    body: newer && JSON.stringify({ id: newer.id, key: newer.deleteKey }),
  });
}
