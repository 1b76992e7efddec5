import { AsyncLocalStorage } from 'node:async_hooks';
import type { Design } from '@/lib/design/schema';
import type { Sheet as SheetRow } from '@/lib/generated/sqlite/client';
import type { InputVehicle } from '@/lib/notation/input';
import { withoutAsides } from '@/lib/notation/own-part';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { checkOwnPart, readStored, reportOn } from './checking';
import { read, write } from './database/access';
import { shareKeys } from './idempotency';
import { columnsOf, isSifted } from './kept-vehicle';
import { unlist } from './library/rows';
import { perProcess } from './per-process';
import { Refusal } from './refusal';
import { hashKey, isId, keyMatches } from './secrets';
import type { Caller } from './workers/pool';

type SheetRules = Pick<Ruleset, 'rules' | 'division'>;

/** What the rules said on the day. A later correction to them may give another answer. */
export type AsShared = Pick<Report, 'verdict' | 'stats'>;

export interface SharedSheet extends SheetRules {
  id: string;
  design: Design;
  /** The design with how its text was read on the day. It has nothing that was set aside. */
  vehicle: InputVehicle;
  /** A sheet of the first release as it is stored, perhaps with a whole e-mail. Show only what `textOf` gives. */
  unsifted: InputVehicle | null;
  asShared: AsShared;
  createdAt: Date;
  /** These three may name sheets that are gone, or that must stay secret. Show only what `relativesOf` gives. */
  source: string | null;
  newerId: string | null;
  earlierId: string | null;
}

export type SheetLookup = { status: 'found'; sheet: SharedSheet } | { status: 'deleted' } | { status: 'unknown' };

export interface NewSheet {
  id: string;
  /** Given out only to this request and its repeats; only its hash is stored. */
  deleteKey: string;
  /** As readers will get it. */
  report: Report;
}

const unknownSheet = (): Refusal => new Refusal('not-found', 'No sheet has this id. Check that the link is complete.');
export const deletedSheet = (): Refusal =>
  new Refusal('deleted', 'This sheet was deleted by the person who shared it.');

export function sheetUrl(baseUrl: string, id: string): string {
  return `${baseUrl}/v/${id}`;
}

/** Stores a snapshot of a vehicle, legal or not, without the text that stood around it. */
export async function createSheet(
  caller: Caller,
  given: InputVehicle,
  ruleset: Ruleset,
  source: string | null = null,
): Promise<NewSheet> {
  const { rules, division } = ruleset;
  const { vehicle, report } = await checkOwnPart(caller, given, ruleset);
  const content = { ...columnsOf(vehicle, { sifted: true }), rules, division, source };
  const { id, deleteKey } = shareKeys(caller.headers, content);
  const asShared: AsShared = { verdict: report.verdict, stats: report.stats };
  const data = { id, deleteKeyHash: hashKey(deleteKey), ...content, asShared: JSON.stringify(asShared) };
  await write(async (tables) => {
    const earlier = await tables.sheet.findUnique({ where: { id }, select: { deletedAt: true } });
    if (earlier?.deletedAt) throw deletedSheet();
    if (!earlier) await tables.sheet.create({ data, select: { id: true } });
  });
  return { id, deleteKey, report };
}

const rowInHand = perProcess('sheet-row-in-hand', () => new AsyncLocalStorage<SheetRow>());

/** Within `work`, that sheet is loaded from this row, and the database is not asked for it again. */
export function withRow<Result>(row: SheetRow, work: () => Result): Result {
  return rowInHand.run(row, work);
}

export async function loadSheet(id: string): Promise<SheetLookup> {
  const inHand = rowInHand.getStore();
  const row = inHand?.id === id ? inHand : await findRow(id);
  if (!row) return { status: 'unknown' };
  if (row.design === null || row.asShared === null) return { status: 'deleted' };

  const { rules, division, createdAt, source, newerId, earlierId } = row;
  const asShared = JSON.parse(row.asShared) as AsShared;
  const stored = await readStored({ design: row.design, reading: row.reading });
  const unsifted = stored.text === null || isSifted(row) ? null : stored;
  const vehicle = unsifted ? withoutAsides(unsifted) : stored;
  return {
    status: 'found',
    sheet: {
      id,
      design: vehicle.design,
      vehicle,
      unsifted,
      rules,
      division,
      asShared,
      createdAt,
      source,
      newerId,
      earlierId,
    },
  };
}

/** `loadSheet` for routes: a missing sheet is a refusal. */
export async function requireSheet(id: string): Promise<SharedSheet> {
  const lookup = await loadSheet(id);
  if (lookup.status === 'found') return lookup.sheet;
  throw lookup.status === 'deleted' ? deletedSheet() : unknownSheet();
}

/** What today's engine says of the sheet, under the rules that it was shared with. */
export function currentReport(caller: Caller, { vehicle, rules, division }: SharedSheet): Promise<Report> {
  return reportOn(caller, vehicle, resolveRuleset({ rules, division }));
}

/** `currentReport`, without the ledger and the options if the sheet is large. */
export function reportForPage(caller: Caller, { vehicle, rules, division }: SharedSheet): Promise<Report> {
  return reportOn(caller, vehicle, resolveRuleset({ rules, division }), 'pageReport');
}

/** The vehicle's own lines, if it was shared as text. */
export async function textOf(
  caller: Caller,
  { vehicle, unsifted, rules, division }: SharedSheet,
): Promise<string | null> {
  if (!unsifted) return vehicle.text;
  return (await checkOwnPart(caller, unsifted, resolveRuleset({ rules, division }))).vehicle.text;
}

/** Clears the sheet's contents. Doing it twice is no error, so that a caller who missed the answer can retry. */
export async function deleteSheet(id: string, deleteKey: string): Promise<void> {
  await requireOwnRow(id, deleteKey);
  // `newerId` stays, so that a line of versions still leads past this one.
  const data = { design: null, reading: null, asShared: null, source: null, earlierId: null, deletedAt: new Date() };
  await write(async (tables) => {
    await tables.sheet.updateMany({ where: { id, deletedAt: null }, data });
    await unlist(tables, id);
  });
}

/** The sheet's row, deleted or not, for the holder of its key. */
export async function requireOwnRow(id: string, key: string): Promise<SheetRow> {
  const row = await findRow(id);
  if (!row) throw unknownSheet();
  if (!keyMatches(key, row.deleteKeyHash)) throw new Refusal('wrong-key', "That is not this sheet's delete key.");
  return row;
}

export async function findRow(id: string): Promise<SheetRow | null> {
  return isId(id) ? read((tables) => tables.sheet.findUnique({ where: { id } })) : null;
}
