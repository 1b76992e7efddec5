import type { Design } from '@/lib/design/schema';
import { describeDoubt } from '@/lib/report/doubts';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { CheckFields } from '@/lib/server/check-fields';
import { requestedVehicle } from '@/lib/server/check-request';
import { isRefusal, refuseFields } from '@/lib/server/refusal';

type Party = 'attacker' | 'target';
type VehicleFields = Pick<CheckFields, 'text' | 'design'>;

/** With two vehicles in a request, a refusal must say which it means. */
function readAs(party: Party, fields: VehicleFields, ruleset: Ruleset): Design {
  try {
    return requestedVehicle(fields, ruleset).design;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const { issues = [{ path: ['text'], message: error.message }] } = error.details;
    throw refuseFields(
      error.code,
      issues.map(({ path, message }) => ({ path: [party, ...path], message })),
    );
  }
}

/** What was not read might be a computer or a ramplate, so such a vehicle gets no odds. */
export function designOf(party: Party, fields: VehicleFields, ruleset: Ruleset): Design {
  const design = readAs(party, fields, ruleset);
  if (!design.doubts?.length) return design;
  const path = [party, fields.text == null ? 'design' : 'text'];
  throw refuseFields(
    'not-read-in-full',
    design.doubts.map((doubt) => ({
      path,
      message: `${describeDoubt(doubt)} Odds need a vehicle that is read in full.`,
    })),
  );
}

export function refuseImpossible(field: string, reason: string | null): void {
  if (reason) throw refuseFields('not-possible', [{ path: [field], message: reason }]);
}
