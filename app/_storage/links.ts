import { del, get, set, values } from 'idb-keyval';
import { ApiError, callApi } from './api';
import { storeNamed } from './store';

/** A link made from this browser, which alone holds the key that deletes it. */
export interface SharedLink {
  /** The sheet's id, as in `/v/:id`. */
  readonly id: string;
  readonly url: string;
  readonly deleteKey: string;
  /** The saved design that it was made from, if there is one. */
  readonly designId: string | null;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
}

const withLinks = storeNamed('links');

export function saveLink(link: SharedLink): Promise<void> {
  return withLinks((store) => set(link.id, link, store));
}

export function findLink(id: string): Promise<SharedLink | undefined> {
  return withLinks((store) => get<SharedLink>(id, store));
}

/** The latest first. */
export async function listLinks(): Promise<SharedLink[]> {
  const links = await withLinks((store) => values<SharedLink>(store));
  return links.sort((a, b) => b.createdAt - a.createdAt);
}

/** Deletes the sheet on the server. The key is kept until the server has agreed, so that a failure can be retried. */
export async function deleteSharedLink(id: string, deleteKey?: string): Promise<void> {
  const key = deleteKey ?? (await findLink(id))?.deleteKey;
  if (!key) throw new ApiError('This browser did not make the link, so it cannot delete it.');
  await callApi(`sheets/${encodeURIComponent(id)}`, { method: 'DELETE', headers: { authorization: `Bearer ${key}` } });
  // The sheet is gone either way; a key left behind opens nothing.
  await withLinks((store) => del(id, store)).catch(() => undefined);
}
