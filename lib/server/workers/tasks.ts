/** The work that `inWorker` can run. Inputs and results are copied between threads, so they are plain data. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { LIMITS } from '@/lib/design/limits';
import { partsOf } from '@/lib/design/parts';
import type { Design } from '@/lib/design/schema';
import { checkReading, type Remarks } from '@/lib/notation/check-text';
import { decodeText } from '@/lib/notation/decode';
import { ownPart } from '@/lib/notation/own-part';
import type { Skipped } from '@/lib/notation/read';
import { changesBetween } from '@/lib/report/changes';
import { evaluate } from '@/lib/report/evaluate';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { checkFieldsIn, type CheckBody } from '@/lib/server/check-fields';
import { requestedRuleset, requestedVehicle, requestedVehicles, type VehicleFields } from '@/lib/server/check-request';
import type { EventSheets } from '@/lib/server/events/sheets';
import { vehicleIn, type VehicleColumns } from '@/lib/server/kept-vehicle';
import { libraryCard, libraryTerms } from '@/lib/server/library/describe';
import { ramOdds } from '@/lib/server/odds/ram';
import { shotOdds } from '@/lib/server/odds/shot';
import { Refusal } from '@/lib/server/refusal';
import { isLarge } from '@/lib/sheet/large';
import type { PrintOptions } from '@/lib/sheet/options';
import type { Page } from '@/lib/sheet/page/page';
import { sheetPages, type RecordSheet } from '@/lib/sheet/pages';
import { number } from '@/lib/stats/format';
import { packed, unpacked, type PackedVehicle } from './packed-vehicle';

/** Passes items on until the caller leaves, and then throws. */
type WhileWanted = <Item>(items: Iterable<Item>) => Iterable<Item>;

export interface Version {
  readonly design: Design;
  readonly ruleset: Ruleset;
}

interface Printing<Sheets> {
  readonly sheets: Sheets;
  readonly title: string;
  readonly options: Partial<PrintOptions>;
}

/** The whole answer, as bytes: the server's thread would take long over 500 reports. */
async function checkAll(body: CheckBody, whileWanted: WhileWanted): Promise<Uint8Array<ArrayBuffer>> {
  const fields = await checkFieldsIn(body);
  const ruleset = requestedRuleset(fields);
  const vehicles = [];
  const skipped: Skipped[] = [];
  let parts = 0;
  for (const vehicle of whileWanted(requestedVehicles(fields, ruleset, skipped))) {
    for (const { design } of [vehicle, ...vehicle.variants]) parts += partsOf(design).length;
    if (parts > LIMITS.partsPerRequest) {
      const message = `These vehicles have over ${number(LIMITS.partsPerRequest)} parts in all, which is the limit.`;
      throw new Refusal('text-too-large', message);
    }
    vehicles.push(checkReading(vehicle, ruleset));
    await letOthersRun();
  }
  const answer = { vehicles, skipped: skipped.map(({ text, reason }) => ({ text, reason })) };
  return new TextEncoder().encode(JSON.stringify(answer));
}

async function checkOne(body: CheckBody) {
  const fields = await checkFieldsIn(body);
  const ruleset = requestedRuleset(fields);
  const vehicle = requestedVehicle(fields, ruleset);
  return { ruleset, vehicle: packed(vehicle), report: checkReading(vehicle, ruleset), source: fields.source ?? null };
}

async function pagesPdf(input: { pages: Iterable<Page>; title: string }, whileWanted: WhileWanted) {
  const { pagesToPdf } = await import('@/lib/sheet/pdf');
  return pagesToPdf(whileWanted(input.pages), input.title);
}

function sheetsPdf({ sheets, title, options }: Printing<Iterable<RecordSheet>>, whileWanted: WhileWanted) {
  function* pages(): Generator<Page> {
    for (const sheet of sheets) yield* sheetPages(sheet, options);
  }
  return pagesPdf({ pages: pages(), title }, whileWanted);
}

async function eventPdf({ sheets, title, options }: Printing<EventSheets>, whileWanted: WhileWanted) {
  const { sheetsOfEvent } = await import('@/lib/server/events/sheets');
  return sheetsPdf({ sheets: sheetsOfEvent(sheets), title, options }, whileWanted);
}

export const TASKS = {
  checkAll,
  checkOne,
  readOne: ({ fields, ruleset }: { fields: VehicleFields; ruleset: Ruleset }) =>
    packed(requestedVehicle(fields, ruleset)),
  report: ({ reading, ruleset }: { reading: Remarks; ruleset: Ruleset }) => checkReading(reading, ruleset),
  /** The page of a large sheet has no ledger, which can take the server's thread long to receive. */
  pageReport({ reading, ruleset }: { reading: Remarks; ruleset: Ruleset }) {
    const report = checkReading(reading, ruleset);
    return isLarge(report) ? { ...report, ledger: [], variants: [] } : report;
  },
  readStored: (columns: VehicleColumns) => packed(vehicleIn(columns)),
  ownPart({ vehicle, ruleset }: { vehicle: PackedVehicle; ruleset: Ruleset }) {
    const own = ownPart(unpacked(vehicle), ruleset);
    return { vehicle: packed(own), report: checkReading(own, ruleset) };
  },
  changes: ([before, after]: readonly [Version, Version]) =>
    changesBetween(evaluate(before.design, before.ruleset), evaluate(after.design, after.ruleset)),
  decode: ({ bytes, charset }: { bytes: Uint8Array; charset?: string }) => decodeText(bytes, charset),
  libraryCard,
  libraryTerms,
  shotOdds,
  ramOdds,
  pagesPdf,
  sheetsPdf,
  eventPdf,
  preview: async (sheet: RecordSheet) => (await import('./preview-picture')).previewPicture(sheet),
} satisfies Record<string, (input: never, whileWanted: WhileWanted) => unknown>;

export type Tasks = typeof TASKS;
