import { cleanName } from '@/lib/design/clean-text';
import { figuresToSort } from '@/lib/library/rank';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { read, write, type DatabaseReader } from '@/lib/server/database/access';
import { Refusal } from '@/lib/server/refusal';
import { newId } from '@/lib/server/secrets';
import { readSettings } from '@/lib/server/settings';
import { currentReport, deletedSheet, requireOwnRow, requireSheet, type SharedSheet } from '@/lib/server/sheets';
import { reachableFrom } from '@/lib/server/versions';
import { inWorker, type Caller } from '@/lib/server/workers/pool';
import { nextRevision, unlist } from './rows';
import type { Listing, Publication, LibraryStanding } from './schemas';

const libraryOff = (): Refusal => new Refusal('library-off', 'The host of this server has switched its library off.');
const barred = (): Refusal =>
  new Refusal('removed-by-host', 'The host of this server removed this sheet from the library.');

export function requireOpenLibrary(): void {
  if (!readSettings().library) throw libraryOff();
}

function illegality({ verdict, findings }: Report, { label }: Ruleset): Refusal | null {
  if (verdict === 'legal') return null;
  const error = findings.find(({ severity }) => severity === 'error');
  const reason = error ? `is not legal under ${label}. ${error.message}` : 'has pieces that were unread or guessed.';
  return new Refusal('not-legal', `The library lists only legal designs, and this one ${reason}`);
}

async function ownSheet(id: string, key: string): Promise<SharedSheet> {
  await requireOwnRow(id, key);
  return requireSheet(id);
}

async function isBarred(tables: DatabaseReader, sheetId: string): Promise<boolean> {
  return (await tables.listing.count({ where: { sheetId, barred: true } })) > 0;
}

/** Null unless its key holder has published the sheet, and it has not been withdrawn or removed. */
export async function listingOf(sheetId: string): Promise<Listing | null> {
  const row = await read((tables) =>
    tables.listing.findFirst({ where: { sheetId, deletedAt: null }, select: { advice: true, createdAt: true } }),
  );
  return row && { advice: row.advice, publishedAt: row.createdAt.toISOString() };
}

/** Doing it again keeps the date, and changes only advice that is given. */
export async function publish(caller: Caller, sheetId: string, key: string, given: Publication): Promise<void> {
  requireOpenLibrary();
  const sheet = await ownSheet(sheetId, key);
  const [report, ruleset] = [await currentReport(caller, sheet), resolveRuleset(sheet)];
  const refusal = illegality(report, ruleset);
  if (refusal) throw refusal;

  const advice = cleanName(given.advice ?? (await listingOf(sheetId))?.advice ?? '');
  const terms = await inWorker(caller, 'libraryTerms', { design: sheet.design, ruleset, advice });
  await write(async (tables) => {
    if (await tables.sheet.count({ where: { id: sheetId, design: null } })) throw deletedSheet();
    if (await isBarred(tables, sheetId)) throw barred();
    const data = { advice, terms, ...figuresToSort(report.stats), revision: await nextRevision(tables) };
    const { count } = await tables.listing.updateMany({ where: { sheetId, deletedAt: null }, data });
    if (count === 0) await tables.listing.create({ data: { id: newId(), sheetId, ...data }, select: { id: true } });
  });
}

/** This works while the library is off too, or a listing would come back against its author's will. */
export async function withdraw(sheetId: string, key: string): Promise<void> {
  await requireOwnRow(sheetId, key);
  await write((tables) => unlist(tables, sheetId));
}

/** What a key holder should know before publishing, and after. */
export async function standingOf(caller: Caller, sheetId: string, key: string): Promise<LibraryStanding> {
  const sheet = await ownSheet(sheetId, key);
  const ruleset = resolveRuleset(sheet);
  const obstacle =
    (readSettings().library ? null : libraryOff()) ??
    ((await read((tables) => isBarred(tables, sheetId))) ? barred() : null) ??
    illegality(await currentReport(caller, sheet), ruleset);
  return {
    listing: await listingOf(sheetId),
    rulesLabel: ruleset.label,
    obstacle: obstacle && { code: obstacle.code, message: obstacle.message },
    ...(await reachableFrom(sheet)),
  };
}
