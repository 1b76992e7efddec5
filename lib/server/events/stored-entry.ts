/** An entry's row, read. */
import { seriesColour } from '@/lib/events/colours';
import { upToDate, type Admission } from '@/lib/events/faults';
import type { Basis } from '@/lib/events/fields';
import { inspect, type Inspection } from '@/lib/events/inspection';
import type { Entry as EntryRow } from '@/lib/generated/sqlite/client';
import type { InputVehicle } from '@/lib/notation/input';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { vehicleIn } from '@/lib/server/kept-vehicle';

export interface InspectedEntry extends Inspection {
  readonly vehicle: InputVehicle | null;
  readonly admission: Required<Admission> | null;
}

export function storedVehicle({ design, reading }: EntryRow): InputVehicle | null {
  return design === null ? null : vehicleIn({ design, reading });
}

export function storedColour({ colour, position }: Pick<EntryRow, 'colour' | 'position'>): string {
  return colour ?? seriesColour(position);
}

export function inspectRow(row: EntryRow, ruleset: Ruleset): InspectedEntry {
  const vehicle = storedVehicle(row);
  const inspection = inspect(vehicle, row.firepower as Basis, ruleset);
  const admission: Admission | null = JSON.parse(row.admission ?? 'null');
  return { ...inspection, vehicle, admission: admission && upToDate(admission, inspection.faults) };
}
