import type { LibraryPage, LibraryStanding } from '@/lib/server/library/schemas';
import { callApi } from './api';
import type { SharedLink } from '@/lib/garage/shared-link';

const PATIENCE_MS = 20_000;

async function callAbout({ id, deleteKey }: SharedLink, init: RequestInit = {}): Promise<Response> {
  const headers = { authorization: `Bearer ${deleteKey}`, 'content-type': 'application/json' };
  return callApi(`library/${encodeURIComponent(id)}`, { ...init, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
}

export async function fetchStanding(link: SharedLink): Promise<LibraryStanding> {
  return (await callAbout(link)).json();
}

export async function publishLink(link: SharedLink, advice: string): Promise<void> {
  await callAbout(link, { method: 'PUT', body: JSON.stringify({ advice }) });
}

export async function withdrawLink(link: SharedLink): Promise<void> {
  await callAbout(link, { method: 'DELETE' });
}

export async function fetchListings(search: string, page: number): Promise<LibraryPage> {
  return (await callApi(`library?page=${page}&${search}`, { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
}
