import { read, type Transaction } from '@/lib/server/database/access';

export const UNAVAILABLE = { code: 'database-unavailable', status: 503 };

/** A change that stores the barest sheet, for tests of storage itself. */
export function insertSheet(id: string, design?: string): (tables: Transaction) => Promise<unknown> {
  return (tables) => tables.sheet.create({ data: { id, deleteKeyHash: '', rules: 'classic', design } });
}

export async function sheetIds(): Promise<string[]> {
  return (await read((tables) => tables.sheet.findMany({ select: { id: true } }))).map(({ id }) => id).sort();
}
