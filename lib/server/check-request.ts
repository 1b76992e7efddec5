/** The vehicles and rules that a request names. Reading can take seconds, so routes go through checking.ts. */
import { excessIn, withCleanText } from '@/lib/design/intake';
import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { readInput, vehicleOf, whyNoVehicle, type InputVehicle } from '@/lib/notation/input';
import type { Skipped } from '@/lib/notation/read';
import { resolveRuleset, RulesError, type RulesChoice, type Ruleset } from '@/lib/ruleset/resolve';
import { refusalOfText, type CheckFields } from './check-fields';
import { Refusal, refuseFields } from './refusal';

export type VehicleFields = Pick<CheckFields, 'text' | 'design'>;

export function requestedVehicle(fields: VehicleFields, ruleset: Ruleset): InputVehicle {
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
export function* requestedVehicles(
  { text, design }: VehicleFields,
  ruleset: Ruleset,
  skipped: Skipped[],
): Generator<InputVehicle> {
  if ((text == null) === (design == null)) {
    const message = `Send the vehicle either as a "design" object or as "text"${text == null ? '' : ', and not as both'}.`;
    throw refuseFields('invalid-request', [{ path: ['design'], message }]);
  }
  if (text == null) return yield takenIn(vehicleOf(requestedDesign(design)));
  let found = false;
  try {
    for (const vehicle of readInput(text, ruleset, { onSkipped: (one) => skipped.push(one) })) {
      found = true;
      yield takenIn(vehicle);
    }
  } catch (error) {
    throw refusalOfText(error);
  }
  if (!found) throw new Refusal('no-vehicle', whyNoVehicle(skipped));
}

function takenIn(vehicle: InputVehicle): InputVehicle {
  const excess = excessIn(vehicle.design);
  if (excess) throw refuseFields('invalid-design', [{ ...excess, path: ['design', ...excess.path] }]);
  return { ...vehicle, design: withCleanText(vehicle.design), variants: vehicle.variants.map(takenIn) };
}

function requestedDesign(input: unknown): Design {
  const parsed = parseDesign(input);
  if (parsed.ok) return parsed.design;
  throw refuseFields(
    'invalid-design',
    parsed.issues.map(({ path, message }) => ({ path: ['design', ...path], message })),
  );
}
