import { del, entries, get, set } from 'idb-keyval';
import { readable } from '@/lib/garage/reading';
import { readSharedLink, type SharedLink } from '@/lib/garage/shared-link';
import { callApi } from './api';
import { storeNamed } from './store';

export type { SharedLink };

const withLinks = storeNamed('links');

const collectionOf = (kind: SharedLink['kind']): string => (kind === 'warband' ? 'warbands' : 'sheets');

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

export interface KeptLink {
  readonly link: SharedLink;
  /** Whether this browser could store the key that deletes it. */
  readonly keyKept: boolean;
}

/** Stores something on the server, and its link in this browser. */
export async function createSharedLink(
  body: object,
  about: Pick<SharedLink, 'kind' | 'designId' | 'name'>,
): Promise<KeptLink> {
  const response = await callApi(collectionOf(about.kind), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { id, url, deleteKey }: SharedLink = await response.json();
  const link = { id, url, deleteKey, ...about, createdAt: Date.now() };
  const keyKept = await saveLink(link).then(
    () => true,
    () => false,
  );
  return { link, keyKept };
}

/** Deletes it on the server. The key is kept until the server has agreed, so that a failure can be retried. */
export async function deleteSharedLink({ id, kind, deleteKey }: SharedLink): Promise<void> {
  await callApi(`${collectionOf(kind)}/${encodeURIComponent(id)}`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${deleteKey}` },
  });
  // It is gone either way; a key left behind opens nothing.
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
