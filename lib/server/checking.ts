/** Reads and checks vehicles for the routes, in a worker. */
import { checkReading, type Remarks } from '@/lib/notation/check-text';
import { remarksOf, type InputVehicle } from '@/lib/notation/input';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { isLarge } from '@/lib/sheet/large';
import type { CheckBody } from './check-fields';
import type { VehicleFields } from './check-request';
import { charsetOf, readBody } from './http/body';
import { vehicleIn, type VehicleColumns } from './kept-vehicle';
import { packed, unpacked } from './workers/packed-vehicle';
import { inWorker, type Caller, type LaneName } from './workers/pool';

export interface CheckedInput {
  ruleset: Ruleset;
  vehicle: InputVehicle;
  report: Report;
  /** What the caller says it was copied from. */
  source: string | null;
}

/** More than any one stat block takes. */
const LONG_BODY_BYTES = 100_000;

async function bodyOf(request: Request): Promise<CheckBody> {
  const bytes = await readBody(request);
  const type = request.headers.get('Content-Type') ?? '';
  return { bytes, type, charset: charsetOf(request), query: new URL(request.url).search };
}

function laneFor({ bytes }: CheckBody): LaneName {
  return bytes.length > LONG_BODY_BYTES ? 'long' : 'short';
}

/** Answers with a report for each vehicle in a request. */
export async function checkVehicles(request: Request): Promise<Response> {
  const body = await bodyOf(request);
  const json = await inWorker(request, 'checkAll', body, laneFor(body));
  return new Response(json, { headers: { 'Content-Type': 'application/json' } });
}

/** For the routes that store or print a vehicle. */
export async function checkOneVehicle(request: Request): Promise<CheckedInput> {
  const body = await bodyOf(request);
  const checked = await inWorker(request, 'checkOne', body, laneFor(body));
  return { ...checked, vehicle: unpacked(checked.vehicle) };
}

/** For a route that has read its own body. */
export async function readOneVehicle(caller: Caller, fields: VehicleFields, ruleset: Ruleset): Promise<InputVehicle> {
  return unpacked(await inWorker(caller, 'readOne', { fields, ruleset }));
}

/** Long rows take their turns as one client, whoever asks for them. */
export async function readStored(columns: VehicleColumns): Promise<InputVehicle> {
  if (columns.design.length + (columns.reading?.length ?? 0) <= LONG_BODY_BYTES) return vehicleIn(columns);
  return unpacked(await inWorker({ headers: new Headers() }, 'readStored', columns));
}

/** What may be published of a vehicle, and its report. Finding its own lines reads its text again. */
export async function checkOwnPart(
  caller: Caller,
  given: InputVehicle,
  ruleset: Ruleset,
): Promise<Pick<CheckedInput, 'vehicle' | 'report'>> {
  const { vehicle, report } = await inWorker(caller, 'ownPart', { vehicle: packed(given), ruleset });
  return { vehicle: unpacked(vehicle), report };
}

/** An ordinary vehicle takes a millisecond or two, and need not wait for a worker. */
export async function reportOn(
  caller: Caller,
  vehicle: Remarks,
  ruleset: Ruleset,
  task: 'report' | 'pageReport' = 'report',
): Promise<Report> {
  if (vehicle.variants.length === 0 && !isLarge(vehicle)) return checkReading(vehicle, ruleset);
  return inWorker(caller, task, { reading: { ...remarksOf(vehicle), design: vehicle.design }, ruleset });
}
