import { expect } from 'vitest';
import { POST as share } from '@/app/api/v1/sheets/route';
import type { LibraryPage } from '@/lib/server/library/schemas';
import { call } from '@/lib/server/testing/setup';
import { kart } from '@/lib/server/testing/stat-blocks';
import { DELETE, GET as standing, PUT } from './[sheetId]/route';
import { GET } from './route';

export interface SheetAndKey {
  id: string;
  deleteKey: string;
}

export const keyOf = ({ deleteKey }: SheetAndKey): Record<string, string> => ({ Authorization: `Bearer ${deleteKey}` });
const about = (sheet: SheetAndKey) => ({ params: { sheetId: sheet.id }, headers: keyOf(sheet) });

export async function shared(fields: object = {}): Promise<SheetAndKey> {
  return (await call(share, { body: { text: kart(), rules: 'classic', ...fields } })).json();
}

export const publish = (sheet: SheetAndKey, body?: unknown): Promise<Response> =>
  call(PUT, { ...about(sheet), method: 'PUT', body });
export const withdraw = (sheet: SheetAndKey): Promise<Response> => call(DELETE, { ...about(sheet), method: 'DELETE' });
export const askStanding = (sheet: SheetAndKey): Promise<Response> => call(standing, about(sheet));
export const ask = (query = ''): Promise<Response> => call(GET, { query });

export async function published(fields: object = {}, advice?: string): Promise<SheetAndKey> {
  const sheet = await shared(fields);
  expect(await (await publish(sheet, { advice })).text()).toBe('');
  return sheet;
}

export async function search(query = ''): Promise<LibraryPage> {
  return (await ask(query)).json();
}

export async function names(query = ''): Promise<string[]> {
  return (await search(query)).vehicles.map(({ name }) => name);
}

export async function refusalIn(answer: Promise<Response>): Promise<[number, string]> {
  const response = await answer;
  return [response.status, (await response.json()).error.code];
}
