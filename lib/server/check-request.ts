import { setImmediate as letOthersRun } from 'node:timers/promises';
import { LIMITS } from '@/lib/design/limits';
import { parseDesign } from '@/lib/design/parse';
import { partsOf } from '@/lib/design/parts';
import type { Design } from '@/lib/design/schema';
import { checkReading } from '@/lib/notation/check-text';
import { readInput, vehicleOf, whyNoVehicle, type Vehicle } from '@/lib/notation/input';
import type { Skipped } from '@/lib/notation/read';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, RulesError, type RulesChoice, type Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { readCheckFields, refusalOfText, type CheckFields } from './check-fields';
import { Refusal, refuseFields } from './refusal';

type VehicleFields = Pick<CheckFields, 'text' | 'design'>;

export interface CheckedVehicle {
  ruleset: Ruleset;
  vehicle: Vehicle;
  report: Report;
  /** What the caller says it was copied from. */
  source: string | null;
}

/** How long one request may hold the server's only thread. */
const TURN_MS = 20;

/** A report for each vehicle in a request. Other requests are answered in between. */
export async function checkVehicles(
  request: Request,
): Promise<{ vehicles: Report[]; skipped: Pick<Skipped, 'text' | 'reason'>[] }> {
  const fields = await readCheckFields(request);
  const ruleset = requestedRuleset(fields);
  const reports: Report[] = [];
  let [parts, since] = [0, performance.now()];
  const skipped: Skipped[] = [];
  for (const vehicle of requestedVehicles(fields, ruleset, skipped)) {
    for (const { design } of [vehicle, ...vehicle.variants]) parts += partsOf(design).length;
    if (parts > LIMITS.partsPerRequest) {
      const message = `These vehicles have over ${number(LIMITS.partsPerRequest)} parts in all, which is the limit.`;
      throw new Refusal('text-too-large', message);
    }
    reports.push(checkReading(vehicle, ruleset));
    if (performance.now() - since > TURN_MS) since = await letOthersRun().then(() => performance.now());
  }
  return { vehicles: reports, skipped: skipped.map(({ text, reason }) => ({ text, reason })) };
}

/** For the routes that store a vehicle. */
export async function checkOneVehicle(request: Request): Promise<CheckedVehicle> {
  const fields = await readCheckFields(request);
  const ruleset = requestedRuleset(fields);
  const vehicle = requestedVehicle(fields, ruleset);
  return { ruleset, vehicle, report: checkReading(vehicle, ruleset), source: fields.source ?? null };
}

export function requestedVehicle(fields: VehicleFields, ruleset: Ruleset): Vehicle {
  const skipped: Skipped[] = [];
  const [vehicle, another] = requestedVehicles(fields, ruleset, skipped);
  if (vehicle && !another && skipped.length === 0) return vehicle;
  throw new Refusal('several-vehicles', 'This text has more than one vehicle. Send one at a time.');
}

export function requestedRuleset({ rules, division }: Pick<CheckFields, 'rules' | 'division'>): Ruleset {
  const choice: RulesChoice = { rules: rules ?? undefined, division };
  try {
    return resolveRuleset(choice);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    throw refuseFields('invalid-rules', [{ path: [error.field], message: error.message }]);
  }
}

/** At least one, each read only when it is wanted. */
function* requestedVehicles({ text, design }: VehicleFields, ruleset: Ruleset, skipped: Skipped[]): Generator<Vehicle> {
  if ((text == null) === (design == null)) {
    const message = `Send the vehicle either as a "design" object or as "text"${text == null ? '' : ', and not as both'}.`;
    throw refuseFields('invalid-request', [{ path: ['design'], message }]);
  }
  if (text == null) return yield vehicleOf(requestedDesign(design));
  let found = false;
  try {
    for (const vehicle of readInput(text, ruleset, { onSkipped: (one) => skipped.push(one) })) {
      found = true;
      yield vehicle;
    }
  } catch (error) {
    throw refusalOfText(error);
  }
  if (!found) throw new Refusal('no-vehicle', whyNoVehicle(skipped));
}

function requestedDesign(input: unknown): Design {
  const parsed = parseDesign(input);
  if (parsed.ok) return parsed.design;
  throw refuseFields(
    'invalid-design',
    parsed.issues.map(({ path, message }) => ({ path: ['design', ...path], message })),
  );
}
