import { del, entries, get, set } from 'idb-keyval';
import { readable } from '@/lib/garage/reading';
import { readSharedLink, type SharedLink } from '@/lib/garage/shared-link';
import { ApiError, callApi } from './api';
import { withShareToken } from './share-token';
import { storeNamed } from './store';

export type { SharedLink };

const withLinks = storeNamed('links');

const collectionOf = (kind: SharedLink['kind']): string => (kind === 'warband' ? 'warbands' : 'sheets');
const pathOf = ({ kind, id }: Pick<SharedLink, 'kind' | 'id'>): string =>
  `${collectionOf(kind)}/${encodeURIComponent(id)}`;

/** Links whose keys this browser would not store. They last until the page is left. */
const unkept = new Map<string, SharedLink>();

export function isKeyKept({ id }: SharedLink): boolean {
  return !unkept.has(id);
}

export function findLink(id: string): Promise<SharedLink | undefined> {
  return withLinks((store) => get<SharedLink>(id, store));
}

/** The latest first. Storage that cannot be read holds none. */
export async function listLinks(): Promise<SharedLink[]> {
  const stored = await withLinks((store) => entries<string, unknown>(store)).catch(() => []);
  const kept = readable(
    stored.map(([id, record]) => ({ id, record })),
    readSharedLink,
  );
  return [...kept, ...unkept.values()].sort((a, b) => b.createdAt - a.createdAt);
}

/** Stores something on the server, and its link in this browser. */
export function createSharedLink(
  body: object,
  about: Pick<SharedLink, 'kind' | 'designId' | 'name'>,
): Promise<SharedLink> {
  const collection = collectionOf(about.kind);
  return withShareToken(`${collection}/${about.name}`, async (token) => {
    const response = await callApi(collection, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'idempotency-key': token },
      body: JSON.stringify(body),
    });
    const { id, url, deleteKey }: SharedLink = await response.json();
    const link = { id, url, deleteKey, ...about, createdAt: Date.now() };
    await withLinks((store) => set(id, link, store)).catch(() => unkept.set(id, link));
    return link;
  });
}

/** For a link that the server has deleted. If this fails, the key left behind opens nothing. */
export async function forgetLink({ id }: SharedLink): Promise<void> {
  unkept.delete(id);
  await withLinks((store) => del(id, store)).catch(() => undefined);
}

/** Deletes it on the server. The key is kept until the server has agreed, so that a failure can be retried. */
export async function deleteSharedLink(link: SharedLink): Promise<void> {
  await callApi(pathOf(link), { method: 'DELETE', headers: { authorization: `Bearer ${link.deleteKey}` } });
  await forgetLink(link);
}

/** Why the server gave nothing for a link. An unknown one may be another server's; an unchecked one got no answer. */
export type LinkAbsence = 'deleted' | 'unknown' | 'unchecked';

export function absenceIn(error: unknown): LinkAbsence {
  const status = error instanceof ApiError ? error.status : undefined;
  return status === 410 ? 'deleted' : status === 404 ? 'unknown' : 'unchecked';
}

const PATIENCE_MS = 8000;

/** For a look at a link, which must not keep a person waiting on a bad connection. */
export function briefly(): RequestInit {
  return { signal: AbortSignal.timeout(PATIENCE_MS) };
}

export function standingOf(link: Pick<SharedLink, 'kind' | 'id'>): Promise<LinkAbsence | 'live'> {
  return callApi(pathOf(link), briefly()).then(() => 'live', absenceIn);
}

/** Those that the server has deleted. It stops asking once the server does not answer. */
export async function deletedAmong(links: readonly SharedLink[]): Promise<Set<string>> {
  const deleted = new Set<string>();
  for (const link of links) {
    const standing = await standingOf(link);
    if (standing === 'unchecked') break;
    if (standing === 'deleted') deleted.add(link.id);
  }
  return deleted;
}

/** Points a link at a newer one, which then links back; or, given null, at none. */
export async function pointLink({ id, deleteKey }: SharedLink, newer: SharedLink | null): Promise<void> {
  await callApi(`sheets/${encodeURIComponent(id)}/newer`, {
    method: newer ? 'PUT' : 'DELETE',
    headers: { authorization: `Bearer ${deleteKey}`, 'content-type': 'application/json' },
    body: newer && JSON.stringify({ id: newer.id, key: newer.deleteKey }),
  });
}
