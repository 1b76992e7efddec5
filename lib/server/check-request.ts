import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { checkReading } from '@/lib/notation/check-text';
import { NO_VEHICLE, readInput, vehicleOf, type Vehicle } from '@/lib/notation/input';
import { TextError } from '@/lib/notation/read';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, RulesError, type RulesChoice, type Ruleset } from '@/lib/ruleset/resolve';
import { number } from '@/lib/stats/format';
import { readCheckFields, type CheckFields } from './check-fields';
import { Refusal, refuseFields } from './refusal';

type VehicleFields = Pick<CheckFields, 'text' | 'design'>;

export interface CheckedVehicle {
  ruleset: Ruleset;
  vehicle: Vehicle;
  report: Report;
  /** What the caller says it was copied from. */
  source: string | null;
}

/** A report for each vehicle in a request. */
export async function checkVehicles(request: Request): Promise<Report[]> {
  const fields = await readCheckFields(request);
  const ruleset = requestedRuleset(fields);
  return requestedVehicles(fields, ruleset).map((vehicle) => checkReading(vehicle, ruleset));
}

/** For the routes that store a vehicle. */
export async function checkOneVehicle(request: Request): Promise<CheckedVehicle> {
  const fields = await readCheckFields(request);
  const ruleset = requestedRuleset(fields);
  const vehicle = requestedVehicle(fields, ruleset);
  return { ruleset, vehicle, report: checkReading(vehicle, ruleset), source: fields.source ?? null };
}

export function requestedVehicle(fields: VehicleFields, ruleset: Ruleset): Vehicle {
  const [vehicle, ...others] = requestedVehicles(fields, ruleset);
  if (others.length > 0) {
    throw new Refusal('several-vehicles', `This text has ${number(others.length + 1)} vehicles. Send one at a time.`);
  }
  return vehicle;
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

function requestedVehicles({ text, design }: VehicleFields, ruleset: Ruleset): [Vehicle, ...Vehicle[]] {
  if ((text == null) === (design == null)) {
    const message = 'Send the vehicle either as a "design" object or as "text", and not as both.';
    throw refuseFields('invalid-request', [{ path: ['design'], message }]);
  }
  if (text == null) return [vehicleOf(requestedDesign(design))];
  const [first, ...others] = vehiclesInText(text, ruleset);
  if (!first) throw new Refusal('no-vehicle', NO_VEHICLE);
  return [first, ...others];
}

function vehiclesInText(text: string, ruleset: Ruleset): Vehicle[] {
  try {
    return [...readInput(text, ruleset)];
  } catch (error) {
    if (!(error instanceof TextError)) throw error;
    throw new Refusal(error.reason === 'too-large' ? 'text-too-large' : 'invalid-design', error.message);
  }
}

function requestedDesign(input: unknown): Design {
  const parsed = parseDesign(input);
  if (parsed.ok) return parsed.design;
  throw refuseFields(
    'invalid-design',
    parsed.issues.map(({ path, message }) => ({ path: ['design', ...path], message })),
  );
}
