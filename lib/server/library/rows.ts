import type { Transaction } from '@/lib/server/database/driver';

/** Writes never overlap, so these rise in the order that they are committed. */
export async function nextRevision(tables: Transaction): Promise<number> {
  const latest = await tables.listing.findFirst({ orderBy: { revision: 'desc' }, select: { revision: true } });
  return (latest?.revision ?? 0) + 1;
}

/** Takes a sheet out of the library, and says whether it was in. */
export async function unlist(tables: Transaction, sheetId: string, { barred = false } = {}): Promise<boolean> {
  const data = { advice: '', terms: '', barred, revision: await nextRevision(tables), deletedAt: new Date() };
  return (await tables.listing.updateMany({ where: { sheetId, deletedAt: null }, data })).count > 0;
}

/** The host's removal. It also bars a sheet that its author has just withdrawn. False if it was never published. */
export async function bar(tables: Transaction, sheetId: string): Promise<boolean> {
  await unlist(tables, sheetId, { barred: true });
  return (await tables.listing.updateMany({ where: { sheetId }, data: { barred: true } })).count > 0;
}

/** Lets a sheet's key holder publish it again. False if it was not barred. */
export async function unbar(tables: Transaction, sheetId: string): Promise<boolean> {
  return (await tables.listing.updateMany({ where: { sheetId, barred: true }, data: { barred: false } })).count > 0;
}
